//! Practice: a position from a reviewed game comes back, until its best move is found.

use bevy::prelude::*;

use super::annotations::{Annotation, mark_sequel, show_annotated};
use super::loading::Loading;
use super::{Ending, Outcome, Session};
use crate::app::later::Later;
use crate::app::stages::{Board, MoveAccepted, PlayMove, Stage};
use crate::app::state::Screen;
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::coach::{Advice, Grade, Stamp};
use crate::files::GameFile;
use crate::rules::{Game, Move, Outlook};
use crate::store::{Drill, Record, ReviewChange, Save};

/// How long a wrong move's end is shown, and the answer before it is played.
const SECONDS_SHOWN: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(begin)
        .add_observer(judge)
        .add_observer(reveal)
        .add_observer(|_: On<SetUpAgain>, mut commands: Commands, practice: If<Res<Practice>>| {
            practice.set_up(&mut commands);
        })
        .add_systems(
            OnEnter(Stage::Select),
            (set_up_again, mark_sequel.run_if(|it: If<Res<Practice>>| !it.is_open()))
                .run_if(in_state(Screen::Practice)),
        )
        .add_systems(OnEnter(Screen::Puzzles), |mut commands: Commands| {
            commands.remove_resource::<Practice>()
        });
}

#[derive(Resource)]
pub(crate) struct Practice {
    drill: Drill,
    source: Game,
    /// The same, but no new gem falls into it, so that only the move is judged.
    pub position: Game,
    /// What was played in the game.
    pub missed: Move,
    pub progress: Attempt,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Attempt {
    Untried,
    Wrong(Advice),
    Found(Advice),
    /// It will come back.
    Shown(Advice),
}

impl Practice {
    pub fn is_open(&self) -> bool {
        matches!(self.progress, Attempt::Untried | Attempt::Wrong(_))
    }

    /// How many more there are to find, beside this one.
    pub fn others(&self, storage: &Storage) -> usize {
        storage.reviews.drills_to_find(None).filter(|&drill| *drill != self.drill).count()
    }

    /// Lays the position on the board, with the old move marked.
    fn set_up(&self, commands: &mut Commands) {
        let old = Annotation::aside(&self.position, self.missed, Stamp::Graded(Grade::Mistake));
        show_annotated(commands, self.position.clone(), vec![old]);
    }

    fn advice_on(&self, swap: Move) -> Advice {
        Advice::on(Outlook::of(&self.source), swap, Some(self.missed).filter(|&it| it != swap))
    }
}

/// Opens the next position that is still to be found.
#[derive(Event, Clone, Copy)]
pub(crate) struct Practise;

#[derive(Event, Clone, Copy)]
pub(crate) struct ShowAnswer;

#[derive(Event)]
struct DrillRead {
    drill: Drill,
    record: Record,
    file: GameFile,
}

#[derive(Event, Clone)]
struct SetUpAgain;

/// On what is about to happen to the board.
#[derive(Component)]
struct Due;

fn open(
    _: On<Practise>,
    mut commands: Commands,
    storage: Res<Storage>,
    practice: Option<Res<Practice>>,
    tasks: Res<Tasks>,
) {
    let drills = storage.reviews.drills_to_find(practice.as_ref().map(|it| &it.drill));
    let with_game =
        |drill: &Drill| Some((drill.clone(), storage.records.find(drill.game)?.clone()));
    let (drills, folder) = (Vec::from_iter(drills.filter_map(with_game)), storage.folder.clone());
    // One whose game cannot be read is passed over.
    let read = move |(drill, record): (Drill, Record)| {
        let file = GameFile::open(folder.finished_path(drill.game)).ok()?;
        let turn = file.timeline().turns_after(drill.moves_before).next()?;
        let fits = drill.answers().next().is_some_and(|best| turn.before.is_legal(best));
        fits.then_some(DrillRead { drill, record, file })
    };
    let first = || drills.into_iter().find_map(read).ok_or(Phrase::new("notice-no-practice"));
    commands.insert_resource(Loading::start(&tasks, first));
}

fn begin(read: On<DrillRead>, mut commands: Commands) {
    let DrillRead { drill, record, file } = &*read;
    let Some(turn) = file.timeline().turns_after(drill.moves_before).next() else { return };
    let save = Save::new(file.timeline().clone(), record.unranked.clone());
    let outcome = Outcome { game: file.game(), record: record.clone(), ending: Ending::Revisited };
    let position = Outlook::of(&turn.before).blind();
    commands.insert_resource(Session::new(save, Some(outcome)));

    let (drill, missed, progress) = (drill.clone(), turn.swap, Attempt::Untried);
    let practice = Practice { drill, source: turn.before, position, missed, progress };
    practice.set_up(&mut commands);
    commands.insert_resource(practice);
    commands.set_state(Screen::Practice);
}

fn judge(
    accepted: On<MoveAccepted>,
    mut practice: If<ResMut<Practice>>,
    mut storage: ResMut<Storage>,
) {
    if !practice.is_open() {
        return;
    }
    let (swap, game) = (accepted.swap, &practice.position);
    let is_it = |answer: Move| {
        game.glance(answer).grid == game.glance(swap).grid && answer.cells() == swap.cells()
    };
    if practice.drill.answers().filter(|&it| game.is_legal(it)).any(is_it) {
        storage.change_reviews(ReviewChange::Found(practice.drill.clone()));
        practice.progress = Attempt::Found(practice.advice_on(swap));
    } else {
        practice.progress = Attempt::Wrong(practice.advice_on(swap));
    }
}

fn set_up_again(mut commands: Commands, practice: Res<Practice>, board: Res<Board>) {
    if practice.is_open() && board.tally().moves > practice.position.tally().moves {
        commands.spawn((
            Due,
            Later::new(SECONDS_SHOWN, SetUpAgain),
            DespawnOnExit(Screen::Practice),
        ));
    }
}

fn reveal(
    _: On<ShowAnswer>,
    mut commands: Commands,
    mut practice: If<ResMut<Practice>>,
    due: Query<Entity, With<Due>>,
) {
    let Some(best) = practice.drill.answers().next() else { return };
    if practice.is_open() {
        practice.progress = Attempt::Shown(practice.advice_on(best));
    }
    let game = practice.position.clone();
    due.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.spawn((
        Due,
        Later::new(SECONDS_SHOWN, PlayMove(game.as_dragged(best))),
        DespawnOnExit(Screen::Practice),
    ));
    let marked = vec![Annotation::of(&game, best, Some(Stamp::BEST))];
    show_annotated(&mut commands, game, marked);
}

//! The review of a finished game: the coach judges its moves in the background, and the board shows
//! whichever the player chooses.

use bevy::prelude::*;
use rayon::prelude::*;

use super::annotations::{Annotation, mark_sequel, show_annotated};
use super::coach::{Advised, CoachEffort};
use super::requests::PlayAgain;
use super::{Annotations, Session};
use crate::app::later::Later;
use crate::app::stages::{PlayMove, Stage};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::coach::{Fact, Review, Stamp, Verdict};
use crate::opening::Again;
use crate::rules::{Outlook, Turn};
use crate::store::ReviewChange;

/// Of a longer game, only the last moves are reviewed here. `gemfall review` does them all.
const MOST_MOVES: usize = 300;
/// A move stands marked for this long before it is played out.
const SECONDS_MARKED: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), begin)
        .add_systems(OnExit(Screen::Review), |mut commands: Commands| {
            commands.remove_resource::<Study>()
        })
        .add_systems(Update, judge.in_set(FrameSystems::Session))
        .add_systems(OnEnter(Stage::Select), mark_sequel.run_if(in_state(Screen::Review)))
        .add_observer(turn_to)
        .add_observer(play_out)
        .add_observer(try_from_here);
}

#[derive(Resource)]
pub(crate) struct Study {
    /// It has the first of `turns`, and more as they are judged.
    pub review: Review,
    pub turns: Vec<Turn>,
    /// Which of them is shown. `None` is the summary, on the game's last position.
    pub place: Option<usize>,
    /// The move that the board has played out since.
    pub played_out: Option<Side>,
}

/// The moves that the coach is judging now. It is apart, so that `Study` changes only with news.
#[derive(Component)]
struct Judging(BackgroundTask<Vec<Verdict>>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Played,
    Better,
}

/// Shows that place of the study.
#[derive(Event, Clone, Copy)]
pub(crate) struct TurnTo(pub Option<usize>);

/// Plays the move on the board: the played one as it went, and the better one as far as is certain.
#[derive(Event, Clone, Copy)]
pub(crate) struct PlayOut(pub Side);

/// Plays on from the move that is shown, with the coach's move marked.
#[derive(Event, Clone, Copy)]
pub(crate) struct TryFromHere;

/// On the move that is about to be played out.
#[derive(Component)]
struct Due;

impl Study {
    pub fn is_complete(&self) -> bool {
        self.review.verdicts.len() >= self.turns.len()
    }

    /// That of the move that is shown, once it has been judged.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.review.verdicts.get(self.place?)
    }

    /// The next place with a mistake or a brilliant move, or in a game with none, a slip.
    pub fn next_key_move(&self) -> Option<usize> {
        let has_key = self.review.verdicts.iter().any(Verdict::is_key);
        let later = self.review.verdicts.iter().enumerate().skip(self.place.map_or(0, |it| it + 1));
        later
            .filter(|(_, it)| if has_key { it.is_key() } else { it.is_counted_fault() })
            .map(|(place, _)| place)
            .next()
    }

    fn annotations(&self, only: Option<Side>) -> Vec<Annotation> {
        let Some(Turn { before, swap, .. }) = self.place.and_then(|it| self.turns.get(it)) else {
            return Vec::new();
        };
        let played = Annotation::of(before, *swap, self.verdict().map(Verdict::stamp));
        let better = self.verdict().filter(|it| it.has_better()).map(|it| it.best.advice.swap);
        let better = better.map(|swap| Annotation::of(before, swap, Some(Stamp::BEST)));
        let sides = [(Side::Played, Some(played)), (Side::Better, better)].into_iter();
        sides
            .filter(|(side, _)| only.is_none_or(|only| only == *side))
            .filter_map(|(_, it)| it)
            .collect()
    }
}

pub(crate) fn begin(mut commands: Commands, session: Res<Session>) {
    let timeline = &session.save.timeline;
    let turns = timeline.turns_after(timeline.played().len().saturating_sub(MOST_MOVES)).collect();
    commands.insert_resource(Study { review: default(), turns, place: None, played_out: None });
    commands.trigger(TurnTo(None));
}

/// A few moves at a time, so that the first show at once and leaving the screen ends the work.
fn judge(
    mut commands: Commands,
    mut study: If<ResMut<Study>>,
    judging: Option<Single<(Entity, &Judging)>>,
    tasks: Res<Tasks>,
    effort: Res<CoachEffort>,
    session: Res<Session>,
    mut storage: ResMut<Storage>,
    mut annotations: ResMut<Annotations>,
) {
    if let Some((entity, judging)) = judging.map(Single::into_inner) {
        let Some(verdicts) = judging.0.take() else { return };
        commands.entity(entity).despawn();
        verdicts.into_iter().for_each(|verdict| study.review.add(verdict));
        if study.played_out.is_none() {
            annotations.set_if_neq(Annotations(study.annotations(None)));
        }
        let game = session
            .outcome
            .as_ref()
            .and_then(|it| storage.records.find(it.record.id))
            .map(|it| it.id);
        if let Some(game) =
            game.filter(|&it| study.is_complete() && storage.reviews.accuracy(it).is_none())
        {
            storage.change_reviews(ReviewChange::of(game, &study.review));
        }
    }
    if !study.is_complete() {
        let waiting = study.turns.iter().skip(study.review.verdicts.len());
        let (batch, effort) =
            (Vec::from_iter(waiting.take(3 * rayon::current_num_threads()).cloned()), effort.0);
        let task = tasks.spawn(move || {
            batch.into_par_iter().filter_map(|turn| Verdict::of(turn, effort)).collect()
        });
        commands.spawn((Judging(task), DespawnOnExit(Screen::Review)));
    }
}

fn turn_to(
    turn: On<TurnTo>,
    mut commands: Commands,
    mut study: If<ResMut<Study>>,
    session: Res<Session>,
    due: Query<Entity, With<Due>>,
) {
    due.iter().for_each(|entity| commands.entity(entity).despawn());
    (study.place, study.played_out) = (turn.0.filter(|&it| it < study.turns.len()), None);
    let shown = study.place.map(|place| &study.turns[place].before);
    let Some(game) = shown.or(session.outcome.as_ref().map(|it| &it.game)) else { return };
    show_annotated(&mut commands, game.clone(), study.annotations(None));
    let has_chain =
        |it: &Verdict| it.has_better() && it.best.advice.facts.iter().any(Fact::is_chain);
    let id =
        if study.verdict().is_some_and(has_chain) { "caption-compared" } else { "caption-marked" };
    commands.queue(super::caption(study.place.map(|_| id.into())));
}

fn play_out(
    play: On<PlayOut>,
    mut commands: Commands,
    mut study: If<ResMut<Study>>,
    due: Query<Entity, With<Due>>,
) {
    let Some(Verdict { before, played, best, .. }) = study.verdict() else { return };
    let (game, swap, caption) = match play.0 {
        Side::Played => (before.clone(), played.advice.swap, "caption-played"),
        Side::Better => (Outlook::of(before).blind(), best.advice.swap, "caption-better"),
    };
    due.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.spawn((
        Due,
        Later::new(SECONDS_MARKED, PlayMove(game.as_dragged(swap))),
        DespawnOnExit(Screen::Review),
    ));
    show_annotated(&mut commands, game, study.annotations(Some(play.0)));
    commands.queue(super::caption(Some(caption.into())));
    study.played_out = Some(play.0);
}

fn try_from_here(_: On<TryFromHere>, mut commands: Commands, study: If<Res<Study>>) {
    if let Some(verdict) = study.verdict() {
        commands.trigger(PlayAgain(Again::FromMove { moves_before: verdict.number() - 1 }));
        commands.trigger(Advised(verdict.best.advice.clone()));
    }
}

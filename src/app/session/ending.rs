//! Ends games, records them and opens their results.

use bevy::prelude::*;

use super::loading::Loading;
use super::playback::{Player, Watch};
use super::requests::{FinishGame, LookBack, SkipFinale, TakeBackEnd, allowed};
use super::{Begin, Ending, Outcome, Playback, Session};
use crate::app::stages::{Board, Holding, Stage, replace_board};
use crate::app::state::{FrameSystems, Interrupted, Screen};
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::files::GameFile;
use crate::store::{GameId, Record, Save, Unranked};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage::Over), record_the_end)
        .add_observer(finish_on::<FinishGame>(Ending::Stopped).run_if(allowed::<FinishGame>))
        .add_observer(finish_on::<ShowFinished>(Ending::PlayedOut))
        .add_observer(take_back.run_if(allowed::<TakeBackEnd>))
        .add_observer(|game: On<DeleteRecord>, mut storage: ResMut<Storage>| storage.delete(game.0))
        .add_observer(skip_finale.run_if(allowed::<SkipFinale>))
        .add_observer(look_back.run_if(allowed::<LookBack>))
        .add_observer(finish_saved_game)
        .add_observer(open_record)
        .add_observer(revisit)
        .add_systems(
            Update,
            show_results
                .in_set(FrameSystems::React)
                .run_if(in_state(Stage::Over).and_then(in_state(Screen::Play)))
                .run_if(not(resource_exists::<Playback>)),
        );
}

/// Ends one of the unfinished games where it stands.
#[derive(Event, Clone, Copy)]
pub(crate) struct FinishSavedGame(pub GameId);

/// Shows the results of a finished game.
#[derive(Event, Clone, Copy)]
pub(crate) struct OpenRecord(pub GameId);

/// Deletes a finished game.
#[derive(Event, Clone, Copy)]
pub(crate) struct DeleteRecord(pub GameId);

/// Goes straight to the results of a game whose file says that it was ended.
#[derive(Event)]
pub(super) struct ShowFinished;

impl Session {
    /// Records the game as it stands once its last cascade has counted, which may still be playing.
    pub(super) fn conclude(&mut self, ending: Ending, storage: &mut Storage) {
        if self.is_live() {
            let game = GameFile::of(self.save.timeline.clone(), true).game();
            let record = storage.finish(&self.save, &game);
            self.outcome = Some(Outcome { game, record, ending });
        }
    }
}

/// For a game that was opened at its end.
fn record_the_end(mut session: ResMut<Session>, board: Res<Board>, mut storage: ResMut<Storage>) {
    if session.ends_with(&board) {
        session.conclude(Ending::PlayedOut, &mut storage);
    }
}

/// Waits for the closing call-out.
fn show_results(mut commands: Commands, holding: Query<(), Holding>, session: Res<Session>) {
    if holding.is_empty() && !session.is_live() {
        commands.trigger(Interrupted);
        commands.set_state(Screen::Results);
    }
}

fn finish_on<E: Event>(
    ending: Ending,
) -> impl Fn(On<E>, Commands, ResMut<Session>, ResMut<Storage>) {
    move |_, mut commands, mut session, mut storage| {
        session.conclude(ending, &mut storage);
        commands.queue(replace_board(None));
        commands.set_state(Screen::Results);
    }
}

fn finish_saved_game(finish: On<FinishSavedGame>, mut storage: ResMut<Storage>) {
    if let Some(save) = storage.save(finish.0).cloned() {
        Session::new(save, None).conclude(Ending::Stopped, &mut storage);
    }
}

/// The game is saved again before its record goes, so that a kill in between loses neither.
fn take_back(
    _: On<TakeBackEnd>,
    mut commands: Commands,
    session: Res<Session>,
    mut storage: ResMut<Storage>,
) {
    let mut save = session.save.clone();
    if session.outcome.as_ref().is_some_and(Outcome::is_loss) {
        save.timeline.seek(save.timeline.played().len().saturating_sub(1));
        save.unranked.insert(Unranked::Undo);
    }
    storage.keep(&save);
    storage.delete(save.id);
    commands.trigger(Begin(save));
}

fn skip_finale(_: On<SkipFinale>, mut commands: Commands, board: Res<Board>) {
    let mut game = board.0.clone();
    game.settle();
    commands.queue(replace_board(Some(game)));
}

fn look_back(
    request: On<LookBack>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    storage: Res<Storage>,
) {
    let Session { save, outcome: Some(outcome), .. } = &mut *session else { return };
    // To play on after the coach's advice, or after a look with the clock stopped, would be unfair.
    let gives_an_edge = match *request {
        LookBack::Review => true,
        LookBack::Watch => save.is_timed(),
        LookBack::Export => false,
    };
    if gives_an_edge && outcome.ending == Ending::Stopped {
        outcome.ending = Ending::PlayedOut;
    }
    match *request {
        LookBack::Review => commands.set_state(Screen::Review),
        LookBack::Watch => commands.trigger(Watch(save.timeline.clone(), Player::Oneself)),
        LookBack::Export => storage.export(save, &outcome.record),
    }
}

/// A record's file has been read.
#[derive(Event)]
struct Revisit {
    record: Record,
    file: GameFile,
}

fn open_record(
    open: On<OpenRecord>,
    mut commands: Commands,
    storage: Res<Storage>,
    tasks: Res<Tasks>,
) {
    let Some(record) = storage.records.find(open.0).cloned() else { return };
    let path = storage.folder.finished_path(open.0);
    commands.insert_resource(Loading::start(&tasks, || match GameFile::open(path) {
        Ok(file) => Ok(Revisit { record, file }),
        Err(error) => Err(Phrase::new("notice-cannot-open").with("cause", error.to_string())),
    }));
}

fn revisit(revisit: On<Revisit>, mut commands: Commands, mut screen: ResMut<NextState<Screen>>) {
    let Revisit { record, file } = &*revisit;
    let save =
        Save { late: record.late, ..Save::new(file.timeline().clone(), record.unranked.clone()) };
    let outcome = Outcome { game: file.game(), record: record.clone(), ending: Ending::Revisited };
    commands.insert_resource(Session::new(save, Some(outcome)));
    screen.set(Screen::Results);
}

//! Ends games, records them and opens their results.

use bevy::prelude::*;

use super::loading::Loading;
use super::playback::Watch;
use super::requests::{FinishGame, LookBack, SkipFinale, allowed};
use super::{Outcome, Playback, Session};
use crate::app::stages::{Board, Holding, Stage, replace_board};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::tasks::Tasks;
use crate::app::text::Phrase;
use crate::files::GameFile;
use crate::store::{GameId, Record, Save};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage::Over), record_the_end)
        .add_observer(finish_game.run_if(allowed::<FinishGame>))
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

fn record_the_end(mut session: ResMut<Session>, board: Res<Board>, mut storage: ResMut<Storage>) {
    if session.is_live() {
        let record = storage.finish(&session.save, &board);
        session.outcome = Some(Outcome { game: board.0.clone(), record, revisited: false });
    }
}

/// Waits for the closing call-out.
fn show_results(holding: Query<(), Holding>, mut screen: ResMut<NextState<Screen>>) {
    if holding.is_empty() {
        screen.set(Screen::Results);
    }
}

/// The game as it stands once its last cascade has counted.
fn concluded(save: Save, storage: &mut Storage) -> Session {
    let game = GameFile::of(save.timeline.clone(), true).game();
    let record = storage.finish(&save, &game);
    Session { save, outcome: Some(Outcome { game, record, revisited: false }) }
}

fn finish_game(
    _: On<FinishGame>,
    mut commands: Commands,
    session: Res<Session>,
    mut storage: ResMut<Storage>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if session.is_live() {
        commands.insert_resource(concluded(session.save.clone(), &mut storage));
    }
    commands.queue(replace_board(None));
    screen.set(Screen::Results);
}

fn finish_saved_game(finish: On<FinishSavedGame>, mut storage: ResMut<Storage>) {
    if let Some(save) = storage.save(finish.0).cloned() {
        concluded(save, &mut storage);
    }
}

fn skip_finale(_: On<SkipFinale>, mut commands: Commands, board: Res<Board>) {
    let mut game = board.0.clone();
    game.settle();
    commands.queue(replace_board(Some(game)));
}

fn look_back(
    request: On<LookBack>,
    mut commands: Commands,
    session: Res<Session>,
    storage: Res<Storage>,
) {
    let Some(outcome) = &session.outcome else { return };
    match *request {
        LookBack::Review => commands.set_state(Screen::Review),
        LookBack::Watch => commands.trigger(Watch(session.save.timeline.clone())),
        LookBack::Export => storage.export(&session.save, &outcome.record),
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
    let save = Save::new(file.timeline().clone(), record.unranked.clone());
    let outcome = Outcome { game: file.game(), record: record.clone(), revisited: true };
    commands.insert_resource(Session { save, outcome: Some(outcome) });
    screen.set(Screen::Results);
}

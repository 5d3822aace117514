//! Ends games, records them and opens their results.

use bevy::prelude::*;

use super::errand::Errand;
use super::{Outcome, Playback, Session};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::job::Waker;
use crate::app::screens::Screen;
use crate::app::stages::{Board, Holding, Stage, replace_board};
use crate::app::storage::Storage;
use crate::app::ui::Phrase;
use crate::files::GameFile;
use crate::store::{Record, Save};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Stage::Over), record_the_end)
        .add_observer(end_on_request)
        .add_observer(open_record)
        .add_observer(revisit)
        .add_systems(
            Update,
            show_results
                .after(Frame::Stages)
                .before(Frame::Screens)
                .run_if(in_state(Stage::Over).and_then(in_state(Screen::Play)))
                .run_if(not(resource_exists::<Playback>)),
        );
}

fn record_the_end(mut session: ResMut<Session>, board: Res<Board>, mut storage: Storage) {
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

fn end_on_request(
    action: On<Action>,
    mut commands: Commands,
    session: Option<Res<Session>>,
    board: Option<Res<Board>>,
    mut storage: Storage,
    mut screen: ResMut<NextState<Screen>>,
) {
    match (*action, session, board) {
        (Action::Finish, Some(session), _) => {
            if session.is_live() {
                commands.insert_resource(concluded(session.save.clone(), &mut storage));
            }
            commands.queue(replace_board(None));
            screen.set(Screen::Results);
        }
        (Action::FinishSaved(id), ..) => {
            if let Some(save) = storage.library.saves.iter().find(|save| save.id == id).cloned() {
                concluded(save, &mut storage);
            }
        }
        (Action::SkipFinale, _, Some(board)) => {
            let mut game = board.0.clone();
            game.settle();
            commands.queue(replace_board(Some(game)));
        }
        (Action::Export, Some(session), _) => {
            session
                .outcome
                .iter()
                .for_each(|outcome| storage.export(&session.save, &outcome.record));
        }
        _ => {}
    }
}

/// Shows the results of a game from the records.
#[derive(Event)]
struct Revisit {
    record: Record,
    file: GameFile,
}

fn open_record(action: On<Action>, mut commands: Commands, storage: Storage, waker: Res<Waker>) {
    let Action::OpenRecord(id) = *action else { return };
    let Some(record) = storage.library.records.find(id).cloned() else { return };
    let path = storage.finished_path(id);
    commands.insert_resource(Errand::start(&waker, || match GameFile::open(path) {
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

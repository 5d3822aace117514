//! Records and saves each move, and takes moves back.

use bevy::prelude::*;

use super::Session;
use super::requests::{Redo, Undo, allowed};
use crate::app::stages::{Board, MoveAccepted, replace_board};
use crate::app::storage::Storage;
use crate::rules::MAX_MOVES;
use crate::store::Unranked;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record)
        .add_observer(undo.run_if(allowed::<Undo>))
        .add_observer(redo.run_if(allowed::<Redo>));
}

/// Saves as the move begins, so a kill during its cascade resumes after it.
fn record(
    accepted: On<MoveAccepted>,
    mut session: ResMut<Session>,
    mut board: ResMut<Board>,
    mut storage: ResMut<Storage>,
) {
    if !session.is_live() {
        return;
    }
    session.save.timeline.record(accepted.swap, &accepted.before);
    storage.keep(&session.save);
    // A longer game could not be opened again.
    if session.save.timeline.played().len() >= MAX_MOVES {
        board.0.finish();
    }
}

fn undo(_: On<Undo>, mut commands: Commands) {
    commands.run_system_cached_with(seek_by, -1);
}

fn redo(_: On<Redo>, mut commands: Commands) {
    commands.run_system_cached_with(seek_by, 1);
}

fn seek_by(
    In(moves): In<isize>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut storage: ResMut<Storage>,
) {
    let save = &mut session.save;
    let mut game = save.timeline.seek(save.timeline.played().len().saturating_add_signed(moves));
    game.settle();
    save.unranked.insert(Unranked::Undo);
    storage.keep(save);
    commands.queue(replace_board(Some(game)));
}

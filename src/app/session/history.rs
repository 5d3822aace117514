//! Records and saves each move, and takes moves back.

use bevy::prelude::*;

use super::Session;
use crate::app::action::Action;
use crate::app::stages::{Board, MoveAccepted, replace_board};
use crate::app::storage::Storage;
use crate::rules::MAX_MOVES;
use crate::store::Unranked;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record).add_observer(undo_or_redo);
}

/// Saves as the move begins, so a kill during its cascade resumes after it.
fn record(
    accepted: On<MoveAccepted>,
    mut session: ResMut<Session>,
    mut board: ResMut<Board>,
    mut storage: Storage,
) {
    if !session.is_live() {
        return;
    }
    session.save.timeline.record(accepted.swap, &accepted.before);
    storage.save(&session.save);
    // A longer game could not be opened again.
    if session.save.timeline.played().len() >= MAX_MOVES {
        board.0.finish();
    }
}

fn undo_or_redo(
    action: On<Action>,
    mut commands: Commands,
    mut session: If<ResMut<Session>>,
    mut storage: Storage,
) {
    let played = session.save.timeline.played().len();
    let target = match *action {
        Action::Undo => played.saturating_sub(1),
        Action::Redo => played + 1,
        _ => return,
    };
    let save = &mut session.save;
    let mut game = save.timeline.seek(target);
    game.settle();
    save.unranked.insert(Unranked::Undo);
    storage.save(save);
    commands.queue(replace_board(Some(game)));
}

//! The moment at which a level is won: when its goals are met and its gems have stopped clearing.
//! The finale comes after it.

use bevy::prelude::*;

use crate::app::stages::{Board, BoardReplaced, Scored};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinTold>()
        .add_observer(notice_win)
        .add_observer(|_: On<BoardReplaced>, mut told: ResMut<WinTold>| told.0 = false);
}

#[derive(Event)]
pub(crate) struct LevelWon;

#[derive(Resource, Default)]
pub(super) struct WinTold(pub bool);

fn notice_win(_: On<Scored>, mut commands: Commands, board: Res<Board>, mut told: ResMut<WinTold>) {
    if board.goals_met() && !board.has_run() && !std::mem::replace(&mut told.0, true) {
        commands.trigger(LevelWon);
    }
}

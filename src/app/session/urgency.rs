//! The last moves or seconds of a game.

use bevy::prelude::*;

use super::{LAST_SECONDS, Session, is_looking_back};
use crate::app::stages::{Board, BoardReplaced, Stage};
use crate::rules::Game;

const LAST_MOVES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MovesAtRest>()
        .add_observer(
            |_: On<BoardReplaced>, board: If<Res<Board>>, mut known: ResMut<MovesAtRest>| {
                known.0 = board.moves_left();
            },
        )
        .add_systems(OnEnter(Stage::Select), notice_last_moves.run_if(not(is_looking_back)));
}

/// The board has come to rest after a move, with only so many left.
#[derive(Event)]
pub(crate) struct MovesRunningOut(pub u32);

/// The moves that were left when the board last rested.
#[derive(Resource, Default, PartialEq)]
struct MovesAtRest(Option<u32>);

impl Session {
    /// Whether `game` is down to its last seconds, or to its last moves with something still to do.
    pub fn is_running_out(&self, game: &Game) -> bool {
        matches!(self.seconds_left(), Some(..=LAST_SECONDS))
            || matches!(game.moves_left(), Some(..=LAST_MOVES)) && !game.has_no_work_left()
    }
}

fn notice_last_moves(
    mut commands: Commands,
    board: Res<Board>,
    session: Res<Session>,
    mut known: ResMut<MovesAtRest>,
) {
    let is_news =
        known.set_if_neq(MovesAtRest(board.moves_left())) && session.is_running_out(&board);
    if let Some(left) = board.moves_left().filter(|_| is_news) {
        commands.trigger(MovesRunningOut(left));
    }
}

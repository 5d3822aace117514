//! Refill: new gems enter from above.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::Cells;

/// The cells that got a new piece.
#[derive(Event)]
pub struct Refilled(pub Cells);

/// Fills each empty cell from its column's stream. In a puzzle it fills none.
///
/// The rule is [`Game::refill`](crate::Game::refill): step 4 of "A move" in `docs/rules.md`.
pub fn refill(mut live: LiveBoard) {
    let filled = live.board.0.refill();
    live.add_moving(filled);
    live.commands.trigger(Refilled(filled));
}

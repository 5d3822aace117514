//! Refill: new gems enter from above.

use bevy::prelude::*;

use super::select::Live;
use crate::rules::Cells;

#[derive(Event)]
pub(crate) struct Refilled(pub Cells);

pub(crate) fn refill(mut live: Live) {
    let filled = live.board.0.refill();
    live.add_moving(filled);
    live.commands.trigger(Refilled(filled));
}

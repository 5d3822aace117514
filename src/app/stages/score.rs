//! Chain scoring: adds the step's points to the total, and advances the chain.

use bevy::prelude::*;

use super::select::Live;

#[derive(Event)]
pub(crate) struct Scored;

pub(crate) fn add_points(mut live: Live) {
    live.board.0.add_points();
    live.commands.trigger(Scored);
}

//! Swap and revert: two gems trade places, and trade back if nothing came of it.

use bevy::prelude::*;

use super::select::Live;
use crate::rules::{Move, Phase};

#[derive(Event)]
pub(crate) struct Swapped(pub Move);

#[derive(Event)]
pub(crate) struct Reverted(pub Move);

pub(crate) fn swap(mut live: Live) {
    let Phase::Swap(swap) = live.board.phase() else { return };
    live.board.0.swap(swap);
    live.commands.trigger(Swapped(swap));
}

pub(crate) fn revert(mut live: Live) {
    let Phase::Revert(swap) = live.board.phase() else { return };
    live.board.0.revert(swap);
    live.commands.trigger(Reverted(swap));
}

//! Swap and revert: two gems trade places, and trade back if nothing came of it.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::{Move, Phase};

/// Two gems have traded places.
#[derive(Event)]
pub struct Swapped(pub Move);

/// The swap made no run, so its gems have gone back.
#[derive(Event)]
pub struct Reverted(pub Move);

/// Swaps the two chosen gems.
///
/// The rule is [`Game::swap`](crate::Game::swap): step 1 of "A move" in `docs/rules.md`.
pub fn swap(mut live: LiveBoard) {
    let Phase::Swap(swap) = live.board.phase() else { return };
    live.board.0.swap(swap);
    live.commands.trigger(Swapped(swap));
}

/// Swaps them back, at no cost.
///
/// The rule is [`Game::revert`](crate::Game::revert): step 1 of "A move" in `docs/rules.md`.
pub fn revert(mut live: LiveBoard) {
    let Phase::Revert(swap) = live.board.phase() else { return };
    live.board.0.revert(swap);
    live.commands.trigger(Reverted(swap));
}

//! Shuffles a board that has no move left.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::{Cells, Hop};

/// Where each gem went.
#[derive(Event)]
pub struct Shuffled(pub Vec<Hop>);

/// Rearranges the gems into a board with a move and no run.
///
/// The rule is [`Game::shuffle`](crate::Game::shuffle): the end of "A move" in `docs/rules.md`.
pub fn shuffle(mut live: LiveBoard) {
    if let Some(hops) = live.board.0.shuffle() {
        live.set_moving(Cells::ALL);
        live.commands.trigger(Shuffled(hops.to_vec()));
    }
}

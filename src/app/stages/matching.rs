//! Match detection, once everything has landed.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::Cells;

/// The cells of every run on the board. There are none as a cascade ends.
#[derive(Event)]
pub struct MatchesFound(pub Cells);

/// Finds every line of three or more gems of one colour.
///
/// The rule is [`Game::find_matches`](crate::Game::find_matches): steps 2 and 6 of "A move" in
/// `docs/rules.md`.
pub fn find_matches(mut live: LiveBoard) {
    live.set_moving(Cells::NONE);
    let matched = live.board.0.find_matches();
    live.commands.trigger(MatchesFound(matched));
}

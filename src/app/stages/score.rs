//! Chain scoring: each step of a cascade scores one more multiple than the step before it.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::Scoring;

/// A step's points have been added to the score.
#[derive(Event, Deref)]
pub struct Scored(pub Scoring);

/// Multiplies the step's cleared cells by the chain, adds that to the score, and raises the chain.
///
/// The rule is [`Game::add_points`](crate::Game::add_points): step 5 of "A move" in
/// `docs/rules.md`.
pub fn score_chain(mut live: LiveBoard) {
    let scoring = live.board.0.add_points();
    live.commands.trigger(Scored(scoring));
}

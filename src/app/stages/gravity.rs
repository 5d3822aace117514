//! Gravity: pieces drop into the cleared cells.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::Hop;

/// The pieces that fell, the lowest of each column first.
#[derive(Event)]
pub struct Fell(pub Vec<Hop>);

/// Drops every loose piece as far as it can go.
///
/// The rule is [`Game::fall`](crate::Game::fall): step 3 of "A move" in `docs/rules.md`.
pub fn fall(mut live: LiveBoard) {
    let hops: Vec<Hop> = live.board.0.fall().hops().collect();
    live.set_moving(hops.iter().flat_map(|hop| [hop.from, hop.to]).collect());
    live.commands.trigger(Fell(hops));
}

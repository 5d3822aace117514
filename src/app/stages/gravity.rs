//! Gravity: pieces drop into the cleared cells.

use bevy::prelude::*;

use super::select::Live;
use crate::rules::Hop;

/// The lowest of each column comes first.
#[derive(Event)]
pub(crate) struct Fell(pub Vec<Hop>);

pub(crate) fn fall(mut live: Live) {
    let hops: Vec<Hop> = live.board.0.fall().hops().collect();
    live.set_moving(hops.iter().flat_map(|hop| [hop.from, hop.to]).collect());
    live.commands.trigger(Fell(hops));
}

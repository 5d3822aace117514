//! Shuffles a board that has no move left.

use bevy::prelude::*;

use super::select::Live;
use crate::rules::{Cells, Hop};

#[derive(Event)]
pub(crate) struct Shuffled(pub Vec<Hop>);

pub(crate) fn shuffle(mut live: Live) {
    if let Some(hops) = live.board.0.shuffle() {
        live.set_moving(Cells::ALL);
        live.commands.trigger(Shuffled(hops.to_vec()));
    }
}

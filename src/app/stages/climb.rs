//! Between two floors of an Ascent: the pick of a charm, and the climb.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::{Cells, Charm, Grid};

/// Asks for one of the charms on offer.
#[derive(Event)]
pub(crate) struct ChooseCharm(pub Charm);

/// The charm has been taken, and the climb is due.
#[derive(Event)]
pub(crate) struct CharmPicked(pub Charm);

/// A floor has begun. It holds the grid from before any twist or gift.
#[derive(Event)]
pub(crate) struct Climbed(pub Grid);

pub(super) fn pick(choice: On<ChooseCharm>, mut live: If<LiveBoard>) {
    if live.board.0.choose_charm(choice.0).is_ok() {
        live.commands.trigger(CharmPicked(choice.0));
    }
}

/// Lays out the next floor.
///
/// The rule is [`Game::climb`](crate::Game::climb): "Floors" in `docs/ascent.md`.
pub(super) fn climb(mut live: LiveBoard) {
    let before = *live.board.grid();
    live.board.0.climb();
    // A swap that was queued on the floor below is not meant for this one.
    live.set_moving(Cells::ALL);
    live.commands.trigger(Climbed(before));
}

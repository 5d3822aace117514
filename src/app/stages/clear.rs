//! Clears the matches, and whatever they set off.

use bevy::prelude::*;

use super::select::Live;
use crate::rules::{Blast, Clearing};

#[derive(Event, Deref)]
pub(crate) struct Cleared {
    #[deref]
    pub clearing: Clearing,
    /// In the order in which they set each other off.
    pub blasts: Vec<Blast>,
}

pub(crate) fn clear(mut live: Live) {
    let mut blasts = Vec::new();
    let clearing = live.board.0.clear(|blast| blasts.push(blast));
    live.set_moving(clearing.damage.cleared);
    live.commands.trigger(Cleared { clearing, blasts });
}

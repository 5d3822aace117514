//! Clears the matches, and whatever they set off.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::{Blast, Clearing};

/// The matches, and all that they set off, have left the board.
#[derive(Event, Deref)]
pub struct Cleared {
    /// What was cleared, worn down and made.
    #[deref]
    pub clearing: Clearing,
    /// In the order in which they set each other off.
    pub blasts: Vec<Blast>,
}

/// Clears the matches, fires the specials among them, and makes new ones. It scores nothing.
///
/// The rule is [`Game::clear`](crate::Game::clear): step 2 of "A move" in `docs/rules.md`.
pub fn clear(mut live: LiveBoard) {
    let mut blasts = Vec::new();
    let clearing = live.board.0.clear(|blast| blasts.push(blast));
    live.set_moving(clearing.damage.cleared);
    live.commands.trigger(Cleared { clearing, blasts });
}

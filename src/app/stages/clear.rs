//! Clears the matches, and whatever they set off.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::{Blast, Clearing, Game};

/// The matches, and all that they set off, have left the board.
#[derive(Event, Deref)]
pub struct Cleared {
    /// What was cleared, worn down and made.
    #[deref]
    pub clearing: Clearing,
    /// In the order in which they set each other off.
    pub blasts: Vec<Blast>,
    /// The game as this step found it.
    pub before: Game,
}

/// Clears the matches, fires the specials among them, and makes new ones. It scores nothing.
///
/// The rule is [`Game::clear`]: step 2 of "A move" in `docs/rules.md`.
pub fn clear(mut live: LiveBoard) {
    let (before, mut blasts) = (live.board.0.clone(), Vec::new());
    let clearing = live.board.0.clear(|blast| blasts.push(blast));
    live.set_moving(clearing.damage.cleared);
    live.commands.trigger(Cleared { clearing, blasts, before });
}

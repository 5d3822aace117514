//! What a player has done in a game, or in many. No rule depends on it.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::Pairing;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Feats {
    /// The cells that were cleared.
    pub gems: u64,
    /// The chains of a finale are not the player's doing, and do not count.
    pub longest_chain: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub blasters: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub bombs: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub prisms: u32,
    /// In the order of [`Pairing::ALL`].
    #[serde(skip_serializing_if = "is_default")]
    pub combinations: [u32; Pairing::ALL.len()],
    /// Layers of frost, hits on stones, shackles and moss.
    #[serde(skip_serializing_if = "is_default")]
    pub blockers: u32,
    /// The most cells that one move cleared, with its cascade.
    pub biggest_move: u32,
}

/// For fields that stored files leave out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Feats {
    pub fn specials_made(&self) -> u64 {
        [self.blasters, self.bombs, self.prisms].into_iter().map(u64::from).sum()
    }

    fn and(self, other: Self) -> Self {
        let both = |count: fn(&Self) -> u32| count(&self).saturating_add(count(&other));
        Self {
            gems: self.gems.saturating_add(other.gems),
            longest_chain: self.longest_chain.max(other.longest_chain),
            blasters: both(|it| it.blasters),
            bombs: both(|it| it.bombs),
            prisms: both(|it| it.prisms),
            combinations: std::array::from_fn(|pairing| {
                self.combinations[pairing].saturating_add(other.combinations[pairing])
            }),
            blockers: both(|it| it.blockers),
            biggest_move: self.biggest_move.max(other.biggest_move),
        }
    }
}

impl Sum for Feats {
    fn sum<I: Iterator<Item = Self>>(games: I) -> Self {
        games.fold(Self::default(), Self::and)
    }
}

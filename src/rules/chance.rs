//! Every source of chance. Saved games depend on these sequences, so they must never change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::Cells;

/// The largest seed: TOML integers are signed.
pub(crate) const MAX_SEED: u64 = i64::MAX as u64;

/// What a derived seed is for. Each purpose gets numbers that no other one sees.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Stream = 1,
    Deal = 2,
    Shuffle = 3,
    Finale = 4,
    NextDeal = 5,
    Simulation = 6,
    Bot = 7,
    Offer = 8,
    Twist = 9,
    Puzzle = 10,
    Obstacle = 11,
}

/// Output `index` (from 0) of the SplitMix64 generator started at `state`.
pub(super) const fn split_mix(state: u64, index: u64) -> u64 {
    let z = state.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// Scales 64 random bits to `0..count`. No outcome is favoured by more than 2⁻⁶⁴.
pub(super) const fn scale(bits: u64, count: u32) -> u32 {
    ((bits as u128 * count as u128) >> u64::BITS) as u32
}

/// The seed numbered `index` of those that `seed` has for `purpose`.
pub(crate) const fn derive_seed(seed: u64, purpose: Purpose, index: u64) -> u64 {
    split_mix(split_mix(seed, purpose as u64), index) & MAX_SEED
}

/// A seed from the operating system, for a game that nobody has chosen.
pub(crate) fn random_seed() -> u64 {
    rand::random::<u64>() & MAX_SEED
}

/// A portable generator. Ranges and shuffles are spelled out here because `rand` may change its own.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64, purpose: Purpose, index: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(derive_seed(seed, purpose, index)))
    }

    /// A number in `0..count`, or 0 if that is empty.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        scale(self.0.next_u64(), count)
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64() & MAX_SEED
    }

    /// `count` of `cells`, or all if there are fewer. Each is drawn from those not yet drawn.
    pub(super) fn draw(&mut self, cells: Cells, count: u32) -> Cells {
        (0..count).fold(Cells::NONE, |drawn, _| {
            let left = cells - drawn;
            drawn | left.nth(self.below(left.len())).map_or(Cells::NONE, Cells::of)
        })
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

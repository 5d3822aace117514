//! The floors: what each asks for, and what it grants.

use std::fmt;

/// They grow by about a third a floor, as a run's charms multiply each other. A twist's floor asks
/// for less.
#[rustfmt::skip]
const TARGETS: [u64; Floor::COUNT] = [
       700,   1_200,   1_600,   2_200,   2_500,
     4_000,   5_500,   7_500,  10_000,  12_000,
    18_000,  24_000,  32_000,  42_000,  50_000,
    75_000, 100_000, 130_000, 165_000, 210_000,
];
const MOVES: u32 = 12;
/// For the first floor, and for each with a twist.
const MORE_MOVES: u32 = 15;

/// One of an Ascent's floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Floor(u8);

impl Floor {
    pub const COUNT: usize = 20;
    pub const FIRST: Self = Self(1);
    pub const TOP: Self = Self(Self::COUNT as u8);
    const PER_TWIST: u8 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::TOP.0).map(Self)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        (self < Self::TOP).then_some(Self(self.0 + 1))
    }

    /// The points to be scored on it.
    pub fn target(self) -> u64 {
        TARGETS[usize::from(self.0 - 1)]
    }

    /// The moves that it grants, charms aside.
    pub fn grant(self) -> u32 {
        if self == Self::FIRST || self.twist_index().is_some() { MORE_MOVES } else { MOVES }
    }

    /// If it has a twist, how many floors below it have one.
    pub(super) fn twist_index(self) -> Option<u8> {
        self.0.is_multiple_of(Self::PER_TWIST).then(|| self.0 / Self::PER_TWIST - 1)
    }
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

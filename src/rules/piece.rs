//! What can stand in a cell.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::variants::every_variant;

/// A gem's colour. A game of N colours uses the first N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Blue,
    Green,
    Yellow,
    Purple,
    Orange,
    White,
}

impl Color {
    pub(crate) const COUNT: usize = 7;
    pub(crate) const ALL: [Self; Self::COUNT] =
        every_variant![Red, Blue, Green, Yellow, Purple, Orange, White];

    pub(crate) const fn index(self) -> usize {
        self as usize
    }
}

/// How many colours a game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub(crate) struct ColorCount(u8);

impl ColorCount {
    pub const RANGE: RangeInclusive<u8> = 4..=Color::COUNT as u8;
    pub const DAILY: Self = Self(6);
    pub const ASCENT: Self = Self(6);
    pub const ALL_SEVEN: Self = Self(Color::COUNT as u8);

    pub fn all() -> impl Iterator<Item = Self> {
        Self::RANGE.map(Self)
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn colors(self) -> &'static [Color] {
        &Color::ALL[..usize::from(self.0)]
    }

    pub fn includes(self, color: Color) -> bool {
        color.index() < usize::from(self.0)
    }
}

impl Default for ColorCount {
    fn default() -> Self {
        Self(5)
    }
}

impl TryFrom<i64> for ColorCount {
    type Error = String;

    fn try_from(count: i64) -> Result<Self, String> {
        Self::all()
            .find(|colors| i64::from(colors.0) == count)
            .ok_or_else(|| format!("a game has 4 to 7 colours, not {count}"))
    }
}

impl From<ColorCount> for i64 {
    fn from(colors: ColorCount) -> Self {
        colors.0.into()
    }
}

/// The power of a special gem, which fires when the gem is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Special {
    /// Clears its row.
    RowBlaster,
    /// Clears its column.
    ColumnBlaster,
    /// Clears the 3×3 square around it.
    Bomb,
}

impl Special {
    /// The weakest first.
    pub(crate) const ALL: [Self; 3] = every_variant![RowBlaster, ColumnBlaster, Bomb];
}

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// A plain gem.
    Gem(Color),
    /// A blaster or a bomb.
    Special(Color, Special),
    /// Has no colour, and can be swapped with any gem.
    Prism,
    /// Falls, but cannot be swapped.
    Stone {
        /// How many more hits break it: 1 or 2.
        hits: u8,
    },
    /// Cannot be cleared, and leaves at the bottom of its column.
    Key,
}

impl Piece {
    /// The colour in whose runs the piece takes part.
    pub fn color(self) -> Option<Color> {
        match self {
            Self::Gem(color) | Self::Special(color, _) => Some(color),
            Self::Prism | Self::Stone { .. } | Self::Key => None,
        }
    }
}

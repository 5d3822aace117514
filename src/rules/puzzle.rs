//! A puzzle's terms, and the checks on its board. Its steps are those of any game, with no refill.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Grid, SetupError, Template};

/// A shipped puzzle's place among them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub(crate) struct PuzzleNumber(u8);

impl PuzzleNumber {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(100);
    pub const PER_SET: usize = 10;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        (self < Self::LAST).then_some(Self(self.0 + 1))
    }

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for PuzzleNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<i64> for PuzzleNumber {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        Self::all().find(|puzzle| i64::from(puzzle.0) == number).ok_or_else(|| {
            format!("there is no puzzle {number}; the puzzles are 1 to {}", Self::LAST)
        })
    }
}

impl From<PuzzleNumber> for i64 {
    fn from(puzzle: PuzzleNumber) -> Self {
        puzzle.0.into()
    }
}

/// What a puzzle adds to its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub number: Option<PuzzleNumber>,
    pub name: Option<String>,
    pub lesson: Option<String>,
    /// The fewest moves that win, where that is known.
    pub par: Option<u32>,
}

impl Template {
    pub(super) fn check_as_puzzle(&self) -> Result<(), SetupError> {
        if let Some(cell) = self.blanks.first() {
            return Err(SetupError::BlankInPuzzle(cell));
        }
        if self.grid.occupied().is_empty() {
            return Err(SetupError::NoPiece);
        }
        let unsupported = self.grid.occupied() & self.empty().above();
        unsupported.last().map_or(Ok(()), |cell| Err(SetupError::Floating(cell)))
    }
}

impl Grid {
    /// The same board with every loose piece at rest.
    pub(crate) fn settled(mut self) -> Self {
        self.fall();
        self
    }
}

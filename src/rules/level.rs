//! A level's terms, and the checks that it can work at all.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::matches::Runs;
use super::{Cells, ColorCount, Finale, Fuse, Goal, Goals, Guardian, Move, SetupError, Template};

/// A shipped level's place in the Journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub(crate) struct LevelNumber(u8);

impl LevelNumber {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(96);
    /// Its win sets the first five chapters' relics in the crown.
    pub const CROWN: Self = Self(60);
    /// The last level that was released with the plain finale.
    pub const LAST_ONCE_PLAIN: Self = Self(60);
    pub const PER_CHAPTER: usize = 12;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    /// How many levels lead up to it, with itself.
    pub fn count(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        (self < Self::LAST).then_some(Self(self.0 + 1))
    }

    /// Its chapter, from 0.
    pub fn chapter(self) -> usize {
        usize::from(self.0 - 1) / Self::PER_CHAPTER
    }
}

impl fmt::Display for LevelNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<i64> for LevelNumber {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        Self::all().find(|level| i64::from(level.0) == number).ok_or_else(|| {
            format!("there is no level {number}; the levels are 1 to {}", Self::LAST)
        })
    }
}

impl From<LevelNumber> for i64 {
    fn from(level: LevelNumber) -> Self {
        level.0.into()
    }
}

/// The scores at which a win earns more than its one star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stars {
    pub two: u64,
    pub three: u64,
}

impl Stars {
    pub const MOST: u8 = 3;
}

/// What a level adds to a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    pub number: Option<LevelNumber>,
    pub name: Option<String>,
    pub lesson: Option<String>,
    pub move_limit: u32,
    pub goals: Goals,
    pub stars: Option<Stars>,
    pub finale: Finale,
    /// Present exactly when the board has one.
    pub guardian: Option<Guardian>,
    /// That of each fuse which is lit during the game.
    pub fuse_length: u8,
    /// A first move that the window points out.
    pub guide: Option<Move>,
}

impl Default for Level {
    /// A new level, which still needs a goal.
    fn default() -> Self {
        Self {
            number: None,
            name: None,
            lesson: None,
            move_limit: 20,
            goals: Goals::default(),
            stars: None,
            finale: Finale::Grand,
            guardian: None,
            fuse_length: Fuse::USUAL_LENGTH,
            guide: None,
        }
    }
}

impl Level {
    /// Keeps the solver's work, and so the wait for a deal, bounded.
    pub const MAX_MOVES: u32 = 200;

    /// The stars for a win with `score`. A level that sets no star scores gives them all.
    pub fn stars_for(&self, score: u64) -> u8 {
        self.stars
            .map_or(Stars::MOST, |at| 1 + u8::from(score >= at.two) + u8::from(score >= at.three))
    }

    pub(super) fn check(&self, board: &Template, colors: ColorCount) -> Result<(), SetupError> {
        let grid = &board.grid;
        if !(1..=Self::MAX_MOVES).contains(&self.move_limit) {
            return Err(SetupError::MoveLimit(self.move_limit));
        }
        grid.check_guardian()?;
        grid.check_conveyors()?;
        if self.goals.iter().next().is_none() {
            return Err(SetupError::NoGoal);
        }
        if self.stars.is_some_and(|stars| stars.two > stars.three) {
            return Err(SetupError::StarOrder);
        }
        if Runs::of(!(grid.closed() | grid.stones() | grid.keys())).cells().is_empty() {
            return Err(SetupError::NoRoomForRun);
        }
        if let Some(key) = grid.arrived_keys().first() {
            return Err(SetupError::KeyAtExit(key));
        }
        if grid.keys().len() > self.goals.keys {
            return Err(SetupError::SpareKeys(grid.keys().len()));
        }
        let needs = |key, lacking, cells: Cells| {
            if cells.is_empty() { Err(SetupError::Unserved { key, lacking }) } else { Ok(()) }
        };
        self.goals.iter().try_for_each(|goal| match goal {
            Goal::Collect(color, _) if !colors.includes(color) => {
                Err(SetupError::UnusedColor { place: "collect", color, colors: colors.get() })
            }
            Goal::Score(_) | Goal::Collect(..) | Goal::Pieces => Ok(()),
            Goal::Frost => needs("frost", "frost", grid.frost),
            Goal::Stones => needs("stones", "stones", grid.stones()),
            Goal::Shackles => needs("chains", "shackles", grid.shackled),
            Goal::Keys(_) => needs("keys", "keys", grid.keys()),
            Goal::Moss => needs("moss", "moss", grid.moss),
            Goal::Fuses(_) => needs("fuses", "fuse", grid.fuses.cells()),
            Goal::Guardian => needs("guardian", "guardian", grid.guardian),
        })
    }
}

//! The twists: one of the Journey's blockers is laid on the board, and has to be cleared too.

use crate::rules::variants::every_variant;
use crate::rules::{Cell, Cells, Dice, Goal, Goals, Grid, Piece, Purpose, SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twist {
    Frost,
    Stones,
    Shackles,
    Keys,
}

impl Twist {
    pub(super) const ALL: [Self; 4] = every_variant![Frost, Stones, Shackles, Keys];

    /// Each comes once in a run, in this order.
    pub(super) fn order(seed: u64) -> [Self; 4] {
        let mut twists = Self::ALL;
        Dice::new(seed, Purpose::Twist, 0).shuffle(&mut twists);
        twists
    }

    /// What it asks for, if no special is in its way.
    pub fn goal(self) -> Goal {
        match self {
            Self::Frost => Goal::Frost,
            Self::Stones => Goal::Stones,
            Self::Shackles => Goal::Shackles,
            Self::Keys => Goal::Keys(2 * self.pairs()),
        }
    }

    fn pairs(self) -> u32 {
        match self {
            Self::Frost => 7,
            Self::Stones | Self::Shackles => 4,
            Self::Keys => 1,
        }
    }

    /// The rows that it can come to, from 0 at the top.
    fn rows(self) -> std::ops::Range<u8> {
        match self {
            Self::Frost | Self::Stones | Self::Shackles => 1..SIDE - 1,
            Self::Keys => 3..4,
        }
    }

    /// Lays it on `grid`, mirrored from left to right, and returns the goals that clear it.
    pub(super) fn lay(self, grid: &mut Grid, dice: &mut Dice) -> Goals {
        let rows = self.rows().fold(Cells::NONE, |all, row| all | Cells::row(row));
        let left = (1..SIDE / 2).fold(Cells::NONE, |all, column| all | Cells::column(column));
        let drawn = dice.draw(rows & left, self.pairs());
        let mirror = |cell: Cell| Cell::new(SIDE - 1 - cell.column(), cell.row());
        let cells = drawn | drawn.iter().filter_map(mirror).collect();
        // The player's specials are spared.
        let plain = cells - grid.specials();
        let mut replace_with = |piece| {
            grid.remove(plain);
            plain.iter().for_each(|cell| grid.place(cell, piece));
        };
        let none = Goals::default();
        match self {
            Self::Frost => {
                grid.frost = cells;
                Goals { frost: true, ..none }
            }
            Self::Stones => {
                replace_with(Piece::Stone { hits: 2 });
                Goals { stones: true, ..none }
            }
            Self::Shackles => {
                grid.shackled = plain;
                Goals { shackles: true, ..none }
            }
            Self::Keys => {
                replace_with(Piece::Key);
                Goals { keys: plain.len(), ..none }
            }
        }
    }
}

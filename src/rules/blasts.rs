//! Specials firing, alone and in combinations.

use std::cmp::Reverse;

use super::grid::Mark;
use super::{Cell, Cells, Color, Grid, Move, Piece, Special};

/// One special or combination going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blast {
    pub origin: Cell,
    pub shape: BlastShape,
    pub area: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlastShape {
    Row,
    Column,
    /// A row and a column, and `reach` more on each side of both.
    Cross {
        reach: u8,
    },
    /// The cells up to `reach` steps away, diagonals included.
    Square {
        reach: u8,
    },
    /// Every gem of one colour.
    Color(Color),
    Board,
}

impl BlastShape {
    fn area(self, origin: Cell, grid: &Grid) -> Cells {
        let (row, column) = (Cells::row(origin.row()), Cells::column(origin.column()));
        let grow = |start, reach| (0..reach).fold(start, |area: Cells, _| area.with_surroundings());
        match self {
            Self::Row => row,
            Self::Column => column,
            Self::Cross { reach } => grow(row | column, reach),
            Self::Square { reach } => grow(Cells::of(origin), reach),
            Self::Color(color) => grid.colored(color),
            Self::Board => Cells::ALL,
        }
    }
}

/// What one step has hit so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Strike {
    pub hit: Cells,
    /// Specials that have had their turn, so that each fires once.
    spent: Cells,
}

impl Strike {
    pub fn on(hit: Cells) -> Self {
        Self { hit, spent: Cells::NONE }
    }

    /// The opening blast of a combination. `grid` holds the pair already swapped.
    pub fn combination(grid: &mut Grid, swap: Move, report: &mut impl FnMut(Blast)) -> Self {
        let pair = swap.cells();
        let mut strike = Self { hit: pair, spent: pair };
        let prisms = grid.prisms() & pair;
        let partner = (pair - prisms).first().and_then(|cell| grid.piece(cell));
        let (origin, shape) = match (prisms.first(), partner.and_then(Piece::color)) {
            (Some(prism), Some(color)) => {
                strike.spent = prisms;
                if let Some(Piece::Special(_, special)) = partner {
                    grid.arm(grid.colored(color), special);
                }
                (prism, BlastShape::Color(color))
            }
            (Some(_), None) => {
                strike.spent = Cells::ALL;
                (swap.to(), BlastShape::Board)
            }
            (None, _) => match (grid.bombs() & pair).len() {
                0 => (swap.to(), BlastShape::Cross { reach: 0 }),
                1 => (swap.to(), BlastShape::Cross { reach: 1 }),
                _ => (swap.to(), BlastShape::Square { reach: 2 }),
            },
        };
        strike.add(origin, shape, grid, report);
        strike
    }

    /// Fires every special that is hit, and those that they hit. A chain shields its gem.
    #[inline]
    pub fn spread(&mut self, grid: &Grid, report: &mut impl FnMut(Blast)) {
        let live = grid.specials() - grid.chained;
        while let Some(cell) = ((self.hit & live) - self.spent).first() {
            self.spent |= Cells::of(cell);
            self.add(cell, grid.blast_shape(cell), grid, report);
        }
    }

    fn add(
        &mut self,
        origin: Cell,
        shape: BlastShape,
        grid: &Grid,
        report: &mut impl FnMut(Blast),
    ) {
        let area = shape.area(origin, grid) - grid.holes;
        self.hit |= area;
        report(Blast { origin, shape, area });
    }
}

impl Grid {
    fn blast_shape(&self, special: Cell) -> BlastShape {
        if self.marked(Mark::RowBlaster).contains(special) {
            BlastShape::Row
        } else if self.marked(Mark::ColumnBlaster).contains(special) {
            BlastShape::Column
        } else if self.bombs().contains(special) {
            BlastShape::Square { reach: 1 }
        } else {
            BlastShape::Color(self.most_common_color())
        }
    }

    fn most_common_color(&self) -> Color {
        // `min_by_key` keeps the first of equals, which is the tie-break that the rules ask for.
        let most = Color::ALL.into_iter().min_by_key(|&color| Reverse(self.colored(color).len()));
        most.unwrap_or(Color::Red)
    }

    /// Turns the plain, unchained gems among `gems` into specials of the same family as `like`.
    pub(super) fn arm(&mut self, gems: Cells, like: Special) {
        let plain = gems - self.specials() - self.chained;
        if like == Special::Bomb {
            *self.marked_mut(Mark::Bomb) |= plain;
        } else {
            *self.marked_mut(Mark::RowBlaster) |= plain & Cells::EVEN;
            *self.marked_mut(Mark::ColumnBlaster) |= plain - Cells::EVEN;
        }
    }
}

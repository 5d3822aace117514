//! Specials firing, alone and in combinations.

use std::cmp::Reverse;

use super::ascent::Hand;
use super::grid::Mark;
use super::{Cell, Cells, Charm, Color, Grid, Move, Piece, Special};

/// One special or combination going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    /// Where it starts.
    pub origin: Cell,
    pub(crate) shape: BlastShape,
    /// The cells that it hits.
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
    /// The blast of a special that fires by itself.
    fn of(special: Special) -> Self {
        match special {
            Special::RowBlaster => Self::Row,
            Special::ColumnBlaster => Self::Column,
            Special::Bomb => Self::Square { reach: 1 },
        }
    }

    /// The blast of two specials that are swapped with each other.
    fn of_pair(one: Special, other: Special) -> Self {
        use Special::{Bomb, ColumnBlaster, RowBlaster};
        match (one, other) {
            (RowBlaster | ColumnBlaster, RowBlaster | ColumnBlaster) => Self::Cross { reach: 0 },
            (RowBlaster | ColumnBlaster, Bomb) | (Bomb, RowBlaster | ColumnBlaster) => {
                Self::Cross { reach: 1 }
            }
            (Bomb, Bomb) => Self::Square { reach: 2 },
        }
    }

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
    /// Empty, but in an Ascent.
    pub hand: Hand,
}

impl Strike {
    pub fn on(hit: Cells, hand: Hand) -> Self {
        Self { hit, spent: Cells::NONE, hand }
    }

    /// The opening blast of a combination. `grid` holds the pair already swapped.
    pub fn combination(
        grid: &mut Grid,
        swap: Move,
        hand: Hand,
        report: &mut impl FnMut(Blast),
    ) -> Self {
        let pair = swap.cells();
        let mut strike = Self { hit: pair, spent: pair, hand };
        let prisms = grid.prisms() & pair;
        let special_at =
            |cell| Special::ALL.into_iter().find(|&it| grid.special(it).contains(cell));
        let specials = [swap.from(), swap.to()].map(special_at);
        let partner = (pair - prisms).first().and_then(|cell| grid.piece(cell)?.color());
        let (origin, shape) = match (specials, prisms.first().zip(partner)) {
            ([Some(one), Some(other)], _) => (swap.to(), BlastShape::of_pair(one, other)),
            ([one, other], Some((prism, color))) => {
                strike.spent = prisms;
                if let Some(special) = one.or(other) {
                    grid.arm(grid.colored(color), special);
                }
                (prism, BlastShape::Color(color))
            }
            // Two prisms are the one combination with no coloured gem in it.
            (_, None) => {
                strike.spent = Cells::ALL;
                (swap.to(), BlastShape::Board)
            }
        };
        strike.fire(origin, shape, grid, report);
        strike
    }

    /// Fires every special that is hit, and those that they hit. A shackle shields its gem.
    #[inline]
    pub fn spread(&mut self, grid: &Grid, report: &mut impl FnMut(Blast)) {
        let live = grid.specials() - grid.shackled;
        while let Some(cell) = ((self.hit & live) - self.spent).first() {
            self.spent |= Cells::of(cell);
            if let Some(shape) = grid.blast_shape(cell) {
                self.fire(cell, shape, grid, report);
            }
        }
    }

    /// The blast of a special or a pair, as the charms widen it.
    pub fn fire(
        &mut self,
        origin: Cell,
        shape: BlastShape,
        grid: &Grid,
        report: &mut impl FnMut(Blast),
    ) {
        use BlastShape::{Column, Cross, Row, Square};
        let mut with = |charm| self.hand.acts(charm, true);
        let widened = match shape {
            Row | Column if with(Charm::Compass) => Cross { reach: 0 },
            Cross { reach: 0 } if with(Charm::Compass) => Cross { reach: 1 },
            Cross { reach: 1 } if with(Charm::Keg) => Cross { reach: 2 },
            Square { reach } if with(Charm::Keg) => Square { reach: reach + 1 },
            _ => shape,
        };
        self.add(origin, widened, grid, report);
        if let BlastShape::Color(taken) = shape
            && self.hand.acts(Charm::Lens, true)
        {
            self.add(origin, BlastShape::Color(grid.most_common_but(Some(taken))), grid, report);
        }
    }

    /// Hits just what `shape` covers, and returns that.
    pub fn add(
        &mut self,
        origin: Cell,
        shape: BlastShape,
        grid: &Grid,
        report: &mut impl FnMut(Blast),
    ) -> Cells {
        let area = shape.area(origin, grid) - grid.holes;
        self.hit |= area & (grid.occupied() | grid.closed());
        report(Blast { origin, shape, area });
        area
    }
}

impl Grid {
    /// What the piece in `cell` does when it is hit.
    fn blast_shape(&self, cell: Cell) -> Option<BlastShape> {
        match self.piece(cell)? {
            Piece::Special(_, special) => Some(BlastShape::of(special)),
            Piece::Prism => Some(BlastShape::Color(self.most_common_but(None))),
            Piece::Gem(_) | Piece::Stone { .. } | Piece::Key => None,
        }
    }

    fn most_common_but(&self, taken: Option<Color>) -> Color {
        let others = Color::ALL.into_iter().filter(|&color| Some(color) != taken);
        // `min_by_key` keeps the first of equals, which is the tie-break that the rules ask for.
        let most = others.min_by_key(|&color| Reverse(self.colored(color).len()));
        most.unwrap_or(Color::Red)
    }

    /// Turns the plain, unshackled gems among `gems` into specials of the same family as `like`.
    pub(super) fn arm(&mut self, gems: Cells, like: Special) {
        let plain = gems - self.specials() - self.shackled;
        match like {
            Special::Bomb => *self.marked_mut(Mark::Bomb) |= plain,
            Special::RowBlaster | Special::ColumnBlaster => {
                *self.marked_mut(Mark::RowBlaster) |= plain & Cells::EVEN;
                *self.marked_mut(Mark::ColumnBlaster) |= plain - Cells::EVEN;
            }
        }
    }
}

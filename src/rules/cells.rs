//! A set of cells in one machine word, so that a rule applies to the whole board at once.
//!
//! Bit `n` is the cell at index `n` in reading order. A row is thus a byte, and moving every cell
//! of a set one step is a shift:
//!
//! ```text
//!      a  b  c  d  e  f  g  h
//! 1    0  1  2  3  4  5  6  7                 >> 8
//! 2    8  9 10 11 12 13 14 15           >> 1    ·    << 1
//! ⋮                                           << 8
//! 8   56 57 58 59 60 61 62 63
//! ```

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, SIDE};

/// Any set of the board's cells. It debug-prints as a board.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u64);

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << (SIDE - 1);
const TOP_ROW: u64 = 0xff;
const LAST_ROW_START: usize = Cell::COUNT - SIDE as usize;

impl Cells {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(u64::MAX);
    /// The cells whose row and column add up to an even number.
    pub(crate) const EVEN: Self = Self(0xaa55_aa55_aa55_aa55);
    /// The 4×4 square from `c3` to `f6`.
    pub(crate) const MIDDLE: Self = Self(0x0000_3c3c_3c3c_0000);

    pub(crate) const fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    pub(crate) const fn row(row: u8) -> Self {
        Self(TOP_ROW << (row * SIDE))
    }

    pub(crate) const fn column(column: u8) -> Self {
        Self(LEFT_COLUMN << column)
    }

    /// Whether it has no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    pub(crate) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first cell in reading order.
    pub(crate) fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell::from_index(self.0.trailing_zeros()))
    }

    /// The last cell in reading order.
    pub(crate) fn last(self) -> Option<Cell> {
        self.0.checked_ilog2().map(Cell::from_index)
    }

    /// The set's last cell alone, for a set that has one.
    pub(super) fn only_last(self) -> Self {
        Self(self.0 & 1 << (self.0 | 1).ilog2())
    }

    /// The cell with `skip` others before it in reading order.
    #[inline]
    pub(crate) fn nth(mut self, skip: u32) -> Option<Cell> {
        // A random `skip` is mostly below this, and a loop of a fixed length is never guessed wrong.
        const USUAL: u32 = 12;
        for dropped in 0..skip.max(USUAL) {
            // Subtracting 1 borrows from the lowest set bit, so the `&` drops just that bit.
            self.0 &= self.0.wrapping_sub(u64::from(dropped < skip));
        }
        self.first()
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        Iter(self)
    }

    /// The cells row by row, the lowest row first.
    pub(crate) fn bottom_up(self) -> impl Iterator<Item = Cell> {
        // A row is a byte. Mirroring them is quicker than searching from the top bit down.
        let mirror_back = |cell: Cell| Cell::from_index((cell.index() ^ LAST_ROW_START) as u32);
        Self(self.0.swap_bytes()).iter().map(mirror_back)
    }

    // Each shift drops what would leave the board, which is why runs never wrap.

    pub(crate) const fn left(self) -> Self {
        Self(self.0 >> 1 & !RIGHT_COLUMN)
    }

    pub(crate) const fn right(self) -> Self {
        Self(self.0 << 1 & !LEFT_COLUMN)
    }

    pub(crate) const fn up(self) -> Self {
        self.up_by(1)
    }

    pub(crate) const fn down(self) -> Self {
        self.down_by(1)
    }

    pub(crate) const fn up_by(self, rows: u8) -> Self {
        Self(self.0 >> (rows * SIDE))
    }

    pub(crate) const fn down_by(self, rows: u8) -> Self {
        Self(self.0 << (rows * SIDE))
    }

    /// The set and the cells to its left and right.
    pub(crate) fn widened(self) -> Self {
        self | self.left() | self.right()
    }

    /// The set and the cells directly over and under it.
    pub(crate) fn heightened(self) -> Self {
        self | self.up() | self.down()
    }

    /// The set and every cell that shares a side with it.
    pub(crate) fn with_neighbors(self) -> Self {
        self.widened() | self.heightened()
    }

    /// The set and every cell that shares a side or a corner with it.
    pub(crate) fn with_surroundings(self) -> Self {
        self.widened().heightened()
    }

    /// Every cell that has one of the set somewhere below it.
    ///
    /// Each line doubles the reach. Here is one column on its side, with its top at the left:
    ///
    /// ```text
    /// self   . . . . . . . x
    /// one    . . . . . . x .
    /// two    . . . . . x x .
    /// four   . . . x x x x .
    /// all    x x x x x x x .
    /// ```
    pub(crate) fn above(self) -> Self {
        let one = self.up();
        let two = one | one.up_by(1);
        let four = two | two.up_by(2);
        four | four.up_by(4)
    }

    /// Every cell that has an odd number of the set in it and below it.
    pub(super) fn odd_from_below(self) -> Self {
        let two = self ^ self.up_by(1);
        let four = two ^ two.up_by(2);
        four ^ four.up_by(4)
    }

    /// The lowest cell of the set in each column.
    pub(crate) fn lowest(self) -> Self {
        self - self.above()
    }

    /// With `gap` cells between them in reading order, `first`'s cell and its partner trade places.
    ///
    /// Two equal bits need nothing done, and two that differ are both flipped:
    ///
    /// ```text
    /// self                       . x . x    first is column b, and gap is 1
    /// differs                    . x . .
    /// differs ^ differs << gap   . x x .
    /// result                     . . x x
    /// ```
    pub(super) const fn exchange(self, first: Self, gap: u32) -> Self {
        let differs = (self.0 ^ self.0 >> gap) & first.0;
        Self(self.0 ^ differs ^ differs << gap)
    }
}

/// Eight rows, with `x` for a cell of the set.
impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Self::ALL.iter().try_for_each(|cell| {
            let gap = if cell.column() == 0 { '\n' } else { ' ' };
            write!(f, "{gap}{}", if self.contains(cell) { 'x' } else { '.' })
        })?;
        writeln!(f)
    }
}

#[derive(Clone)]
struct Iter(Cells);

impl Iterator for Iter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::of(cell))
    }
}

impl BitOr for Cells {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitXor for Cells {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Cells {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Cells {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for Cells {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl SubAssign for Cells {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_debug_prints_as_a_board() {
        let picture = format!("{:?}", Cells::row(0) | Cells::column(1));
        assert_eq!(picture, format!("\nx x x x x x x x\n{}", ". x . . . . . .\n".repeat(7)));
    }
}

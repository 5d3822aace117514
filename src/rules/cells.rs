//! A set of cells in one machine word, so that a rule applies to the whole board at once.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, SIDE};

/// Bit `n` is the cell at index `n` in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u64);

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << (SIDE - 1);
const TOP_ROW: u64 = 0xff;
const LAST_ROW_START: usize = Cell::COUNT - SIDE as usize;

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);
    /// The cells whose row and column add up to an even number.
    pub const EVEN: Self = Self(0xaa55_aa55_aa55_aa55);

    pub const fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    pub const fn row(row: u8) -> Self {
        Self(TOP_ROW << (row * SIDE))
    }

    pub const fn column(column: u8) -> Self {
        Self(LEFT_COLUMN << column)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of(cell))
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        (!self.is_empty()).then(|| Cell::from_index(self.0.trailing_zeros()))
    }

    /// The last cell in reading order.
    pub fn last(self) -> Option<Cell> {
        self.0.checked_ilog2().map(Cell::from_index)
    }

    /// The cell with `skip` others before it in reading order.
    pub fn nth(mut self, skip: u32) -> Option<Cell> {
        for _ in 0..skip {
            self.0 &= self.0.wrapping_sub(1);
        }
        self.first()
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        Iter(self)
    }

    /// The cells row by row, the lowest row first.
    pub fn bottom_up(self) -> impl Iterator<Item = Cell> {
        // A row is a byte. Mirroring them is quicker than searching from the top bit down.
        let mirror_back = |cell: Cell| Cell::from_index((cell.index() ^ LAST_ROW_START) as u32);
        Self(self.0.swap_bytes()).iter().map(mirror_back)
    }

    // Each shift drops what would leave the board, which is why runs never wrap.

    pub const fn left(self) -> Self {
        Self(self.0 >> 1 & !RIGHT_COLUMN)
    }

    pub const fn right(self) -> Self {
        Self(self.0 << 1 & !LEFT_COLUMN)
    }

    pub const fn up(self) -> Self {
        self.up_by(1)
    }

    pub const fn down(self) -> Self {
        self.down_by(1)
    }

    pub const fn up_by(self, rows: u8) -> Self {
        Self(self.0 >> (rows * SIDE))
    }

    pub const fn down_by(self, rows: u8) -> Self {
        Self(self.0 << (rows * SIDE))
    }

    /// The set and the cells to its left and right.
    pub fn widened(self) -> Self {
        self | self.left() | self.right()
    }

    /// The set and the cells directly over and under it.
    pub fn heightened(self) -> Self {
        self | self.up() | self.down()
    }

    /// The set and every cell that shares a side with it.
    pub fn with_neighbors(self) -> Self {
        self.widened() | self.heightened()
    }

    /// The set and every cell that shares a side or a corner with it.
    pub fn with_surroundings(self) -> Self {
        self.widened().heightened()
    }

    /// Every cell that has one of the set somewhere below it.
    pub fn above(self) -> Self {
        let one = self.up();
        let two = one | one.up_by(1);
        let four = two | two.up_by(2);
        four | four.up_by(4)
    }

    /// The lowest cell of the set in each column.
    pub fn lowest(self) -> Self {
        self - self.above()
    }

    /// With `gap` cells between them in reading order, `first`'s cell and its partner trade places.
    pub(super) const fn exchange(self, first: Self, gap: u32) -> Self {
        let differs = (self.0 ^ self.0 >> gap) & first.0;
        Self(self.0 ^ differs ^ differs << gap)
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

//! One square of the board, and the four ways out of it.

/// Cells along one side of the board.
pub(crate) const SIDE: u8 = 8;

/// A square of the board, written `a1` (top left) to `h8` (bottom right).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// How many cells the board has.
    pub(crate) const COUNT: usize = (SIDE * SIDE) as usize;

    /// The cell in `column` (from the left) and `row` (from the top), both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < SIDE && row < SIDE { Some(Self(row * SIDE + column)) } else { None }
    }

    /// The cell's column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.0 % SIDE
    }

    /// The cell's row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 / SIDE
    }

    /// The cell at `index` in reading order.
    pub(crate) const fn from_index(index: u32) -> Self {
        Self((index % Self::COUNT as u32) as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn neighbor(self, direction: Direction) -> Option<Self> {
        let (column, row) = (self.column(), self.row());
        match direction {
            Direction::Up => Self::new(column, row.checked_sub(1)?),
            Direction::Down => Self::new(column, row + 1),
            Direction::Left => Self::new(column.checked_sub(1)?, row),
            Direction::Right => Self::new(column + 1, row),
        }
    }
}

/// A way to go on the board, or among buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The way from `from` to `to`, if they share a side.
    pub(crate) fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&way| from.neighbor(way) == Some(to))
    }
}

//! The 8×8 grid, as one set of cells per property.

use super::{Cell, Cells, Color, Move, Piece, SIDE, Special};

/// A property that travels with a piece, other than its colour.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    RowBlaster,
    ColumnBlaster,
    Bomb,
    Prism,
    Stone,
    /// Set beside `Stone` until the first of two hits.
    WholeStone,
    Key,
}

const MARKS: usize = Mark::Key as usize + 1;
const LAYERS: usize = Color::COUNT + MARKS;

impl From<Special> for Mark {
    fn from(special: Special) -> Self {
        match special {
            Special::RowBlaster => Self::RowBlaster,
            Special::ColumnBlaster => Self::ColumnBlaster,
            Special::Bomb => Self::Bomb,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    /// Colours, then marks. In one array, a swap or a fall is one loop that the compiler vectorises.
    pub(super) layers: [Cells; LAYERS],
    pub holes: Cells,
    pub chained: Cells,
    /// At least one layer of frost.
    pub frost: Cells,
    /// Two layers of frost.
    pub thick_frost: Cells,
}

impl Grid {
    pub fn colored(&self, color: Color) -> Cells {
        self.layers[color.index()]
    }

    pub(super) fn marked(&self, mark: Mark) -> Cells {
        self.layers[Color::COUNT + mark as usize]
    }

    pub(super) fn marked_mut(&mut self, mark: Mark) -> &mut Cells {
        &mut self.layers[Color::COUNT + mark as usize]
    }

    /// Every cell that holds a gem with a colour.
    pub fn gems(&self) -> Cells {
        self.layers[..Color::COUNT].iter().fold(Cells::NONE, |all, &layer| all | layer)
    }

    pub fn blasters(&self) -> Cells {
        self.marked(Mark::RowBlaster) | self.marked(Mark::ColumnBlaster)
    }

    pub fn bombs(&self) -> Cells {
        self.marked(Mark::Bomb)
    }

    pub fn prisms(&self) -> Cells {
        self.marked(Mark::Prism)
    }

    /// Blasters, bombs and prisms.
    pub fn specials(&self) -> Cells {
        self.blasters() | self.bombs() | self.prisms()
    }

    pub fn stones(&self) -> Cells {
        self.marked(Mark::Stone)
    }

    pub fn keys(&self) -> Cells {
        self.marked(Mark::Key)
    }

    pub fn occupied(&self) -> Cells {
        self.layers.iter().fold(Cells::NONE, |all, &layer| all | layer)
    }

    /// The pieces that a player can pick up.
    pub fn swappable(&self) -> Cells {
        self.occupied() - self.stones() - self.chained
    }

    /// Where keys leave: the lowest playable cell of each column.
    pub fn exits(&self) -> Cells {
        (!self.holes).lowest()
    }

    pub fn frost_layers(&self, cell: Cell) -> u8 {
        u8::from(self.frost.contains(cell)) + u8::from(self.thick_frost.contains(cell))
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let has = |mark| self.marked(mark).contains(cell);
        if let Some(color) = Color::ALL.into_iter().find(|&it| self.colored(it).contains(cell)) {
            let special = Special::ALL.into_iter().find(|&special| has(special.into()));
            Some(special.map_or(Piece::Gem(color), |special| Piece::Special(color, special)))
        } else if has(Mark::Prism) {
            Some(Piece::Prism)
        } else if has(Mark::Stone) {
            Some(Piece::Stone { hits: 1 + u8::from(has(Mark::WholeStone)) })
        } else {
            has(Mark::Key).then_some(Piece::Key)
        }
    }

    /// Puts `piece` into an empty cell.
    #[inline]
    pub fn place(&mut self, cell: Cell, piece: Piece) {
        let spot = Cells::of(cell);
        if let Some(color) = piece.color() {
            self.layers[color.index()] |= spot;
        }
        match piece {
            Piece::Gem(_) => {}
            Piece::Special(_, special) => *self.marked_mut(special.into()) |= spot,
            Piece::Prism => *self.marked_mut(Mark::Prism) |= spot,
            Piece::Key => *self.marked_mut(Mark::Key) |= spot,
            Piece::Stone { hits } => {
                *self.marked_mut(Mark::Stone) |= spot;
                if hits > 1 {
                    *self.marked_mut(Mark::WholeStone) |= spot;
                }
            }
        }
    }

    pub fn remove(&mut self, cells: Cells) {
        for layer in &mut self.layers {
            *layer -= cells;
        }
    }

    pub(super) fn swap(&mut self, swap: Move) {
        let first = Cells::of(swap.from().min(swap.to()));
        let gap = if swap.from().row() == swap.to().row() { 1 } else { SIDE.into() };
        for layer in &mut self.layers {
            *layer = layer.exchange(first, gap);
        }
    }
}

//! The 8×8 grid, as one set of cells per property.
//!
//! A piece is the layers that hold its cell. This row is a red gem, a blue bomb and a red gem:
//!
//! ```text
//! red   x . x
//! blue  . x .
//! bomb  . x .
//! ```

use super::variants::every_variant;
use super::{Cell, Cells, Color, Conveyors, Fuses, Move, Piece, SIDE, Special};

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

impl Mark {
    const ALL: [Self; 7] =
        every_variant![RowBlaster, ColumnBlaster, Bomb, Prism, Stone, WholeStone, Key];

    /// The piece that has this mark, given what its colour and earlier marks made of it.
    fn applied_to(self, piece: Option<Piece>) -> Option<Piece> {
        let special = |special| Some(Piece::Special(piece?.color()?, special));
        match self {
            Self::RowBlaster => special(Special::RowBlaster),
            Self::ColumnBlaster => special(Special::ColumnBlaster),
            Self::Bomb => special(Special::Bomb),
            Self::Prism => Some(Piece::Prism),
            Self::Stone => Some(Piece::Stone { hits: 1 }),
            Self::WholeStone => Some(Piece::Stone { hits: 2 }),
            Self::Key => Some(Piece::Key),
        }
    }
}

const LAYERS: usize = Color::COUNT + Mark::ALL.len();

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
    pub shackled: Cells,
    /// At least one layer of frost.
    pub frost: Cells,
    /// Two layers of frost.
    pub thick_frost: Cells,
    pub moss: Cells,
    pub guardian: Cells,
    /// How many more hits fell the guardian.
    pub guardian_hits: u8,
    pub conveyors: Conveyors,
    pub fuses: Fuses,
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

    /// Every piece but the plain gems.
    pub(super) fn marked_at_all(&self) -> Cells {
        self.layers[Color::COUNT..].iter().fold(Cells::NONE, |all, &layer| all | layer)
    }

    /// The gems that are this kind of special.
    pub fn special(&self, special: Special) -> Cells {
        self.marked(special.into())
    }

    pub fn prisms(&self) -> Cells {
        self.marked(Mark::Prism)
    }

    /// Blasters, bombs and prisms.
    pub fn specials(&self) -> Cells {
        Special::ALL.into_iter().fold(self.prisms(), |all, special| all | self.special(special))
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
        self.occupied() - self.stones() - self.shackled
    }

    /// The cells that can hold no piece.
    #[inline]
    pub fn closed(&self) -> Cells {
        self.holes | self.moss | self.guardian
    }

    /// The cells that pieces fall past.
    #[inline]
    pub fn fixed(&self) -> Cells {
        self.closed() | self.shackled
    }

    /// The cells with nothing in them, which a game at rest has only if it is a puzzle.
    pub fn empty(&self) -> Cells {
        !(self.occupied() | self.closed())
    }

    /// Where keys leave: the lowest playable cell of each column.
    pub fn exits(&self) -> Cells {
        (!self.holes).lowest()
    }

    pub fn frost_layers(&self, cell: Cell) -> u8 {
        u8::from(self.frost.contains(cell)) + u8::from(self.thick_frost.contains(cell))
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let gem = Color::ALL.into_iter().find(|&it| self.colored(it).contains(cell));
        let marks = Mark::ALL.into_iter().filter(|&mark| self.marked(mark).contains(cell));
        marks.fold(gem.map(Piece::Gem), |piece, mark| mark.applied_to(piece))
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

    #[inline(always)]
    pub(crate) fn swap(&mut self, swap: Move) {
        let first = Cells::of(swap.from().min(swap.to()));
        let gap = if swap.from().row() == swap.to().row() { 1 } else { SIDE.into() };
        for layer in &mut self.layers {
            *layer = layer.exchange(first, gap);
        }
        if !self.fuses.cells().is_empty() {
            self.fuses.swap(swap);
        }
    }
}

/// A grid's pieces in less than half of its room, for a search that keeps millions. Each cell has
/// its colour as a number in the first three sets, and its marks as one in the other three.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PackedGrid([[Cells; 3]; 2]);

impl Grid {
    pub fn packed(&self) -> PackedGrid {
        let mut layers = self.layers;
        // A whole stone is the one piece with two marks.
        layers[Color::COUNT + Mark::Stone as usize] -= self.marked(Mark::WholeStone);
        let (colors, marks) = layers.split_at(Color::COUNT);
        PackedGrid([colors, marks].map(|layers| {
            std::array::from_fn(|bit| {
                let with_bit = (1..).zip(layers).filter(|(number, _)| number >> bit & 1 == 1);
                with_bit.fold(Cells::NONE, |all, (_, &layer)| all | layer)
            })
        }))
    }

    /// This board, with the pieces of `packed` in place of its own.
    pub fn with_pieces(mut self, PackedGrid(packed): PackedGrid) -> Self {
        for (layers, bits) in self.layers.chunks_mut(Color::COUNT).zip(packed) {
            for (number, layer) in (1..).zip(layers) {
                let agrees =
                    |bit: usize| if number >> bit & 1 == 1 { bits[bit] } else { !bits[bit] };
                *layer = agrees(0) & agrees(1) & agrees(2);
            }
        }
        let whole = self.marked(Mark::WholeStone);
        *self.marked_mut(Mark::Stone) |= whole;
        self
    }
}

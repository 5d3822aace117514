//! What each brush does to a cell of a draft's board.

use crate::rules::{
    Cell, Cells, Color, Direction, Fuse, Guardian, Mode, Piece, SIDE, Special, Template,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Gem(Color),
    /// A gem that the deal chooses. Unlike the eraser, it leaves the floor alone.
    AnyGem,
    /// In the colour of the gem that is there, or else in the pen's.
    Special(Special),
    Prism,
    Stone {
        hits: u8,
    },
    Key,
    Hole,
    Frost {
        layers: u8,
    },
    Shackle,
    Moss,
    Fuse,
    Guardian,
    Conveyor(Direction),
    Erase,
}

impl Brush {
    /// Those that a board of `mode` can take, in the palette's order.
    pub fn all_for(mode: Mode) -> impl Iterator<Item = Self> {
        use Brush::*;
        let in_any = [Prism, Stone { hits: 1 }, Stone { hits: 2 }, Hole, Erase];
        let in_levels =
            [AnyGem, Key, Frost { layers: 1 }, Frost { layers: 2 }, Shackle, Moss, Fuse, Guardian];
        let in_levels = in_levels.into_iter().chain(Direction::ALL.map(Conveyor));
        (Color::ALL.map(Gem).into_iter().chain(crate::rules::Special::ALL.map(Special)))
            .chain(in_any)
            .chain(in_levels.filter(move |_| mode == Mode::Journey))
    }

    fn mirrored(self) -> Option<Self> {
        match self {
            // A level has only one.
            Self::Guardian => None,
            Self::Conveyor(way @ (Direction::Left | Direction::Right)) => {
                Some(Self::Conveyor(way.opposite()))
            }
            _ => Some(self),
        }
    }
}

/// A brush, and all else that decides what it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pen {
    pub brush: Brush,
    /// That of the gem brush which was last taken.
    pub color: Color,
    pub fuse_length: u8,
    /// Whether it paints the board's other half too.
    pub mirrors: bool,
}

impl Default for Pen {
    fn default() -> Self {
        let (color, fuse_length) = (Color::Red, Fuse::USUAL_LENGTH);
        Self { brush: Brush::Gem(color), color, fuse_length, mirrors: false }
    }
}

impl Pen {
    pub fn with_brush(self, brush: Brush) -> Self {
        Self {
            brush,
            color: if let Brush::Gem(color) = brush { color } else { self.color },
            ..self
        }
    }

    /// Paints `cell`. A conveyor that is dragged there `from` a neighbour runs the way of the drag.
    pub(super) fn paint(self, board: &mut Template, mode: Mode, cell: Cell, from: Option<Cell>) {
        let drag = from.and_then(|from| Some((from, Direction::between(from, cell)?)));
        if let (Brush::Conveyor(_), Some((from, way))) = (self.brush, drag) {
            let turned = self.with_brush(Brush::Conveyor(way));
            turned.paint(board, mode, from, None);
            // A belt that it runs into keeps its way, so that a loop closes.
            if board.grid.conveyors.at(cell).is_none_or(|it| it == way.opposite()) {
                turned.paint(board, mode, cell, None);
            }
            return;
        }
        let twin = Cell::new(SIDE - 1 - cell.column(), cell.row()).filter(|_| self.mirrors);
        if let Some((twin, brush)) = twin.zip(self.brush.mirrored()) {
            Self { brush, ..self }.dab(board, twin);
        }
        self.dab(board, cell);
        // What is left vacant is dealt in a level, and stays empty in a puzzle.
        board.blanks = if mode == Mode::Puzzle { Cells::NONE } else { board.grid.empty() };
    }

    fn dab(self, board: &mut Template, cell: Cell) {
        let (spot, there) = (Cells::of(cell), board.grid.piece(cell));
        let color = there.and_then(Piece::color);
        let holds_gem = color.is_some() || board.grid.empty().contains(cell);
        match self.brush {
            Brush::Gem(color) => put(board, cell, Some(Piece::Gem(color))),
            Brush::AnyGem => put(board, cell, None),
            Brush::Special(it) => {
                put(board, cell, Some(Piece::Special(color.unwrap_or(self.color), it)))
            }
            Brush::Prism => put(board, cell, Some(Piece::Prism)),
            Brush::Stone { hits } => put(board, cell, Some(Piece::Stone { hits })),
            Brush::Key => put(board, cell, Some(Piece::Key)),
            Brush::Erase => erase(board, cell),
            Brush::Hole => {
                erase(board, cell);
                board.grid.holes |= spot;
            }
            Brush::Frost { layers } => {
                board.grid.holes -= spot;
                board.grid.frost |= spot;
                board.grid.thick_frost -= spot;
                board.grid.thick_frost |= if layers > 1 { spot } else { Cells::NONE };
            }
            Brush::Shackle => {
                if !holds_gem {
                    put(board, cell, None);
                }
                board.grid.conveyors.set(cell, None);
                board.grid.shackled |= spot;
            }
            Brush::Moss => {
                close(board, cell);
                board.grid.moss |= spot;
            }
            Brush::Fuse => {
                let shackle = board.grid.shackled & spot;
                put(board, cell, color.map(Piece::Gem));
                board.grid.shackled |= shackle;
                board.grid.fuses.light(Fuse { cell, left: self.fuse_length });
            }
            Brush::Guardian => {
                let corner = Cell::new(cell.column().min(SIDE - 2), cell.row().min(SIDE - 2));
                let square = Guardian::cells_from(corner.unwrap_or(cell));
                square.iter().for_each(|it| close(board, it));
                board.grid.guardian = square;
            }
            Brush::Conveyor(way) => {
                if board.grid.closed().contains(cell) {
                    put(board, cell, None);
                }
                board.grid.shackled -= spot;
                board.grid.conveyors.set(cell, Some(way));
            }
        }
    }
}

/// Replaces whatever stands in `cell`, and leaves the floor. A guardian goes as a whole.
fn put(board: &mut Template, cell: Cell, piece: Option<Piece>) {
    let (grid, spot) = (&mut board.grid, Cells::of(cell));
    if grid.guardian.contains(cell) {
        grid.guardian = Cells::NONE;
    }
    grid.remove(spot);
    grid.fuses.put_out(spot);
    for cells in [&mut grid.holes, &mut grid.moss, &mut grid.shackled] {
        *cells -= spot;
    }
    piece.into_iter().for_each(|piece| grid.place(cell, piece));
}

/// Makes room for something that no conveyor can carry.
fn close(board: &mut Template, cell: Cell) {
    put(board, cell, None);
    board.grid.conveyors.set(cell, None);
}

fn erase(board: &mut Template, cell: Cell) {
    close(board, cell);
    board.grid.frost -= Cells::of(cell);
    board.grid.thick_frost -= Cells::of(cell);
}

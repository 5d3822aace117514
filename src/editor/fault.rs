//! Why a draft cannot be played, and the cells that are to blame.

use crate::rules::{Cells, Setup, SetupError};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub cause: SetupError,
    pub cells: Cells,
}

impl Fault {
    pub fn of(setup: &Setup) -> Option<Self> {
        use SetupError::*;
        let (cause, board) = (setup.check().err()?, &setup.board);
        let grid = &board.grid;
        let cells = match cause {
            Run(_) => grid.matched(setup.colors),
            UnusedColor { color, .. } => grid.colored(color),
            Undealable => board.blanks & grid.gems().with_neighbors(),
            NoRoomForRun | NoRoomForMove => !(grid.closed() | grid.stones()),
            KeyAtExit(_) => grid.keys() & grid.exits(),
            SpareKeys(_) => grid.keys(),
            GuardianShape(_) => grid.guardian,
            Floating(_) => grid.occupied() & board.empty().above(),
            ConveyorsMerge(cell) => grid.conveyors.before(cell).chain([cell]).collect(),
            ForeignToken { cell, .. }
            | LoneConveyor(cell)
            | FixedOnConveyor(cell)
            | BlankInPuzzle(cell) => Cells::of(cell),
            FixedColors(..) | MoveLimit(_) | NoGoal | StarOrder | Unserved { .. } | NoPiece => {
                Cells::NONE
            }
        };
        Some(Self { cause, cells })
    }
}

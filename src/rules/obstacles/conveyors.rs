//! Conveyors, which carry their pieces one cell along after each move.

use crate::rules::{Cell, Cells, Direction, Grid, Hop, SetupError};

/// The cells that point each way, in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Conveyors([Cells; 4]);

impl Conveyors {
    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn at(&self, cell: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.0[way as usize].contains(cell))
    }

    pub fn set(&mut self, cell: Cell, way: Option<Direction>) {
        self.0.iter_mut().for_each(|cells| *cells -= Cells::of(cell));
        way.into_iter().for_each(|way| self.0[way as usize] |= Cells::of(cell));
    }

    /// The conveyor that the one in `cell` points at. The end of a belt has none.
    pub fn after(&self, cell: Cell) -> Option<Cell> {
        cell.neighbor(self.at(cell)?).filter(|&next| self.cells().contains(next))
    }

    /// The conveyors that point at `cell`.
    pub fn before(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| {
            cell.neighbor(way.opposite()).filter(|&it| self.0[way as usize].contains(it))
        })
    }

    /// Where each carried piece goes. The one at the end of a belt comes back at its start.
    pub fn hops(&self) -> impl Iterator<Item = Hop> {
        let start = |end| std::iter::successors(Some(end), |&it| self.before(it).next()).last();
        (self.cells().iter()).filter_map(move |from| {
            Some(Hop { from, to: self.after(from).or_else(|| start(from))? })
        })
    }
}

impl Grid {
    pub(super) fn carry(&mut self) {
        let (lifted, conveyors) = (self.layers, self.conveyors);
        self.remove(conveyors.cells());
        for Hop { from, to } in conveyors.hops() {
            for (layer, lifted) in self.layers.iter_mut().zip(lifted) {
                *layer |= if lifted.contains(from) { Cells::of(to) } else { Cells::NONE };
            }
        }
        self.fuses.follow(conveyors.hops());
    }

    pub(in crate::rules) fn check_conveyors(&self) -> Result<(), SetupError> {
        let conveyors = &self.conveyors;
        conveyors.cells().iter().try_for_each(|cell| match conveyors.before(cell).count() {
            _ if self.fixed().contains(cell) => Err(SetupError::FixedOnConveyor(cell)),
            0 if conveyors.after(cell).is_none() => Err(SetupError::LoneConveyor(cell)),
            2.. => Err(SetupError::ConveyorsMerge(cell)),
            _ => Ok(()),
        })
    }
}

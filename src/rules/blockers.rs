//! What a step's hits do to chains, stones, keys and frost.

use super::grid::Mark;
use super::{Cells, Grid};

/// The outcome of a step's hits, cell by cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Damage {
    /// Everything that leaves the board and scores: gems, broken stones and delivered keys.
    pub cleared: Cells,
    pub unchained: Cells,
    /// Stones that took a hit, whether or not it broke them.
    pub struck_stones: Cells,
    pub thawed: Cells,
    pub delivered: Cells,
}

impl Grid {
    /// Keys that have reached the bottom, and leave in the next step.
    pub(super) fn arrived_keys(&self) -> Cells {
        if self.keys().is_empty() { Cells::NONE } else { self.keys() & self.exits() }
    }

    /// Wears down the blockers that `hit` reaches. The caller removes what is cleared.
    ///
    /// `made` is where new specials appear: a gem there is replaced even if it was chained.
    pub(super) fn absorb(&mut self, hit: Cells, made: Cells) -> Damage {
        let unchained = hit & self.chained;
        let gems = (hit - self.chained - self.stones() - self.keys()) | made;
        let struck_stones = (hit | gems.with_neighbors()) & self.stones();
        let broken = struck_stones - self.marked(Mark::WholeStone);
        let delivered = self.arrived_keys();
        let cleared = gems | broken | delivered;
        let thawed = cleared & self.frost;

        self.chained -= unchained;
        *self.marked_mut(Mark::WholeStone) -= struck_stones;
        self.frost -= thawed - self.thick_frost;
        self.thick_frost -= thawed;
        Damage { cleared, unchained, struck_stones, thawed, delivered }
    }

    pub(crate) fn frost_left(&self) -> u32 {
        self.frost.len() + self.thick_frost.len()
    }

    pub(crate) fn stone_hits_left(&self) -> u32 {
        self.stones().len() + self.marked(Mark::WholeStone).len()
    }
}

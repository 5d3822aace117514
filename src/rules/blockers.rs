//! What a step's hits do to shackles, stones, keys and frost.

use super::grid::Mark;
use super::{Cells, Grid};

/// The outcome of a step's hits, cell by cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// Everything that leaves the board and scores: gems, broken stones and delivered keys.
    pub cleared: Cells,
    /// Gems that were freed.
    pub unshackled: Cells,
    /// Stones that took a hit, whether or not it broke them.
    pub struck_stones: Cells,
    /// Cells that lost a layer of frost.
    pub thawed: Cells,
    /// Keys that left the board.
    pub delivered: Cells,
}

impl Grid {
    /// Keys that have reached the bottom, and leave in the next step.
    pub(super) fn arrived_keys(&self) -> Cells {
        if self.keys().is_empty() { Cells::NONE } else { self.keys() & self.exits() }
    }

    /// Wears down the blockers that `hit` reaches. The caller removes what is cleared.
    ///
    /// `made` is where new specials appear: a gem there is replaced even if it was shackled.
    #[inline]
    pub(super) fn absorb(&mut self, hit: Cells, made: Cells) -> Damage {
        let unshackled = hit & self.shackled;
        let gems = (hit - self.shackled - self.stones() - self.keys()) | made;
        let struck_stones = (hit | gems.with_neighbors()) & self.stones();
        let broken = struck_stones - self.marked(Mark::WholeStone);
        let delivered = self.arrived_keys();
        let cleared = gems | broken | delivered;
        let thawed = cleared & self.frost;

        self.shackled -= unshackled;
        *self.marked_mut(Mark::WholeStone) -= struck_stones;
        self.frost -= thawed - self.thick_frost;
        self.thick_frost -= thawed;
        Damage { cleared, unshackled, struck_stones, thawed, delivered }
    }

    pub(crate) fn frost_left(&self) -> u32 {
        self.frost.len() + self.thick_frost.len()
    }

    pub(crate) fn stone_hits_left(&self) -> u32 {
        self.stones().len() + self.marked(Mark::WholeStone).len()
    }
}

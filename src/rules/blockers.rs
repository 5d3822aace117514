//! What a step's hits do to the obstacles.

use super::grid::Mark;
use super::{Cells, Grid};

/// The outcome of a step's hits, cell by cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// Everything that leaves the board and scores: gems, broken stones, delivered keys, moss and a
    /// fallen guardian.
    pub cleared: Cells,
    /// Gems that were freed.
    pub unshackled: Cells,
    /// Stones that took a hit, whether or not it broke them.
    pub struck_stones: Cells,
    /// Cells that lost a layer of frost.
    pub thawed: Cells,
    /// Keys that left the board.
    pub delivered: Cells,
    /// Moss that was cleared.
    pub mown: Cells,
    /// Gems that took their fuses with them.
    pub defused: Cells,
    /// The guardian's cells that took a hit.
    pub struck_guardian: Cells,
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
        let gems = (hit - self.fixed() - self.stones() - self.keys()) | made;
        let touched = hit | gems.with_neighbors();
        let struck_stones = touched & self.stones();
        let (mown, struck_guardian) = (touched & self.moss, touched & self.guardian);
        let defused = gems & self.fuses.cells();
        let broken = struck_stones - self.marked(Mark::WholeStone);
        let delivered = self.arrived_keys();
        let cleared = gems | broken | delivered | mown | self.wound_guardian(struck_guardian);
        let thawed = cleared & self.frost;

        self.shackled -= unshackled;
        *self.marked_mut(Mark::WholeStone) -= struck_stones;
        self.frost -= thawed - self.thick_frost;
        self.thick_frost -= thawed;
        self.moss -= mown;
        if !defused.is_empty() {
            self.fuses.put_out(defused);
        }
        Damage {
            cleared,
            unshackled,
            struck_stones,
            thawed,
            delivered,
            mown,
            defused,
            struck_guardian,
        }
    }

    pub(crate) fn frost_left(&self) -> u32 {
        self.frost.len() + self.thick_frost.len()
    }

    pub(crate) fn stone_hits_left(&self) -> u32 {
        self.stones().len() + self.marked(Mark::WholeStone).len()
    }
}

//! Chain scoring: each step of a cascade scores one more multiple than the step before it.

use super::{Game, Phase};

const POINTS_PER_CELL: u64 = 10;

/// What a step has earned so far. It becomes points in the step's last part, the scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Earnings {
    pub cleared_cells: u32,
    /// The finale's extra points, which the chain does not multiply.
    pub bonus: u64,
}

/// What a step scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// The multiplier that was applied: 1 for the swap's own step.
    pub chain: u32,
    /// What was added to the score.
    pub points: u64,
}

impl Game {
    /// Multiplies the step's cleared cells by the chain, adds that to the score, and raises the
    /// chain for the next step.
    #[inline]
    pub(crate) fn add_points(&mut self) -> Scoring {
        let scoring = self.scoring_due();
        self.score = self.score.saturating_add(scoring.points);
        self.pending.earnings = Earnings::default();
        self.tally.longest_chain = self.tally.longest_chain.max(self.chain);
        self.chain += 1;
        self.phase = Phase::Match;
        scoring
    }

    /// What [`Self::add_points`] is going to add for the cells that have just cleared.
    #[inline]
    pub(crate) fn scoring_due(&self) -> Scoring {
        let Earnings { cleared_cells, bonus } = self.pending.earnings;
        Scoring { chain: self.chain, points: self.points_for(cleared_cells) + bonus }
    }

    /// What so many cells are worth in this step.
    #[inline]
    pub(crate) fn points_for(&self, cells: u32) -> u64 {
        u64::from(cells) * POINTS_PER_CELL * u64::from(self.chain)
    }

    /// The extra points of this step, if it is one of the finale's.
    pub(crate) fn finale_bonus(&self) -> Option<u64> {
        Some(self.pending.earnings.bonus).filter(|&bonus| bonus > 0)
    }
}

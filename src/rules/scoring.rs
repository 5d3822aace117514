//! Chain scoring: each step of a cascade scores one more multiple than the step before it.

use super::{Game, Phase};

pub(super) const POINTS_PER_CELL: u64 = 10;

/// What a step has earned so far. It becomes points in the step's last part, the scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Earnings {
    pub cleared_cells: u32,
    /// In an Ascent, what those cells come to with the bonuses and the charms.
    pub reckoned: Option<u64>,
    /// The finale's extra points, which the chain does not multiply.
    pub bonus: u64,
    pub is_finale: bool,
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
        self.count_feats();
        self.pending.earnings = Earnings::default();
        self.chain += 1;
        self.phase = Phase::Match;
        scoring
    }

    /// What [`Self::add_points`] is going to add for the cells that have just cleared.
    #[inline]
    pub(crate) fn scoring_due(&self) -> Scoring {
        let Earnings { cleared_cells, reckoned, bonus, .. } = self.pending.earnings;
        let points = reckoned.unwrap_or(self.points_for(cleared_cells));
        Scoring { chain: self.chain, points: points.saturating_add(bonus) }
    }

    #[inline]
    fn count_feats(&mut self) {
        let (tally, cleared) = (&mut self.tally, self.pending.earnings.cleared_cells);
        tally.feats.gems += u64::from(cleared);
        if !tally.is_in_finale() {
            tally.cleared_by_move += cleared;
            tally.feats.biggest_move = tally.feats.biggest_move.max(tally.cleared_by_move);
            tally.feats.longest_chain = tally.feats.longest_chain.max(self.chain);
        }
    }

    /// What so many cells are worth in this step, with no charm.
    #[inline]
    pub(crate) fn points_for(&self, cells: u32) -> u64 {
        u64::from(cells) * POINTS_PER_CELL * u64::from(self.chain)
    }
}

//! Judges played moves by what could be known when they were made.

use rayon::prelude::*;

use super::search::{Appraisal, appraise, best};
use super::{Advice, Reason};
use crate::rules::{Game, Move, Outlook, Turn};

/// One move, beside the coach's.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub before: Game,
    pub played: Move,
    /// What the move really scored.
    pub points: u64,
    /// What it scores on average, over unknown refills.
    pub expected_points: f64,
    /// `expected_points`, plus how much better than the average move it leaves the board.
    pub expected: f64,
    pub best: Advice,
    pub best_expected: f64,
}

impl Verdict {
    fn of(Turn { before, swap: played, points }: Turn) -> Option<Self> {
        let outlook = Outlook::of(&before);
        let appraisals = appraise(outlook);
        let find = |swap| appraisals.iter().find(|appraisal| appraisal.swap == swap);
        let own = find(played).or_else(|| find(played.reversed()))?;
        // The played move keeps its place against an equal, and against itself picked backwards.
        let best = best(&appraisals).filter(|best| best.worth > own.worth);
        let best_swap = best.map_or(played, |best| best.swap);

        let leftover = |appraisal: &Appraisal| appraisal.worth - appraisal.points;
        let usual_leftover = appraisals.iter().map(leftover).sum::<f64>() / appraisals.len() as f64;
        let expected = |appraisal: &Appraisal| (appraisal.worth - usual_leftover).max(0.0);
        Some(Self {
            played,
            points,
            expected_points: own.points,
            expected: expected(own),
            best: Advice { swap: best_swap, reason: Reason::of(outlook, best_swap) },
            best_expected: expected(best.unwrap_or(own)),
            before,
        })
    }

    /// The move's place in the game, from 1.
    pub fn number(&self) -> usize {
        self.before.tally().moves as usize + 1
    }

    /// What the coach's move was expected to gain over this one.
    pub fn cost(&self) -> f64 {
        self.best_expected - self.expected
    }
}

/// A running summary of verdicts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub points: u64,
    pub expected_points: f64,
    expected: f64,
    best_expected: f64,
    /// The worst moves, the worst first.
    pub costliest: Vec<Verdict>,
}

impl Review {
    const COSTLIEST: usize = 3;

    /// Judges `turns` on every core, and adds them to the summary.
    pub fn judge(&mut self, turns: Vec<Turn>) -> Vec<Verdict> {
        let verdicts: Vec<_> = turns.into_par_iter().filter_map(Verdict::of).collect();
        for verdict in &verdicts {
            self.points += verdict.points;
            self.expected_points += verdict.expected_points;
            self.expected += verdict.expected;
            self.best_expected += verdict.best_expected;
            if verdict.cost() >= 1.0 {
                let place = self.costliest.partition_point(|worse| worse.cost() >= verdict.cost());
                self.costliest.insert(place, verdict.clone());
                self.costliest.truncate(Self::COSTLIEST);
            }
        }
        verdicts
    }

    /// The played moves' value as a percentage of the coach's.
    pub fn accuracy(&self) -> u32 {
        if self.best_expected > 0.0 {
            (100.0 * self.expected / self.best_expected).round() as u32
        } else {
            100
        }
    }

    /// By how many percent the points beat their expectation.
    pub fn luck(&self) -> i32 {
        if self.expected_points > 0.0 {
            (100.0 * (self.points as f64 / self.expected_points - 1.0)).round() as i32
        } else {
            0
        }
    }
}

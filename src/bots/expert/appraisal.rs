//! What a move has come to in its futures so far.

use super::measure::Trial;
use crate::rules::Move;

#[derive(Clone, Debug)]
pub(crate) struct Appraisal {
    pub swap: Move,
    /// One for each future, in their order.
    values: Vec<f32>,
    points: f64,
    wins: u32,
    /// The least that the move itself has scored.
    pub fewest_points: u64,
}

/// By how much one move beats another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Gap {
    pub mean: f64,
    /// The standard error of `mean`.
    pub error: f64,
}

impl Appraisal {
    pub(super) fn new(swap: Move) -> Self {
        Self { swap, values: Vec::new(), points: 0.0, wins: 0, fewest_points: u64::MAX }
    }

    pub(super) fn add(&mut self, trial: Trial) {
        self.values.push(trial.value);
        self.points += trial.points as f64;
        self.wins += u32::from(trial.is_won);
        self.fewest_points = self.fewest_points.min(trial.points);
    }

    pub fn futures(&self) -> usize {
        self.values.len()
    }

    /// What the move and its own cascade score on average.
    pub fn points(&self) -> f64 {
        self.points / self.futures() as f64
    }

    pub fn win_chance(&self) -> f64 {
        f64::from(self.wins) / self.futures() as f64
    }

    /// In value, over the futures that both have met.
    pub fn lead_over(&self, other: &Self) -> Gap {
        let leads =
            self.values.iter().zip(&other.values).map(|(own, other)| f64::from(own - other));
        let count = leads.len() as f64;
        let mean = leads.clone().sum::<f64>() / count;
        let variance =
            leads.map(|lead| (lead - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        Gap { mean, error: (variance / count).sqrt() }
    }
}

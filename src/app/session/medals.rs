//! The medals of Timed. They follow from the score alone, so no rule or save knows them.

use crate::app::art::Medal;
use crate::rules::{Mode, Setup};

/// The score that wins each medal, from bronze up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Medals([u64; 3]);

impl Medals {
    /// Bronze is about what 25 random moves score, silver 35 greedy ones, and gold 60.
    pub fn of(setup: &Setup) -> Option<Self> {
        (setup.mode == Mode::Timed).then_some(Self(match setup.colors.get() {
            ..=4 => [12_000, 30_000, 50_000],
            5 => [4_000, 8_000, 14_000],
            6 => [2_000, 4_000, 6_500],
            7.. => [1_500, 2_500, 4_500],
        }))
    }

    pub fn mark(self, medal: Medal) -> u64 {
        self.0[medal as usize]
    }

    /// The best that `score` wins.
    pub fn won(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&it| self.mark(it) <= score)
    }

    /// The least that `score` does not win.
    pub fn next(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&it| self.mark(it) > score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_medal_is_won_at_its_mark_and_not_a_point_sooner() {
        let medals = Medals([10, 20, 30]);
        let at = |score| (medals.won(score), medals.next(score));
        assert_eq!(at(9), (None, Some(Medal::Bronze)));
        assert_eq!(at(10), (Some(Medal::Bronze), Some(Medal::Silver)));
        assert_eq!(at(29), (Some(Medal::Silver), Some(Medal::Gold)));
        assert_eq!(at(30), (Some(Medal::Gold), None));
    }
}

//! The medals of Timed and the Daily.

use serde::{Deserialize, Serialize};

use crate::bots::{Bot, percentile, scores_on_deal};
use crate::rules::{Game, Mode, Setup, every_variant};

/// How often each bot plays a Daily's gems.
const TRIES: u64 = 64;
/// A Daily's marks are whole multiples of this.
const ROUND: u64 = 50;

/// Also a badge's grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = every_variant![Bronze, Silver, Gold];
}

/// The figure that wins each medal, from bronze up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Medals(pub [u64; 3]);

impl Medals {
    /// For a Daily, this takes a few milliseconds.
    pub fn of(setup: &Setup) -> Option<Self> {
        match setup.mode {
            // Bronze is about what 25 random moves score, silver 35 greedy ones, and gold 60.
            Mode::Timed => Some(Self(match setup.colors.get() {
                ..=4 => [12_000, 30_000, 50_000],
                5 => [4_000, 8_000, 14_000],
                6 => [2_000, 4_000, 6_500],
                7.. => [1_500, 2_500, 4_500],
            })),
            Mode::Daily => setup.start().ok().map(|deal| Self::of_daily(&deal)),
            Mode::Classic | Mode::Zen | Mode::Journey | Mode::Ascent | Mode::Puzzle => None,
        }
    }

    /// Random moves win bronze three times in four. Greedy ones win silver half of the time, and
    /// gold once in ten.
    fn of_daily(deal: &Game) -> Self {
        let [random, greedy] = [Bot::Random, Bot::Greedy].map(|it| scores_on_deal(it, deal, TRIES));
        let rounded = |score: u64| (score - score % ROUND).max(ROUND);
        // A bot can be lucky or unlucky on every try, since all of them meet the same gems.
        let well_above = |mark: u64| (mark + mark / 4).next_multiple_of(ROUND);
        let bronze = rounded(percentile(&random, 25));
        let silver = rounded(percentile(&greedy, 50)).max(well_above(bronze));
        Self([bronze, silver, rounded(percentile(&greedy, 90)).max(well_above(silver))])
    }

    pub fn mark(self, medal: Medal) -> u64 {
        self.0[medal as usize]
    }

    /// The best that `score` wins.
    pub fn won(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&it| self.mark(it) <= score)
    }

    /// How far `score` has come toward `medal` from the one before it, from 0 to 1.
    pub fn way_to(self, medal: Medal, score: u64) -> f32 {
        let to = self.mark(medal);
        let from = self.won(to.saturating_sub(1)).map_or(0, |it| self.mark(it));
        (score.clamp(from, to) - from) as f32 / (to - from).max(1) as f32
    }

    /// The least that `score` does not win.
    pub fn next(self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&it| self.mark(it) > score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_positions::{dealt, played_on};

    /// Stored records hold their medals, so a day's marks must not change.
    #[test]
    fn a_days_marks_are_always_the_same() {
        assert_eq!(
            Medals::of(dealt(Mode::Daily, 20_261_230).setup()),
            Some(Medals([2250, 4250, 5350]))
        );
    }

    #[test]
    fn on_most_days_random_moves_win_bronze_and_the_coach_gold() {
        let days = Vec::from_iter((20_260_301..20_260_321).map(|seed| dealt(Mode::Daily, seed)));
        let wins = |bot, medal| {
            let wins_it = |day: &&crate::rules::Timeline| {
                let marks = Medals::of(day.setup()).unwrap();
                assert!(marks.0.is_sorted_by(|lower, higher| lower < higher));
                played_on((*day).clone(), bot, 30).position().score() >= marks.mark(medal)
            };
            days.iter().filter(wins_it).count()
        };
        assert!(wins(Bot::Random, Medal::Bronze) >= 12 && wins(Bot::Random, Medal::Gold) <= 2);
        assert!(wins(Bot::Search, Medal::Gold) >= 15);
    }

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

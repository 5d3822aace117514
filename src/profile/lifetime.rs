//! The totals and the bests of all of a player's games.

use std::collections::BTreeSet;

use crate::awards::{Medal, ScoreStage};
use crate::rules::{Charm, Feats, Floor, LevelNumber, Mode, Stars};
use crate::store::{PlayerData, Progress, Record, Unranked};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lifetime {
    /// Finished ones. The other figures count unfinished games too.
    pub games: u64,
    pub moves: u64,
    pub feats: Feats,
    /// The furthest in Classic or Zen.
    pub stage: u64,
    pub charms: BTreeSet<Charm>,
    /// The days whose Daily was played to its end.
    pub dailies: u64,
    pub longest_streak: u64,
    pub levels_won: u64,
    /// Those that are solved, daily ones too, and those of them that have every star.
    pub puzzles: u64,
    pub perfect_puzzles: u64,
    pub drills_found: u64,
    // From here on, only ranked games count.
    pub gold_stars: u64,
    pub gold_chapters: u64,
    pub timed_medals: u64,
    pub daily_golds: u64,
    /// The most in one Ascent.
    pub floors: u64,
    pub summits: u64,
}

/// Whether a game adds to the profile. One from a file or a seed can be set up for any feat, and
/// one from a review has the moves of another.
pub(super) fn counts(unranked: &BTreeSet<Unranked>) -> bool {
    !unranked.iter().any(|why| why.is_picked_out() || *why == Unranked::SecondTry)
}

impl Lifetime {
    pub fn of(player: &PlayerData) -> Self {
        Self::of_finished(player).with_unfinished(player)
    }

    /// The slow part, which changes only when a game ends or is deleted.
    pub fn of_finished(player: &PlayerData) -> Self {
        let records = || player.records.latest_first().filter(|record| counts(&record.unranked));
        let count_ranked = |test: fn(&Record) -> bool| {
            records().filter(|record| record.is_ranked() && test(record)).count() as u64
        };
        let dailies = records().filter(|record| record.mode == Mode::Daily && !record.fell_short);
        let mut lifetime = Self {
            games: records().count() as u64,
            feats: records().filter_map(|record| record.feats).sum(),
            dailies: BTreeSet::from_iter(dailies.map(|record| record.seed)).len() as u64,
            longest_streak: player.records.longest_streak() as u64,
            levels_won: LevelNumber::all().filter_map(|it| player.progress.result(it)).count()
                as u64,
            gold_stars: player.progress.gold_stars().into(),
            gold_chapters: gold_chapters(&player.progress),
            timed_medals: count_ranked(|it| it.mode == Mode::Timed && it.medal.is_some()),
            daily_golds: count_ranked(|it| it.mode == Mode::Daily && it.medal == Some(Medal::Gold)),
            summits: count_ranked(|it| usize::from(it.floors) == Floor::COUNT),
            ..Self::default()
        };
        for record in records() {
            lifetime.add(record.mode, record.score, record.moves, &record.charms);
            lifetime.climb(record.floors, record.is_ranked());
        }
        lifetime
    }

    /// Adds the games that are under way, the puzzles and the practice.
    pub fn with_unfinished(self, player: &PlayerData) -> Self {
        let mut lifetime = Self {
            puzzles: player.solved.count_with(1) as u64,
            perfect_puzzles: player.solved.count_with(Stars::MOST) as u64,
            drills_found: player.reviews.drills_found() as u64,
            ..self
        };
        for save in player.saves.iter().filter(|save| counts(&save.unranked) && !save.is_puzzle()) {
            let game = save.timeline.position();
            lifetime.feats = [lifetime.feats, game.tally().feats].into_iter().sum();
            lifetime.add(game.mode(), game.score(), game.tally().moves, &save.timeline.picked());
            lifetime.climb(game.floors_cleared(), save.is_ranked());
        }
        lifetime
    }

    fn add(&mut self, mode: Mode, score: u64, moves: u32, charms: &[Charm]) {
        self.moves += u64::from(moves);
        self.stage = self.stage.max(ScoreStage::at(mode, score).map_or(0, |stage| stage.number));
        self.charms.extend(charms);
    }

    fn climb(&mut self, floors: u8, is_ranked: bool) {
        if is_ranked {
            self.floors = self.floors.max(floors.into());
        }
    }
}

/// The chapters in which every star is gold.
fn gold_chapters(progress: &Progress) -> u64 {
    let is_gold = |&level: &LevelNumber| {
        progress.result(level).is_some_and(|it| it.unassisted_stars >= Stars::MOST)
    };
    let levels = Vec::from_iter(LevelNumber::all());
    levels.chunks(LevelNumber::PER_CHAPTER).filter(|all| all.iter().all(is_gold)).count() as u64
}

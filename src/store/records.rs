//! The list of finished games, and the tables drawn from it.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{GameId, Save, Unranked};
use crate::awards::{Medal, Medals};
use crate::rules::{Charm, ColorCount, Feats, Game, LevelNumber, Mode, Status, is_default};

const TABLE_LENGTH: usize = 10;

/// The date as the number YYYYMMDD.
pub(crate) fn daily_seed(date: Date) -> u64 {
    let part = |part: i16| u64::from(part.unsigned_abs());
    part(date.year()) * 10_000 + part(date.month().into()) * 100 + part(date.day().into())
}

/// The date whose Daily has `seed`, if there is one.
pub(crate) fn daily_date(seed: u64) -> Option<Date> {
    Date::strptime("%Y%m%d", seed.to_string()).ok().filter(|&date| daily_seed(date) == seed)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub id: GameId,
    pub date: Date,
    pub mode: Mode,
    pub colors: ColorCount,
    pub level: Option<LevelNumber>,
    pub seed: u64,
    pub score: u64,
    pub moves: u32,
    pub unranked: BTreeSet<Unranked>,
    /// A level or an Ascent that was not won, or a Daily that was ended before its last move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fell_short: bool,
    /// A Daily that was begun after its day.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    pub medal: Option<Medal>,
    /// The floors that an Ascent cleared.
    #[serde(default, skip_serializing_if = "is_default")]
    pub floors: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub charms: Vec<Charm>,
    /// `None` in a record of the first release, until it has been completed from its moves.
    pub feats: Option<Feats>,
}

impl Record {
    /// Fewer moves would let one lucky cascade top an endless mode's table.
    pub const FEWEST_ENDLESS_MOVES: u32 = 30;

    pub fn of(save: &Save, ended: &Game, date: Date) -> Self {
        let setup = save.timeline.setup();
        Self {
            id: save.id,
            date,
            mode: setup.mode,
            colors: setup.colors,
            level: setup.level.as_ref().and_then(|level| level.number),
            seed: setup.seed,
            score: ended.score(),
            moves: ended.tally().moves,
            unranked: save.unranked.clone(),
            fell_short: match ended.goals().next() {
                Some(_) => ended.status() != Status::Won,
                None => ended.moves_left() > Some(0),
            },
            late: save.late,
            medal: Medals::of(setup).and_then(|medals| medals.won(ended.score())),
            floors: ended.floors_cleared(),
            charms: save.timeline.picked(),
            feats: Some(ended.tally().feats),
        }
    }

    pub fn is_too_short(&self) -> bool {
        self.mode.is_endless() && self.moves < Self::FEWEST_ENDLESS_MOVES
    }

    pub fn is_lost_level(&self) -> bool {
        self.mode == Mode::Journey && self.fell_short
    }

    pub fn is_ranked(&self) -> bool {
        self.unranked.is_empty() && self.moves > 0 && !self.is_too_short() && !self.is_lost_level()
    }

    /// Whether it is a Daily that was dealt by its date, and not picked out by a file or a seed.
    pub fn is_own_daily(&self) -> bool {
        self.mode == Mode::Daily && !self.unranked.iter().any(Unranked::is_picked_out)
    }

    /// Whether it is a Daily that keeps the streak going.
    pub fn counts_for_streak(&self) -> bool {
        self.is_own_daily() && !self.fell_short && !self.late
    }

    /// What it is ranked by: points a move in an endless mode, floors in an Ascent, and otherwise
    /// the score.
    pub fn merit(&self) -> f64 {
        if self.mode == Mode::Ascent {
            return self.floors.into();
        }
        let moves = if self.mode.is_endless() { self.moves.max(1) } else { 1 };
        self.score as f64 / f64::from(moves)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records {
    format: Format,
    /// In the order in which they ended.
    games: Vec<Record>,
}

impl Single for Records {
    const NAME: &str = "records.toml";
}

impl Records {
    pub fn add(&mut self, record: Record) {
        self.remove(record.id);
        self.games.push(record);
    }

    pub fn remove(&mut self, id: GameId) {
        self.games.retain(|known| known.id != id);
    }

    /// Puts back those of `lost` that are not listed, each at its date.
    pub(super) fn restore(&mut self, lost: &[Record]) {
        let listed = BTreeSet::from_iter(self.games.iter().map(|record| record.id));
        self.games.extend(lost.iter().filter(|record| !listed.contains(&record.id)).cloned());
        self.games.sort_by_key(|record| record.date);
    }

    /// Takes the feats and medals of `full` into those of its games that are still listed.
    pub fn complete(&mut self, full: &[Record]) {
        let full: HashMap<_, _> = full.iter().map(|record| (record.id, record)).collect();
        for record in self.games.iter_mut().filter(|record| record.feats.is_none()) {
            if let Some(full) = full.get(&record.id) {
                (record.feats, record.medal) = (full.feats, full.medal);
            }
        }
    }

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.games.iter().find(|record| record.id == id)
    }

    pub fn latest_first(
        &self,
    ) -> impl ExactSizeIterator<Item = &Record> + DoubleEndedIterator + Clone {
        self.games.iter().rev()
    }

    /// The best ranked games. Of equals, the earlier one stays ahead.
    pub fn top_ten(
        &self,
        mode: Mode,
        colors: ColorCount,
        level: Option<LevelNumber>,
    ) -> Vec<&Record> {
        let competes = |it: &&Record| {
            it.is_ranked() && (it.mode, it.colors, it.level) == (mode, colors, level)
        };
        let mut table: Vec<_> = self.games.iter().filter(competes).collect();
        // Ascents that cleared as many floors go by their scores.
        let tie_break = |it: &Record| (mode == Mode::Ascent).then_some(it.score);
        table.sort_by(|one, other| {
            other.merit().total_cmp(&one.merit()).then(tie_break(other).cmp(&tie_break(one)))
        });
        table.truncate(TABLE_LENGTH);
        table
    }

    pub fn has_daily(&self, seed: u64) -> bool {
        self.games.iter().any(|record| record.mode == Mode::Daily && record.seed == seed)
    }

    /// The game that stands for a day: its ranked try, or else its best.
    pub fn daily_of(&self, date: Date) -> Option<&Record> {
        let seed = daily_seed(date);
        let tries = self.games.iter().filter(|it| it.seed == seed && it.is_own_daily());
        tries.max_by_key(|record| (record.is_ranked(), record.score))
    }

    /// The days whose Daily was played to its end, and not late.
    fn streak_days(&self) -> BTreeSet<Date> {
        let counted = self.games.iter().filter(|record| record.counts_for_streak());
        counted.filter_map(|record| daily_date(record.seed)).collect()
    }

    /// Those of them that run up to `today`, the latest first. Today's still counts as open.
    pub fn streak_up_to(&self, today: Date) -> Vec<Date> {
        let played = self.streak_days();
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!played.contains(&today)))
            .take_while(|it| played.contains(it))
            .collect()
    }

    pub fn daily_streak(&self, today: Date) -> usize {
        self.streak_up_to(today).len()
    }

    pub fn longest_streak(&self) -> usize {
        let days = Vec::from_iter(self.streak_days());
        let streaks = days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }
}

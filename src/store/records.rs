//! The list of finished games, and the tables drawn from it.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{GameId, Save, Unranked};
use crate::rules::{ColorCount, Game, LevelNumber, Mode, Status};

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
    /// A level that was not won, or a Daily that was ended before its last move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fell_short: bool,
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
            fell_short: match setup.level {
                Some(_) => ended.status() != Status::Won,
                None => ended.moves_left() > Some(0),
            },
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

    /// Whether it is a Daily that keeps the streak going.
    pub fn counts_for_streak(&self) -> bool {
        let is_own = !self.unranked.iter().any(Unranked::is_picked_out);
        self.mode == Mode::Daily && is_own && !self.fell_short
    }

    /// What it is ranked by: points a move in an endless mode, and otherwise the score.
    pub fn merit(&self) -> f64 {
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

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.games.iter().find(|record| record.id == id)
    }

    pub fn latest_first(&self) -> impl ExactSizeIterator<Item = &Record> {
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
        table.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
        table.truncate(TABLE_LENGTH);
        table
    }

    pub fn has_daily(&self, seed: u64) -> bool {
        self.games.iter().any(|record| record.mode == Mode::Daily && record.seed == seed)
    }

    /// The days in a row whose Daily was played to its end. Today's still counts as open.
    pub fn daily_streak(&self, today: Date) -> usize {
        let counted = self.games.iter().filter(|record| record.counts_for_streak());
        let seeds = BTreeSet::from_iter(counted.map(|record| record.seed));
        let played = |date: &Date| seeds.contains(&daily_seed(*date));
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!played(&today))).take_while(played).count()
    }
}

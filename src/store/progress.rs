//! How far the Journey has come.

use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{Moment, Save, Unranked};
use crate::rules::{Game, LevelNumber, Status};

/// The best that was won on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelResult {
    pub level: LevelNumber,
    /// With any help.
    pub stars: u8,
    /// In a ranked game: with no undo, no coach, and gems not seen before.
    pub unassisted_stars: u8,
    #[serde(default)]
    pub last_won: Moment,
}

impl LevelResult {
    /// What an ended game adds to the Journey: nothing, unless it won a level that was open.
    pub fn of(save: &Save, ended: &Game) -> Option<Self> {
        let level = save.timeline.setup().level.as_ref()?;
        if ended.status() != Status::Won || !save.earns_stars() {
            return None;
        }
        let stars = level.stars_for(ended.score());
        let unassisted_stars = if save.is_ranked() { stars } else { 0 };
        Some(Self { level: level.number?, stars, unassisted_stars, last_won: save.moment })
    }
}

impl Save {
    /// Whether it is a level whose win counts on the map, in gold or in silver.
    pub fn earns_stars(&self) -> bool {
        let outside = [Unranked::FromFile, Unranked::LockedLevel];
        self.timeline.setup().level.is_some()
            && !outside.iter().any(|why| self.unranked.contains(why))
    }

    /// Whether its win counts on the map, but not in gold.
    pub fn earns_silver_stars(&self) -> bool {
        self.earns_stars() && !self.is_ranked()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    format: Format,
    won: Vec<LevelResult>,
}

impl Single for Progress {
    const NAME: &str = "journey.toml";
}

impl Progress {
    pub fn add(&mut self, result: LevelResult) {
        match self.won.iter_mut().find(|known| known.level == result.level) {
            Some(known) => {
                known.stars = known.stars.max(result.stars);
                known.unassisted_stars = known.unassisted_stars.max(result.unassisted_stars);
                known.last_won = known.last_won.max(result.last_won);
            }
            None => self.won.push(result),
        }
    }

    pub fn result(&self, level: LevelNumber) -> Option<LevelResult> {
        self.won.iter().copied().find(|result| result.level == level)
    }

    /// In gold alone.
    pub fn gold_stars(&self) -> u32 {
        self.won.iter().map(|result| u32::from(result.unassisted_stars)).sum()
    }

    pub fn last_win(&self) -> Moment {
        self.won.iter().map(|result| result.last_won).max().unwrap_or_default()
    }

    /// Whether `save` is a try of a level that has been won since it was last played.
    pub fn was_won_after(&self, save: &Save) -> bool {
        let level = save.timeline.setup().level.as_ref().and_then(|level| level.number);
        level.and_then(|level| self.result(level)).is_some_and(|won| save.moment <= won.last_won)
    }

    /// The level after the furthest one won, or the last.
    pub fn next_level(&self) -> LevelNumber {
        let furthest = self.won.iter().map(|result| result.level).max();
        furthest.map_or(LevelNumber::FIRST, |level| level.next().unwrap_or(level))
    }

    pub fn is_open(&self, level: LevelNumber) -> bool {
        level <= self.next_level()
    }

    pub fn total_stars(&self) -> u32 {
        self.won.iter().map(|result| u32::from(result.stars)).sum()
    }
}

//! How far the Journey has come.

use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{Save, Unranked};
use crate::rules::{Game, LevelNumber, Status};

/// The best that was won on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LevelResult {
    pub level: LevelNumber,
    /// With any help.
    pub stars: u8,
    /// With no undo and no coach.
    pub unassisted_stars: u8,
}

impl LevelResult {
    /// What an ended game adds to the Journey: nothing, unless it won a level that was open.
    pub fn of(save: &Save, ended: &Game) -> Option<Self> {
        let level = save.timeline.setup().level.as_ref()?;
        let outside = [Unranked::FromFile, Unranked::LockedLevel];
        if ended.status() != Status::Won || outside.iter().any(|why| save.unranked.contains(why)) {
            return None;
        }
        let stars = level.stars_for(ended.score());
        let unassisted_stars = if save.is_assisted() { 0 } else { stars };
        Some(Self { level: level.number?, stars, unassisted_stars })
    }
}

impl Save {
    pub fn is_assisted(&self) -> bool {
        [Unranked::Undo, Unranked::BestMove, Unranked::SecondTry]
            .iter()
            .any(|why| self.unranked.contains(why))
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
            }
            None => self.won.push(result),
        }
    }

    pub fn result(&self, level: LevelNumber) -> Option<LevelResult> {
        self.won.iter().copied().find(|result| result.level == level)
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

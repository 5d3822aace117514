//! What the game keeps on disk: unfinished games, records, Journey progress and settings.

mod folder;
mod progress;
mod records;
mod save;
mod settings;
#[cfg(test)]
mod tests;
mod writer;
mod writer_thread;

use std::cmp::Reverse;

pub(crate) use folder::{DataFolder, Notice};
pub(crate) use progress::{LevelResult, Progress};
pub(crate) use records::{Record, Records, daily_seed, today};
pub(crate) use save::{GameId, Save, Unranked};
pub(crate) use settings::{AnimationSpeed, Language, Settings, Volume, WindowSize};
pub(crate) use writer::{Change, Writer};
pub(crate) use writer_thread::{PendingWrites, WriterThread};

use crate::rules::{Mode, Setup};

/// Everything in the data folder, but for the moves of finished games.
#[derive(Default)]
pub(crate) struct PlayerData {
    /// The latest first.
    pub saves: Vec<Save>,
    pub records: Records,
    pub progress: Progress,
    pub settings: Settings,
}

impl PlayerData {
    pub fn save(&self, id: GameId) -> Option<&Save> {
        self.saves.iter().find(|save| save.id == id)
    }

    /// Whether `setup` is a Daily that was started before.
    pub fn is_daily_retry(&self, setup: &Setup) -> bool {
        setup.mode == Mode::Daily
            && (self.records.has_daily(setup.seed) || self.unfinished(setup).is_some())
    }

    /// The latest save of a game that began just like `setup`.
    pub fn unfinished(&self, setup: &Setup) -> Option<&Save> {
        self.saves.iter().find(|save| save.timeline.setup() == setup)
    }
}

impl Writer {
    /// Reads the folder. What cannot be read is left out, with a notice.
    pub fn load(&mut self) -> PlayerData {
        let _lock = self.folder.lock_if_present();
        let mut saves: Vec<Save> =
            self.folder.game_ids().into_iter().filter_map(|id| self.load_save(id)).collect();
        saves.sort_by_key(|save| Reverse(save.saved_at));
        PlayerData {
            saves,
            records: self.folder.load_or_default(),
            progress: self.folder.load_or_default(),
            settings: self.folder.load_or_default(),
        }
    }
}

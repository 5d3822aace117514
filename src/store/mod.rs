//! What the game keeps on disk: unfinished games, records, Journey progress, solved puzzles,
//! reviews, badges, settings and the player's own levels.

mod earned;
mod finished;
mod folder;
mod keys;
mod language;
mod looks;
mod moment;
mod my_levels;
mod progress;
mod records;
mod reviews;
mod save;
mod seen;
mod settings;
mod solved;
#[cfg(test)]
mod tests;
mod writer;
mod writer_thread;

use std::cmp::Reverse;

pub(crate) use earned::Earned;
pub(crate) use folder::{DataFolder, Notice};
pub(crate) use keys::{KeyMap, KeyName, KeyUse, SwapKey};
pub(crate) use language::Language;
pub(crate) use looks::{GemSet, Scenery};
pub(crate) use moment::Moment;
pub(crate) use my_levels::{LevelId, MyLevel, Shelf};
pub(crate) use progress::{LevelResult, Progress};
pub(crate) use records::{Record, Records, daily_date, daily_seed};
pub(crate) use reviews::{Drill, ReviewChange, Reviews};
pub(crate) use save::{GameId, Save, Unranked};
pub(crate) use seen::{Gems, Seen};
pub(crate) use settings::{AnimationSpeed, Detail, Settings, TextSize, Volume, WindowSize};
pub(crate) use solved::{Merits, PuzzleId, Solution, Solved};
pub(crate) use writer::{Change, Writer};
pub(crate) use writer_thread::{PendingWrites, WriterThread};

use crate::rules::{Mode, Setup};
use folder::GAMES;

/// Everything in the data folder, but for the moves of finished games.
#[derive(Default)]
pub(crate) struct PlayerData {
    /// The latest first.
    pub saves: Vec<Save>,
    pub records: Records,
    pub progress: Progress,
    pub solved: Solved,
    pub reviews: Reviews,
    pub earned: Earned,
    pub settings: Settings,
    /// The latest first.
    pub levels: Vec<MyLevel>,
}

impl PlayerData {
    pub fn save(&self, id: GameId) -> Option<&Save> {
        self.saves.iter().find(|save| save.id == id)
    }

    /// Whether `setup` is a game of one of the player's levels or puzzles.
    pub fn has_level(&self, setup: &Setup) -> bool {
        let is_it = |it: &MyLevel| it.setup.board == setup.board && it.setup.name() == setup.name();
        setup.is_home_made() && self.levels.iter().any(is_it)
    }

    /// What Continue resumes: the latest save, but never a try of a level that was won since.
    pub fn to_continue(&self) -> Option<&Save> {
        self.saves.iter().find(|save| !self.progress.was_won_after(save))
    }

    /// A moment later than any that is stored.
    pub fn next_moment(&self, now: jiff::Timestamp) -> Moment {
        let saved = self.saves.iter().map(|save| save.moment);
        saved.fold(self.progress.last_win(), Moment::max).next(now)
    }

    /// Whether `setup` is a Daily that was started before.
    pub fn is_daily_retry(&self, setup: &Setup) -> bool {
        setup.mode == Mode::Daily
            && (self.records.has_daily(setup.seed) || self.own_try(setup).is_some())
    }

    /// The player's own unfinished game that began just like `setup`: the ranked one if there is
    /// one, and otherwise the latest.
    pub fn own_try(&self, setup: &Setup) -> Option<&Save> {
        let is_own_try = |save: &&Save| save.timeline.setup() == setup && !save.is_picked_out();
        self.saves.iter().filter(is_own_try).min_by_key(|save| !save.is_ranked())
    }
}

impl Writer {
    /// Reads the folder. What cannot be read is rebuilt or left out, with a notice.
    pub fn load(&mut self) -> PlayerData {
        let _lock = self.folder.lock_if_present();
        let mut saves: Vec<Save> =
            self.folder.ids_in(GAMES).into_iter().filter_map(|id| self.load_save(id)).collect();
        saves.sort_by_key(|save| Reverse((save.moment, save.saved_at)));
        let mut player = PlayerData {
            saves,
            records: self.folder.load_or_default(),
            progress: self.folder.load_or_default(),
            solved: self.folder.load_or_default(),
            reviews: self.folder.load_or_default(),
            earned: self.folder.load_or_default(),
            settings: self.folder.load_or_default(),
            levels: self.load_levels(),
        };
        let keys = std::mem::take(&mut player.settings.reset_keys);
        if !keys.is_empty() {
            self.folder.notify(Notice::SettingsReset { keys });
            self.queue(Change::Settings(player.settings.clone()));
        }
        self.recover_records(&mut player);
        self.recover_progress(&mut player);
        player
    }
}

//! The player's data as a resource: read at launch, kept up to date, and written in the background.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};

use super::notices::{BriefNotice, Notices};
use super::state::{CurrentSettings, FrameSystems};
use super::text::Phrase;
use super::workarounds::FrameWaker;
use crate::files::GameFile;
use crate::profile::{Honour, Lifetime, award};
use crate::rules::{Game, Setup};
use crate::store::{
    Change, DataFolder, GameId, Gems, LevelId, LevelResult, MyLevel, Notice, PendingWrites,
    PlayerData, Record, ReviewChange, Save, Seen, Shelf, Solution, Writer, WriterThread,
};

/// Gives the local date and time.
pub(crate) type Calendar = fn() -> DateTime;

pub(super) fn install(app: &mut App, player: PlayerData, writer: Writer, calendar: Calendar) {
    let (sender, notices) = mpsc::channel();
    let waker = FrameWaker::from_world(app.world_mut());
    let folder = writer.folder().clone();
    let writer = WriterThread::start(writer, move |notice| {
        _ = sender.send(notice);
        waker.wake();
    });
    let notices = Mutex::new(notices);
    app.insert_resource(Storage {
        player,
        seen: default(),
        finished: None,
        writer,
        folder,
        calendar,
        notices,
    })
    .add_systems(Update, pass_on_notices.in_set(FrameSystems::Session))
    .add_systems(Last, save_settings.run_if(resource_changed::<CurrentSettings>));
}

/// Saves, records and progress. They stay true here even while the disk refuses them.
#[derive(Resource, Deref)]
pub(crate) struct Storage {
    #[deref]
    player: PlayerData,
    /// What this sitting has shown. The folder has the rest.
    seen: HashMap<Gems, Seen>,
    /// What the finished games add up to, until they change.
    finished: Option<Lifetime>,
    writer: WriterThread,
    pub folder: DataFolder,
    pub calendar: Calendar,
    notices: Mutex<Receiver<Notice>>,
}

impl Storage {
    pub fn now(&self) -> DateTime {
        (self.calendar)()
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    pub fn daily_streak(&self) -> usize {
        self.records.daily_streak(self.today())
    }

    /// The record of today's Daily, once that has been played to its end.
    pub fn todays_daily(&self) -> Option<&Record> {
        let today = self.today();
        self.records.daily_of(today).filter(|_| self.records.streak_up_to(today).contains(&today))
    }

    /// Saves an unfinished game, which becomes the latest. One with no move is not worth a save.
    pub fn keep(&mut self, save: &Save) {
        if save.has_moves() && !save.is_trial {
            let save = self.stamped(save);
            self.player.saves.retain(|known| known.id != save.id);
            self.player.saves.insert(0, save.clone());
            self.writer.send(Change::Save(Box::new(save)));
        }
    }

    fn stamped(&self, save: &Save) -> Save {
        let saved_at = Timestamp::now();
        Save { saved_at, moment: self.next_moment(saved_at), ..save.clone() }
    }

    /// What the player has seen of `save`'s gems, in any game. It reads one small file, since
    /// another running copy may have shown them more.
    pub fn seen(&self, save: &Save) -> Seen {
        // A puzzle hides nothing.
        if save.is_puzzle() {
            return Seen::default();
        }
        let gems = Gems::of(save.timeline.setup());
        self.folder.seen(gems).and(self.seen.get(&gems).copied().unwrap_or_default())
    }

    /// Notes what the player is shown of `save`'s gems.
    pub fn see(&mut self, save: &Save, shown: Seen) {
        let gems = Gems::of(save.timeline.setup());
        let seen = self.seen.entry(gems).or_default();
        if seen.and(shown) != *seen && !save.is_puzzle() {
            *seen = seen.and(shown);
            self.writer.send(Change::Seen { by: save.id, gems, seen: *seen });
        }
    }

    /// Moves an ended game from the saves to the records. A puzzle leaves only its stars.
    pub fn finish(&mut self, save: &Save, ended: &Game) -> Record {
        let record = Record::of(save, ended, self.today());
        if save.is_trial {
            return record;
        }
        if save.is_puzzle() {
            if let Some(solution) = Solution::of(save, ended) {
                self.player.solved.add(solution);
                self.writer.send(Change::Solved(solution));
            }
            self.player.saves.retain(|known| known.id != save.id);
            self.writer.send(Change::Discard(save.id));
            return record;
        }
        self.finished = None;
        if let Some(won) = LevelResult::of(&self.stamped(save), ended) {
            self.player.progress.add(won);
            self.writer.send(Change::Won(won));
        }
        self.player.saves.retain(|known| known.id != save.id);
        if record.moves > 0 {
            self.player.records.add(record.clone());
        }
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        self.writer.send(Change::Finish { record: record.clone(), file });
        record
    }

    /// Removes a finished game. Stars that it won, and the gems that it showed, stay known.
    pub fn delete(&mut self, id: GameId) {
        if self.records.find(id).is_some() {
            self.finished = None;
            self.player.records.remove(id);
            self.writer.send(Change::Delete(id));
        }
        if self.reviews.accuracy(id).is_some() {
            self.change_reviews(ReviewChange::Forget(id));
        }
    }

    pub fn change_reviews(&mut self, change: ReviewChange) {
        self.player.reviews.apply(&change);
        self.writer.send(Change::Reviews(change));
    }

    /// Takes in the feats of records that were stored without them.
    pub fn complete(&mut self, full: Vec<Record>) {
        self.finished = None;
        self.player.records.complete(&full);
        self.writer.send(Change::Complete(full));
    }

    /// Gives the player what their games have earned, and returns what is new.
    pub fn award(&mut self) -> Vec<Honour> {
        let mut earned = self.earned.clone();
        let finished = self.finished.get_or_insert_with(|| Lifetime::of_finished(&self.player));
        let lifetime = finished.clone().with_unfinished(&self.player);
        let new = award(self, &lifetime, &mut earned);
        if !new.is_empty() {
            self.player.earned = earned.clone();
            self.writer.send(Change::Earned(earned));
        }
        new
    }

    pub fn export(&self, save: &Save, record: &Record) {
        let name = format!("gemfall-{}-{}-{}.toml", record.date, record.mode, record.score);
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        self.writer.send(Change::Export { name, file });
    }

    /// Saves one of the player's levels, which becomes the latest.
    pub fn keep_level(&mut self, level: MyLevel) {
        self.player.levels.retain(|known| known.id != level.id);
        self.player.levels.insert(0, level.clone());
        self.writer.send(Change::Level(Box::new(level)));
    }

    /// Files a level as received, once however often it comes.
    pub fn receive_level(&mut self, setup: Setup) {
        let is_it = |it: &&MyLevel| it.id.shelf == Shelf::Received && it.setup == setup;
        let id = self
            .levels
            .iter()
            .find(is_it)
            .map_or(LevelId::random(Shelf::Received), |it| it.id.clone());
        self.keep_level(MyLevel { id, setup });
    }

    pub fn delete_level(&mut self, id: &LevelId) {
        self.player.levels.retain(|known| known.id != *id);
        self.writer.send(Change::DeleteLevel(id.clone()));
    }

    pub fn pending_writes(&self) -> &PendingWrites {
        self.writer.pending()
    }
}

fn save_settings(settings: Res<CurrentSettings>, mut storage: ResMut<Storage>) {
    if storage.settings != settings.0 {
        storage.player.settings = settings.0.clone();
        storage.writer.send(Change::Settings(settings.0.clone()));
    }
}

fn pass_on_notices(mut commands: Commands, storage: Res<Storage>, mut shown: ResMut<Notices>) {
    const CANNOT_WRITE: &str = "notice-cannot-write";
    let Ok(notices) = storage.notices.lock() else { return };
    let about = |id, path: PathBuf| Phrase::new(id).with("path", path.display().to_string());
    for notice in notices.try_iter() {
        match notice {
            Notice::SetAside { now_at, newer } => {
                shown.warn(about(if newer { "notice-newer" } else { "notice-damaged" }, now_at))
            }
            Notice::CannotRead { path, cause } => {
                shown.warn(about("notice-cannot-read", path).with("cause", cause))
            }
            Notice::SettingsReset { keys } => shown.warn(
                Phrase::new("notice-settings-reset")
                    .with("count", keys.len())
                    .with("keys", keys.join(", ")),
            ),
            Notice::RecordsRebuilt { games } => {
                shown.warn(Phrase::new("notice-records-rebuilt").with("count", games))
            }
            Notice::CannotWrite { cause } => {
                shown.withdraw(CANNOT_WRITE);
                shown.warn(Phrase::new(CANNOT_WRITE).with("cause", cause))
            }
            Notice::AllWritten => {
                shown.withdraw(CANNOT_WRITE);
                commands.trigger(BriefNotice("notice-all-written".into()))
            }
            Notice::CannotExport { cause } => commands
                .trigger(BriefNotice(Phrase::new("notice-cannot-export").with("cause", cause))),
            Notice::Exported(path) => commands.trigger(BriefNotice(about("notice-exported", path))),
        }
    }
}

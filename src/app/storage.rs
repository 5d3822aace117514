//! The player's data as a resource: read at launch, kept up to date, and written in the background.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::prelude::*;
use jiff::civil::Date;

use super::notices::{BriefNotice, Notices};
use super::state::{CurrentSettings, FrameSystems};
use super::text::Phrase;
use super::workarounds::FrameWaker;
use crate::files::GameFile;
use crate::rules::Game;
use crate::store::{
    Change, DataFolder, LevelResult, Notice, PendingWrites, PlayerData, Record, Save, Writer,
    WriterThread,
};

pub(super) fn install(app: &mut App, player: PlayerData, writer: Writer, calendar: fn() -> Date) {
    let (sender, notices) = mpsc::channel();
    let waker = FrameWaker::from_world(app.world_mut());
    let folder = writer.folder().clone();
    let writer = WriterThread::start(writer, move |notice| {
        _ = sender.send(notice);
        waker.wake();
    });
    app.insert_resource(Storage { player, writer, folder, calendar, notices: Mutex::new(notices) })
        .add_systems(Update, pass_on_notices.in_set(FrameSystems::Session))
        .add_systems(Last, save_settings.run_if(resource_changed::<CurrentSettings>));
}

/// Saves, records and progress. They stay true here even while the disk refuses them.
#[derive(Resource, Deref)]
pub(crate) struct Storage {
    #[deref]
    player: PlayerData,
    writer: WriterThread,
    pub folder: DataFolder,
    calendar: fn() -> Date,
    notices: Mutex<Receiver<Notice>>,
}

impl Storage {
    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    pub fn daily_streak(&self) -> usize {
        self.records.daily_streak(self.today())
    }

    /// Saves an unfinished game, which becomes the latest.
    pub fn keep(&mut self, save: &Save) {
        let save = Save { saved_at: jiff::Timestamp::now(), ..save.clone() };
        self.player.saves.retain(|known| known.id != save.id);
        self.player.saves.insert(0, save.clone());
        self.writer.send(Change::Save(Box::new(save)));
    }

    /// Moves an ended game from the saves to the records.
    pub fn finish(&mut self, save: &Save, ended: &Game) -> Record {
        let (record, won) = (Record::of(save, ended, self.today()), LevelResult::of(save, ended));
        self.player.saves.retain(|known| known.id != save.id);
        if record.moves > 0 {
            self.player.records.add(record.clone());
        }
        won.into_iter().for_each(|result| self.player.progress.add(result));
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        self.writer.send(Change::Finish { record: record.clone(), file, won });
        record
    }

    pub fn export(&self, save: &Save, record: &Record) {
        let name = format!("gemfall-{}-{}-{}.toml", record.date, record.mode, record.score);
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        self.writer.send(Change::Export { name, file });
    }

    pub fn pending_writes(&self) -> PendingWrites {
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
            Notice::CannotWrite { cause } => {
                shown.warn(Phrase::new("notice-cannot-write").with("cause", cause))
            }
            Notice::Exported(path) => commands.trigger(BriefNotice(about("notice-exported", path))),
        }
    }
}

//! The data folder as resources: what was read at launch, kept up to date and written behind.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Frame;
use super::job::Waker;
use super::ui::{Banner, Phrase};
use crate::files::GameFile;
use crate::rules::Game;
use crate::store::{
    Change, Folder, GameId, Keeper, LevelResult, Notice, Record, Save, Settings, Stored, Writer,
    today,
};

pub(super) fn install(app: &mut App, stored: Stored, writer: Writer) {
    let (sender, notices) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    let folder = writer.folder().clone();
    let keeper = Keeper::start(writer, move |notice| {
        _ = sender.send(notice);
        waker.wake();
    });
    app.insert_resource(Preferences(stored.settings.clone()))
        .insert_resource(Library(stored))
        .insert_resource(Disk { keeper, folder, notices: Mutex::new(notices) })
        .add_systems(Update, show_notices.in_set(Frame::Session))
        .add_systems(Last, keep_settings.run_if(resource_changed::<Preferences>));
}

/// The settings in force. A change is saved at the end of its frame.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub(crate) struct Preferences(pub Settings);

/// Saves, records and progress. They stay true here even while the disk refuses them.
#[derive(Resource, Deref)]
pub(crate) struct Library(Stored);

#[derive(Resource)]
pub(crate) struct Disk {
    keeper: Keeper,
    folder: Folder,
    notices: Mutex<Receiver<Notice>>,
}

/// Changes the library and the disk together.
#[derive(SystemParam)]
pub(crate) struct Storage<'w> {
    pub library: ResMut<'w, Library>,
    disk: Res<'w, Disk>,
}

impl Storage<'_> {
    pub fn save(&mut self, save: &Save) {
        let save = Save { saved_at: jiff::Timestamp::now(), ..save.clone() };
        let saves = &mut self.library.0.saves;
        saves.retain(|known| known.id != save.id);
        saves.insert(0, save.clone());
        self.disk.keeper.keep(Change::Save(Box::new(save)));
    }

    /// Moves an ended game from the saves to the records.
    pub fn finish(&mut self, save: &Save, ended: &Game) -> Record {
        let (record, won) = (Record::of(save, ended, today()), LevelResult::of(save, ended));
        let library = &mut self.library.0;
        library.saves.retain(|known| known.id != save.id);
        if record.moves > 0 {
            library.records.add(record.clone());
        }
        won.into_iter().for_each(|result| library.progress.add(result));
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        self.disk.keeper.keep(Change::Finish { record: record.clone(), file, won });
        record
    }

    pub fn export(&self, save: &Save, record: &Record) {
        let name = format!("gemfall-{}-{}-{}.toml", record.date, record.mode, record.score);
        let file = Box::new(GameFile::of(save.timeline.clone(), true));
        self.disk.keeper.keep(Change::Export { name, file });
    }

    pub fn finished_path(&self, id: GameId) -> std::path::PathBuf {
        self.disk.folder.finished_path(id)
    }
}

fn keep_settings(preferences: Res<Preferences>, mut library: ResMut<Library>, disk: Res<Disk>) {
    if library.settings != preferences.0 {
        library.0.settings = preferences.0.clone();
        disk.keeper.keep(Change::Settings(preferences.0.clone()));
    }
}

fn show_notices(disk: Res<Disk>, mut banner: ResMut<Banner>) {
    let Ok(notices) = disk.notices.lock() else { return };
    for notice in notices.try_iter() {
        let about =
            |id, path: std::path::PathBuf| Phrase::new(id).with("path", path.display().to_string());
        banner.warn(match notice {
            Notice::SetAside { now_at, newer: true } => about("notice-newer", now_at),
            Notice::SetAside { now_at, newer: false } => about("notice-damaged", now_at),
            Notice::CannotRead { path, cause } => {
                about("notice-cannot-read", path).with("cause", cause)
            }
            Notice::CannotWrite { cause } => {
                Phrase::new("notice-cannot-write").with("cause", cause)
            }
            Notice::Exported(path) => about("notice-exported", path),
        });
    }
}

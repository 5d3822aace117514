//! Applies changes to the data folder, with care for other running copies.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::io;

use super::folder::{read_if_present, remove_with_backup, unused_path, write_safely};
use super::{DataFolder, GameId, LevelResult, Notice, Progress, Record, Records, Save, Settings};
use crate::files::GameFile;

/// Something to write.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Save(Box<Save>),
    /// A game has ended: keep it, list it and drop its save.
    Finish {
        record: Record,
        file: Box<GameFile>,
        won: Option<LevelResult>,
    },
    Settings(Settings),
    Export {
        name: String,
        file: Box<GameFile>,
    },
}

impl Change {
    /// Whether writing `later` makes writing this one needless.
    fn yields_to(&self, later: &Self) -> bool {
        match (self, later) {
            (Self::Save(save), Self::Save(later)) => save.id == later.id,
            (Self::Save(save), Self::Finish { record, .. }) => save.id == record.id,
            (Self::Settings(_), Self::Settings(_)) => true,
            _ => false,
        }
    }
}

/// A save file as this copy last saw it.
#[derive(Clone, Copy)]
struct Claim {
    /// Differs from the game's own id once another copy has taken that file over.
    file: GameId,
    fingerprint: u64,
}

pub(crate) struct Writer {
    pub(super) folder: DataFolder,
    claims: HashMap<GameId, Claim>,
    /// Changes that have not reached the disk yet. Every flush tries them again.
    backlog: Vec<Change>,
    failing: bool,
}

impl Writer {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, claims: HashMap::new(), backlog: Vec::new(), failing: false }
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    pub fn queue(&mut self, change: Change) {
        self.backlog.retain(|earlier| !earlier.yields_to(&change));
        self.backlog.push(change);
    }

    /// Writes what is queued, and returns all that the player has not been told yet.
    pub fn flush(&mut self) -> Vec<Notice> {
        let mut failure = None;
        for change in std::mem::take(&mut self.backlog) {
            let Err(error) = self.apply(&change) else { continue };
            let notice = Notice::CannotWrite { cause: error.to_string() };
            if matches!(change, Change::Export { .. }) {
                self.folder.notify(notice);
            } else {
                failure = Some(notice);
                self.backlog.push(change);
            }
        }
        // One notice for a spell of failures, not one for every move.
        let was_failing = std::mem::replace(&mut self.failing, failure.is_some());
        failure.into_iter().filter(|_| !was_failing).for_each(|notice| self.folder.notify(notice));
        self.folder.take_notices()
    }

    pub(super) fn load_save(&mut self, id: GameId) -> Option<Save> {
        let parse = |bytes: &[u8]| Ok((Save::from_bytes(id, bytes)?, fingerprint(bytes)));
        let (save, fingerprint) = self.folder.read_or_notify(&self.folder.save_path(id), parse)?;
        self.claims.insert(id, Claim { file: id, fingerprint });
        Some(save)
    }

    fn apply(&mut self, change: &Change) -> io::Result<()> {
        let _lock = self.folder.lock();
        match change {
            Change::Save(save) => self.save(save),
            Change::Finish { record, file, won } => self.finish(record, file, *won),
            Change::Settings(settings) => {
                self.folder.current::<Settings>()?;
                self.folder.replace(settings)
            }
            Change::Export { name, file } => {
                let path = unused_path(self.folder.exports(), name);
                write_safely(&path, &file.to_string())?;
                self.folder.notify(Notice::Exported(path));
                Ok(())
            }
        }
    }

    /// The file that holds game `id`, unless something else has changed it since.
    fn own_file(&self, id: GameId) -> io::Result<Option<GameId>> {
        let claim = self.claims.get(&id);
        let file = claim.map_or(id, |claim| claim.file);
        let on_disk = read_if_present(&self.folder.save_path(file))?;
        let untouched = on_disk
            .is_none_or(|bytes| claim.is_some_and(|it| it.fingerprint == fingerprint(&bytes)));
        Ok(untouched.then_some(file))
    }

    fn save(&mut self, save: &Save) -> io::Result<()> {
        // If two copies play on from one save, each keeps its own line.
        let file = self.own_file(save.id)?.unwrap_or_else(GameId::random);
        let text = save.to_toml().map_err(io::Error::other)?;
        write_safely(&self.folder.save_path(file), &text)?;
        self.claims.insert(save.id, Claim { file, fingerprint: fingerprint(text.as_bytes()) });
        Ok(())
    }

    /// The save goes last. After a kill before that, the game resumes and ends again.
    fn finish(
        &mut self,
        record: &Record,
        file: &GameFile,
        won: Option<LevelResult>,
    ) -> io::Result<()> {
        if let Some(result) = won {
            let mut progress: Progress = self.folder.current()?;
            progress.add(result);
            self.folder.replace(&progress)?;
        }
        if record.moves > 0 {
            let mut records: Records = self.folder.current()?;
            let text = file.to_string();
            let kept = read_if_present(&self.folder.finished_path(record.id))?;
            let taken = kept.as_ref().is_some_and(|bytes| bytes != text.as_bytes());
            let id = if taken { GameId::random() } else { record.id };
            if taken || kept.is_none() {
                write_safely(&self.folder.finished_path(id), &text)?;
            }
            records.add(Record { id, ..record.clone() });
            self.folder.replace(&records)?;
        }
        let own = self.own_file(record.id)?;
        own.map_or(Ok(()), |file| remove_with_backup(&self.folder.save_path(file)))
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

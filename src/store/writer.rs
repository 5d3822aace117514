//! Applies changes to the data folder, with care for other running copies.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::Path;

use super::folder::{Single, read_if_present, remove_with_backup, unused_path, write_safely};
use super::{
    DataFolder, Earned, GameId, Gems, LevelId, LevelResult, MyLevel, Notice, Progress, Record,
    Records, ReviewChange, Reviews, Save, Seen, Settings, Solution, Solved, finished,
};
use crate::files::GameFile;

/// Something to write.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Save(Box<Save>),
    /// Game `by` has shown the player some of its gems.
    Seen {
        by: GameId,
        gems: Gems,
        seen: Seen,
    },
    Won(LevelResult),
    /// A game has ended: keep it, list it and drop its save.
    Finish {
        record: Record,
        file: Box<GameFile>,
    },
    Solved(Solution),
    /// Drops a save, and keeps no record of it.
    Discard(GameId),
    Reviews(ReviewChange),
    /// Drops a finished game and its record.
    Delete(GameId),
    /// Lists finished games whose records were lost.
    Restore(Vec<Record>),
    /// Adds the feats to records that were stored without them.
    Complete(Vec<Record>),
    Earned(Earned),
    Settings(Settings),
    Level(Box<MyLevel>),
    DeleteLevel(LevelId),
    Export {
        name: String,
        file: Box<GameFile>,
    },
}

impl Change {
    fn game(&self) -> Option<GameId> {
        match self {
            Self::Save(save) => Some(save.id),
            Self::Seen { by: id, .. } | Self::Delete(id) | Self::Discard(id) => Some(*id),
            Self::Finish { record, .. } => Some(record.id),
            Self::Won(_)
            | Self::Solved(_)
            | Self::Reviews(_)
            | Self::Restore(_)
            | Self::Complete(_)
            | Self::Earned(_)
            | Self::Settings(_)
            | Self::Level(_)
            | Self::DeleteLevel(_)
            | Self::Export { .. } => None,
        }
    }

    fn level(&self) -> Option<&LevelId> {
        match self {
            Self::Level(level) => Some(&level.id),
            Self::DeleteLevel(id) => Some(id),
            _ => None,
        }
    }

    /// Whether writing `later` makes writing this one needless.
    fn yields_to(&self, later: &Self) -> bool {
        let is_outdated = matches!(
            (self, later),
            (Self::Save(_), Self::Save(_) | Self::Finish { .. } | Self::Discard(_))
                | (Self::Seen { .. }, Self::Seen { .. })
                | (Self::Settings(_), Self::Settings(_))
                | (Self::Level(_), Self::Level(_) | Self::DeleteLevel(_))
        );
        is_outdated && self.game() == later.game() && self.level() == later.level()
    }
}

/// The file of a save or a level, as this copy last saw it.
pub(super) struct Claim<Id> {
    /// Differs from the first id once another copy has taken that file over.
    pub file: Id,
    pub fingerprint: u64,
}

impl<Id> Claim<Id> {
    /// Whether `path` is free, or still holds what was claimed.
    pub fn is_untouched(claim: Option<&Self>, path: &Path) -> io::Result<bool> {
        let is_claimed =
            |bytes: Vec<u8>| claim.is_some_and(|it| it.fingerprint == fingerprint(&bytes));
        Ok(read_if_present(path)?.is_none_or(is_claimed))
    }
}

pub(crate) struct Writer {
    pub(super) folder: DataFolder,
    claims: HashMap<GameId, Claim<GameId>>,
    pub(super) level_claims: HashMap<LevelId, Claim<LevelId>>,
    /// Finished games that were filed under another id, since another copy had taken their own.
    refiled: HashMap<GameId, GameId>,
    /// Changes that have not reached the disk yet. Every flush tries them again.
    backlog: Vec<Change>,
    /// Why the backlog could not be written.
    failure: Option<String>,
}

impl Writer {
    pub fn new(folder: DataFolder) -> Self {
        let (claims, level_claims, refiled) = Default::default();
        Self { folder, claims, level_claims, refiled, backlog: Vec::new(), failure: None }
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
            // One game's changes keep their order: what it has seen must not get ahead of its save.
            let game = change.game();
            if game.is_some() && self.backlog.iter().any(|failed| failed.game() == game) {
                self.backlog.push(change);
                continue;
            }
            let Err(cause) = self.apply(&change).map_err(|error| error.to_string()) else {
                continue;
            };
            if matches!(change, Change::Export { .. }) {
                self.folder.notify(Notice::CannotExport { cause });
            } else {
                failure = Some(cause);
                self.backlog.push(change);
            }
        }
        // One notice for a spell of failures, not one for every move.
        if failure != self.failure {
            let notice = failure.clone().map(|cause| Notice::CannotWrite { cause });
            self.folder.notify(notice.unwrap_or(Notice::AllWritten));
            self.failure = failure;
        }
        self.folder.take_notices()
    }

    /// Why the last flush left something unwritten, if it did.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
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
            Change::Seen { gems, seen, .. } => self.folder.add_seen(*gems, *seen),
            Change::Won(result) => self.update(|progress: &mut Progress| progress.add(*result)),
            Change::Finish { record, file } => self.finish(record, file),
            Change::Solved(solution) => self.update(|solved: &mut Solved| solved.add(*solution)),
            Change::Discard(id) => self.discard(*id),
            Change::Reviews(change) => self.update(|reviews: &mut Reviews| reviews.apply(change)),
            Change::Delete(id) => self.delete(*id),
            Change::Restore(lost) => self.update(|records: &mut Records| records.restore(lost)),
            Change::Complete(full) => self.update(|records: &mut Records| records.complete(full)),
            Change::Earned(earned) => self.update(|stored: &mut Earned| stored.merge(earned)),
            Change::Settings(settings) => self.update(|stored| settings.clone_into(stored)),
            Change::Level(level) => self.save_level(level),
            Change::DeleteLevel(id) => self.delete_level(id),
            Change::Export { name, file } => {
                let path = unused_path(self.folder.exports(), name);
                write_safely(&path, &file.to_string())?;
                self.folder.notify(Notice::Exported(path));
                Ok(())
            }
        }
    }

    fn update<T: Single>(&mut self, change: impl FnOnce(&mut T)) -> io::Result<()> {
        let mut value = self.folder.current()?;
        change(&mut value);
        self.folder.replace(&value)
    }

    /// The file that holds game `id`, unless something else has changed it since.
    fn own_file(&self, id: GameId) -> io::Result<Option<GameId>> {
        let claim = self.claims.get(&id);
        let file = claim.map_or(id, |claim| claim.file);
        Ok(Claim::is_untouched(claim, &self.folder.save_path(file))?.then_some(file))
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
    fn finish(&mut self, record: &Record, file: &GameFile) -> io::Result<()> {
        if record.moves > 0 {
            let mut id = self.refiled.get(&record.id).copied().unwrap_or(record.id);
            let kept = read_if_present(&self.folder.finished_path(id))?;
            if kept.is_some_and(|bytes| !bytes.ends_with(file.to_string().as_bytes())) {
                id = GameId::random();
                self.refiled.insert(record.id, id);
            }
            let filed = Record { id, ..record.clone() };
            write_safely(&self.folder.finished_path(id), &finished::text(&filed, file)?)?;
            self.update(|records: &mut Records| records.add(filed))?;
        }
        self.discard(record.id)
    }

    fn discard(&self, id: GameId) -> io::Result<()> {
        let own = self.own_file(id)?;
        own.map_or(Ok(()), |file| remove_with_backup(&self.folder.save_path(file)))
    }

    /// The file goes first. Left alone by a kill, it would be listed again.
    fn delete(&mut self, id: GameId) -> io::Result<()> {
        let id = self.refiled.get(&id).copied().unwrap_or(id);
        remove_with_backup(&self.folder.finished_path(id))?;
        self.update(|records: &mut Records| records.remove(id))
    }
}

pub(super) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

//! The data folder, and the reading and writing that loses nothing.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::GameId;
use crate::files::{FORMAT, FileError, parse_versioned, read_limited};

pub(super) const GAMES: &str = "games";
pub(super) const FINISHED: &str = "finished";
const SET_ASIDE: &str = "set-aside";
const BACKUP: &str = "bak";

/// Something about their files that the player should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    SetAside {
        now_at: PathBuf,
        newer: bool,
    },
    CannotRead {
        path: PathBuf,
        cause: String,
    },
    /// These were not understood, and are back at their defaults.
    SettingsReset {
        keys: Vec<String>,
    },
    RecordsRebuilt {
        games: usize,
    },
    /// It holds until [`Notice::AllWritten`].
    CannotWrite {
        cause: String,
    },
    AllWritten,
    CannotExport {
        cause: String,
    },
    Exported(PathBuf),
}

/// A file of which the folder has one.
pub(super) trait Single: Default + Serialize + DeserializeOwned {
    const NAME: &str;

    fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        parse_versioned(bytes, Ok)
    }
}

/// A stored file's version. It has no default when read, so that an emptied file counts as damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Format(u32);

impl Default for Format {
    fn default() -> Self {
        Self(FORMAT)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DataFolder {
    root: PathBuf,
    /// Where exported games go.
    exports: PathBuf,
    notices: Vec<Notice>,
}

impl DataFolder {
    pub fn at(root: PathBuf) -> Self {
        Self { exports: root.join("exported"), root, notices: Vec::new() }
    }

    /// The platform's data folder, or one in the working directory for a user with no home.
    pub fn of_platform() -> Self {
        let Some(dirs) = directories::ProjectDirs::from("", "", "Gemfall") else {
            return Self::at("gemfall-data".into());
        };
        let folder = Self::at(dirs.data_dir().into());
        let documents = directories::UserDirs::new()
            .and_then(|user| Some(user.document_dir()?.join("Gemfall")));
        Self { exports: documents.unwrap_or(folder.exports), ..folder }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn finished_path(&self, id: GameId) -> PathBuf {
        self.root.join(FINISHED).join(format!("{id}.toml"))
    }

    pub(super) fn save_path(&self, id: GameId) -> PathBuf {
        self.root.join(GAMES).join(format!("{id}.toml"))
    }

    pub(super) fn exports(&self) -> &Path {
        &self.exports
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Keeps other running copies out until the returned file is dropped.
    pub(super) fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.root)?;
        // Windows refuses to lock a file that is open for appending alone.
        let lock = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.root.join("lock"))?;
        // Some network file systems have no locks. Saving unlocked is better than not saving.
        _ = lock.lock();
        Ok(lock)
    }

    /// A folder that is missing or read-only has no writer to wait for.
    pub(super) fn lock_if_present(&self) -> Option<File> {
        self.root.is_dir().then(|| self.lock().ok())?
    }

    /// The games in one of the folders, with any that a kill left as a backup alone.
    pub(super) fn ids_in(&self, folder: &str) -> BTreeSet<GameId> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| entry.file_name().to_str()?.split('.').next()?.parse().ok())
            .collect()
    }

    /// The file at `path`, or else its backup, even if the file can be neither read nor moved.
    pub(super) fn read_or_notify<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&[u8]) -> Result<T, FileError>,
    ) -> Option<T> {
        with_backup(path).into_iter().find_map(|path| {
            self.read(&path, &parse).unwrap_or_else(|error| {
                self.notify(Notice::CannotRead { path, cause: error.to_string() });
                None
            })
        })
    }

    pub(super) fn load_or_default<T: Single>(&mut self) -> T {
        self.read_or_notify(&self.root.join(T::NAME), T::from_bytes).unwrap_or_default()
    }

    /// The file as it is on disk now, which another running copy may have added to. It fails if a
    /// bad file is still in place, which a write would destroy.
    pub(super) fn current<T: Single>(&mut self) -> io::Result<T> {
        let paths = with_backup(&self.root.join(T::NAME));
        let found = paths.iter().find_map(|path| self.read(path, T::from_bytes).transpose());
        Ok(found.transpose()?.unwrap_or_default())
    }

    /// A file that `parse` refuses is set aside. Where it cannot be, the refusal is the error.
    fn read<T>(
        &mut self,
        path: &Path,
        parse: impl Fn(&[u8]) -> Result<T, FileError>,
    ) -> io::Result<Option<T>> {
        match read_if_present(path)?.as_deref().map(parse).transpose() {
            Ok(value) => Ok(value),
            Err(refusal) => match self.set_aside(path, &refusal) {
                Ok(()) => Ok(None),
                Err(_) => Err(io::Error::other(refusal)),
            },
        }
    }

    /// Replaces the file. Call [`Self::current`] first, which sets a bad one aside.
    pub(super) fn replace<T: Single>(&self, value: &T) -> io::Result<()> {
        write_safely(&self.root.join(T::NAME), &toml::to_string(value).map_err(io::Error::other)?)
    }

    fn set_aside(&mut self, path: &Path, error: &FileError) -> io::Result<()> {
        let folder = self.root.join(SET_ASIDE);
        fs::create_dir_all(&folder)?;
        let now_at = unused_path(&folder, &path.file_name().unwrap_or_default().to_string_lossy());
        fs::rename(path, &now_at)?;
        self.notify(Notice::SetAside { now_at, newer: error.is_newer_format() });
        Ok(())
    }
}

pub(super) fn with_backup(path: &Path) -> [PathBuf; 2] {
    [path.into(), path.with_added_extension(BACKUP)]
}

pub(super) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match read_limited(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}

/// `name` in `folder`, or else `name` with the first free number before its extension.
pub(super) fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.split_once('.').unwrap_or((name, "toml"));
    let numbered = (2..).map(|number: u64| folder.join(format!("{stem}-{number}.{extension}")));
    let mut names = std::iter::once(folder.join(name)).chain(numbered);
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// Writes and syncs a draft, and only then renames it into place. The old file becomes the backup,
/// so a kill at any moment leaves one whole version or the other.
pub(super) fn write_safely(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = path.with_added_extension("draft");
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.sync_all()
    });
    written.inspect_err(|_| _ = fs::remove_file(&draft))?;
    if path.exists() {
        fs::rename(path, path.with_added_extension(BACKUP))?;
    }
    fs::rename(draft, path)?;
    // Makes the renames outlast a power cut. Windows cannot open a folder, and does not need to.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The backup goes first: left alone by a kill, it would bring back an older position.
pub(super) fn remove_with_backup(path: &Path) -> io::Result<()> {
    with_backup(path).iter().rev().filter(|file| file.exists()).try_for_each(fs::remove_file)
}

//! The levels and puzzles that the player has made or received. Each is an ordinary level file, so
//! one that is put into their folder by hand is listed too.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::folder::{read_if_present, remove_with_backup, with_backup, write_safely};
use super::writer::{Claim, fingerprint};
use super::{GameId, Notice, Writer};
use crate::files::{Document, FileError, parse_versioned};
use crate::rules::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shelf {
    Own,
    Received,
}

impl Shelf {
    fn folder(self) -> &'static Path {
        Path::new(match self {
            Self::Own => "levels",
            Self::Received => "levels/received",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LevelId {
    pub shelf: Shelf,
    file_name: PathBuf,
}

impl LevelId {
    /// The file is never named after the level, whose name may be anything.
    pub fn random(shelf: Shelf) -> Self {
        Self { shelf, file_name: format!("{}.toml", GameId::random()).into() }
    }

    fn path_in(&self, root: &Path) -> PathBuf {
        root.join(self.shelf.folder()).join(&self.file_name)
    }
}

/// A draft need not be playable.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MyLevel {
    pub id: LevelId,
    pub setup: Setup,
}

fn parse(bytes: &[u8]) -> Result<Setup, FileError> {
    let setup = parse_versioned(bytes, |document: Document| document.unchecked_setup())?;
    Some(setup)
        .filter(Setup::is_designed)
        .ok_or(FileError::new("it is neither a level nor a puzzle"))
}

impl Writer {
    /// The latest first.
    pub(super) fn load_levels(&mut self) -> Vec<MyLevel> {
        let root = self.folder.root().to_owned();
        let mut ids = Vec::from_iter(
            [Shelf::Own, Shelf::Received].into_iter().flat_map(|it| ids_on(it, &root)),
        );
        ids.sort_by_cached_key(|id| {
            Reverse(id.path_in(&root).metadata().and_then(|it| it.modified()).ok())
        });
        ids.into_iter().filter_map(|id| self.load_level(id)).collect()
    }

    /// A file with a mistake stays where its author can mend it, and its backup stands in.
    fn load_level(&mut self, id: LevelId) -> Option<MyLevel> {
        let read = |path: &Path| -> Result<_, FileError> {
            let bytes = read_if_present(path).map_err(FileError::new)?;
            bytes.map(|bytes| Ok((parse(&bytes)?, fingerprint(&bytes)))).transpose()
        };
        let paths = with_backup(&id.path_in(self.folder.root()));
        let (setup, fingerprint) = paths.into_iter().find_map(|path| {
            read(&path).unwrap_or_else(|error| {
                self.folder.notify(Notice::CannotRead { path, cause: error.to_string() });
                None
            })
        })?;
        self.level_claims.insert(id.clone(), Claim { file: id.clone(), fingerprint });
        Some(MyLevel { id, setup })
    }

    /// The file that holds the level, unless another copy or an editor has changed it since.
    fn own_level_file(&self, id: &LevelId) -> io::Result<Option<LevelId>> {
        let claim = self.level_claims.get(id);
        let file = claim.map_or(id, |claim| &claim.file);
        Ok(Claim::is_untouched(claim, &file.path_in(self.folder.root()))?.then(|| file.clone()))
    }

    pub(super) fn save_level(&mut self, MyLevel { id, setup }: &MyLevel) -> io::Result<()> {
        let file = self.own_level_file(id)?.unwrap_or_else(|| LevelId::random(id.shelf));
        let text = Document::of_design(setup).to_string();
        write_safely(&file.path_in(self.folder.root()), &text)?;
        self.level_claims
            .insert(id.clone(), Claim { file, fingerprint: fingerprint(text.as_bytes()) });
        Ok(())
    }

    pub(super) fn delete_level(&self, id: &LevelId) -> io::Result<()> {
        let own = self.own_level_file(id)?;
        own.map_or(Ok(()), |file| remove_with_backup(&file.path_in(self.folder.root())))
    }
}

/// With any that a kill left as a backup alone.
fn ids_on(shelf: Shelf, root: &Path) -> impl Iterator<Item = LevelId> + use<> {
    let entries = root.join(shelf.folder()).read_dir().into_iter().flatten().flatten();
    let has = |name: &Path, ending: &str| {
        name.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending))
    };
    let names = entries.map(|entry| PathBuf::from(entry.file_name()));
    let names = names.map(|name| if has(&name, "bak") { name.with_extension("") } else { name });
    let names = BTreeSet::from_iter(names.filter(|name| has(name, "toml")));
    names.into_iter().map(move |file_name| LevelId { shelf, file_name })
}

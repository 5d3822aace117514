//! The Journey's levels, embedded in the binary.

use include_dir::{Dir, include_dir};

use super::{Document, FileError, parse_versioned};
use crate::rules::{LevelNumber, Setup};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

pub(super) fn document(number: LevelNumber) -> Result<Document, FileError> {
    let name = format!("{number:02}.toml");
    let file = LEVELS.get_file(&name).ok_or_else(|| FileError::new("the level is missing"));
    let document = file.and_then(|file| parse_versioned(file.contents(), Ok));
    document.map_err(|error| error.in_file(name.as_ref()))
}

/// A shipped level, with seed 0.
pub(crate) fn setup(number: LevelNumber) -> Result<Setup, FileError> {
    Document { level: Some(number), ..Document::default() }.setup()
}

//! The shipped puzzles, embedded in the binary.

use include_dir::{Dir, include_dir};

use super::{Document, FileError, parse_versioned};
use crate::rules::{PuzzleNumber, Setup};

static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");

pub(super) fn document(number: PuzzleNumber) -> Result<Document, FileError> {
    let name = format!("{number:03}.toml");
    let file = PUZZLES.get_file(&name).ok_or_else(|| FileError::new("the puzzle is missing"));
    let document = file.and_then(|file| parse_versioned(file.contents(), Ok));
    document.map_err(|error| error.in_file(name.as_ref()))
}

pub(crate) fn setup(number: PuzzleNumber) -> Result<Setup, FileError> {
    Document { puzzle: Some(number), ..Document::default() }.setup()
}

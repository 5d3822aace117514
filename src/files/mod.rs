//! The game file: one format for a hand-typed position, a level, a shared game and a replay.

mod build;
pub(crate) mod code;
mod document;
mod error;
mod explain;
mod format;
mod game_file;
mod keys;
pub(crate) mod levels;
mod lookalikes;
mod outline;
mod part;
mod printable;
pub(crate) mod puzzles;
mod reader;
mod terms;
#[cfg(test)]
mod tests;
mod text;
mod tokens;

pub(crate) use document::{Document, Flags};
pub use error::FileError;
pub(crate) use format::FORMAT;
pub use game_file::GameFile;
pub(crate) use printable::printable;
pub(crate) use terms::{MAX_LESSON, MAX_NAME};
pub(crate) use text::{parse_versioned, read_limited};

//! The game file: one format for a hand-typed position, a level, a shared game and a replay.

mod build;
mod document;
mod game_file;
pub(crate) mod levels;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use document::{Document, Flags};
pub use game_file::GameFile;
pub use text::FileError;
pub(crate) use text::{FORMAT, parse_versioned, read_limited};

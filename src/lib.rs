//! Gemfall, a match-3 game that is fair in a way that anyone can check.
//!
//! The library offers what a bot or level author needs: read a [`GameFile`], play its [`Game`],
//! ask a [`Bot`] for a move, or [`solve`] a level or a puzzle.
//!
//! ```
//! use gemfall::{Bot, GameFile};
//!
//! let file: GameFile = r#"mode = "daily""#.parse()?;
//! let mut game = file.game();
//! while let Some(swap) = Bot::Greedy.choose(&game, 0) {
//!     game.play(swap)?;
//! }
//! assert_eq!(game.moves_left(), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the rules' and the store's detail is only there for the window to show.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[cfg(feature = "gui")]
mod app;
mod awards;
mod bots;
mod cli;
mod coach;
mod editor;
mod files;
mod opening;
mod profile;
mod puzzles;
mod rules;
mod store;
#[cfg(test)]
mod test_positions;

#[cfg(feature = "measure")]
#[doc(hidden)]
pub mod measure;

/// The board's resource, systems and events, for `tests/board_systems.rs`.
///
/// **Unstable.** It is no part of the promised API, and may change or go in any release.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::app::stages::*;
    pub use crate::rules::{Cells, Direction, Hop, Scoring};

    /// The file's game before any step is taken, so that its opening shuffle may still be due.
    pub fn unsettled(file: &crate::GameFile) -> crate::Game {
        file.timeline().position()
    }
}

pub use bots::{Bot, solve};
pub use cli::run;
pub use files::{FileError, GameFile};
pub use rules::{
    Cell, Charm, Color, Game, Mode, Move, MoveError, NotOffered, NotationError, Piece, Special,
    Status,
};

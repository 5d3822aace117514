//! The rules of Gemfall, with no engine in them.
//!
//! [`Game`] has one small method per step and knows which step comes next. The window runs one
//! step per stage and animates the result; replays and bots loop over the same steps.

mod ascent;
mod blasts;
mod blockers;
mod cell;
mod cells;
mod chance;
mod deal;
mod feats;
mod finale;
mod game;
mod glance;
mod goals;
mod gravity;
mod grid;
mod level;
mod matches;
mod mode;
mod moves;
mod notation;
mod obstacles;
mod outlook;
mod pairing;
mod piece;
mod puzzle;
mod refill;
mod scoring;
mod setup;
mod shuffle;
mod specials;
mod steps;
#[cfg(test)]
mod tests;
mod timeline;
mod variants;

pub(crate) use ascent::{Boost, Floor, Run};
pub use ascent::{Charm, NotOffered};
pub use blasts::Blast;
pub(crate) use blasts::BlastShape;
pub(crate) use cell::SIDE;
pub use cell::{Cell, Direction};
pub use cells::Cells;
pub(crate) use chance::{Dice, MAX_SEED, Purpose, derive_seed, random_seed};
pub(crate) use feats::{Feats, is_default};
pub(crate) use finale::Finale;
pub(crate) use game::Phase;
pub use game::{Game, MoveError, Status};
pub(crate) use glance::Glance;
pub(crate) use goals::{Goal, Goals};
pub use gravity::Hop;
pub(crate) use grid::{Grid, PackedGrid};
pub(crate) use level::{Level, LevelNumber, Stars};
pub use mode::Mode;
pub use moves::Move;
pub use notation::NotationError;
pub(crate) use notation::{Template, excerpt};
pub use obstacles::Acts;
pub(crate) use obstacles::{Conveyors, Fuse, Fuses, Guardian, Weapon};
pub(crate) use outlook::Outlook;
pub(crate) use pairing::Pairing;
pub(crate) use piece::ColorCount;
pub use piece::{Color, Piece, Special};
pub(crate) use puzzle::{Puzzle, PuzzleNumber};
pub(crate) use refill::{Depths, Script, Streams, Supply};
pub use scoring::Scoring;
pub(crate) use setup::{Setup, SetupError};
pub use steps::Clearing;
pub(crate) use timeline::{Action, MAX_MOVES, Timeline, Turn};
pub(crate) use variants::every_variant;

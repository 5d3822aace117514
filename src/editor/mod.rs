//! The level editor, with no engine in it: a draft, what changes it, and what the bots make of it.

mod brush;
mod dial;
mod draft;
mod fault;
mod rating;
#[cfg(test)]
mod tests;

pub(crate) use brush::{Brush, Pen};
pub(crate) use dial::Dial;
pub(crate) use draft::{Draft, Edit};
pub(crate) use fault::Fault;
#[cfg(feature = "measure")]
pub(crate) use rating::star_scores;
pub(crate) use rating::{LevelRating, Rating};

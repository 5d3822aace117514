//! Puzzles: the exact solver, and the composer that made the shipped ones and makes the daily one.

mod composer;
mod idea;
mod solver;
mod stencil;
mod survey;
#[cfg(test)]
mod tests;

#[cfg(feature = "measure")]
pub(crate) use composer::compose_shipped;
pub(crate) use composer::daily;
pub(crate) use idea::Idea;
pub(crate) use solver::{MOST_POSITIONS, NoWin, last_winnable, solve, solve_within};

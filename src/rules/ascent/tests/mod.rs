//! The worked cases of `docs/ascent.md`, and what holds for every run.

mod charms;
mod runs;

use crate::rules::{Charm, Game};
use crate::test_positions::ascent;

/// `e4-e3` clears `c3..e3`, in the middle of the board.
const THREE: &str = "c3:R d3:R e4:R";

/// A first floor, with `charms` already held.
fn holding(charms: &[Charm], changes: &str) -> Game {
    let mut game = ascent(changes).game();
    charms.iter().for_each(|&charm| game.run.as_mut().unwrap().take(charm));
    game
}

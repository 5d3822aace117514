//! The coach.

mod hints;
mod reasons;
mod reviews;

use crate::Bot;
use crate::rules::{Game, Mode};
use crate::test_positions::{dealt, file, played_on};

/// From games of every kind, with every blocker.
fn positions() -> Vec<Game> {
    let levels =
        (3..=96).step_by(3).map(|number| file(&format!("level = {number}")).timeline().clone());
    let others = [Mode::Classic, Mode::Zen, Mode::Daily, Mode::Ascent].map(|mode| dealt(mode, 5));
    let games = levels.chain(others).map(|game| played_on(game, Bot::Greedy, 30));
    games.flat_map(|game| Vec::from_iter(game.turns().map(|turn| turn.before))).collect()
}

//! A bot of your own, measured against the built-in ones on a level.
//!
//! `cargo run --release --no-default-features --example bot [LEVEL_FILE]`

use gemfall::{Bot, FileError, Game, GameFile, Move, Status};

const DEALS: u64 = 50;

/// An old player's rule: a match low down stirs the most gems.
fn lowest_move(game: &Game) -> Option<Move> {
    game.legal_moves().max_by_key(|swap| swap.to().row())
}

fn wins(level: &GameFile, choose: impl Fn(&Game) -> Option<Move>) -> Result<u64, FileError> {
    let mut wins = 0;
    for seed in 0..DEALS {
        let mut game = level.dealt_from(seed)?.game();
        // A game with no move limit is no level, and would never end.
        while let Some(swap) = game.moves_left().and_then(|_| choose(&game)) {
            game.play(swap).expect("a bot picks among the legal moves");
        }
        wins += u64::from(game.status() == Status::Won);
    }
    Ok(wins)
}

fn main() -> Result<(), String> {
    compare().map_err(|error| error.to_string())
}

fn compare() -> Result<(), FileError> {
    let level = std::env::args_os().nth(1).map_or_else(|| "level = 4".parse(), GameFile::open)?;
    println!("Lowest wins {} of {DEALS}", wins(&level, lowest_move)?);
    for bot in [Bot::Random, Bot::Greedy, Bot::Search] {
        println!("{bot:?} wins {} of {DEALS}", wins(&level, |game| bot.choose(game, 0))?);
    }
    if let Some(win) = gemfall::solve(&level) {
        println!("The solver, which sees the gems to come, plays {:?}", win.moves());
    }
    Ok(())
}

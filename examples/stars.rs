//! Prints the star scores that suit each level file, as the editor finds them but from more games.
//!
//! `cargo run --release --no-default-features --features measure --example stars -- FILE…`

use gemfall::{FileError, GameFile, measure};

const GAMES: u64 = 4000;

fn main() -> Result<(), FileError> {
    for path in std::env::args().skip(1) {
        match measure::star_scores(&GameFile::open(&path)?, GAMES) {
            Some(stars) => println!("{path}: stars = {stars:?}"),
            None => println!("{path}: the greedy bot never won it"),
        }
    }
    Ok(())
}

//! Composes candidates for the shipped puzzles. `docs/puzzles.md` says how they are chosen.
//!
//! `cargo run --release --no-default-features --features measure --example compose -- DIR SEED [N…]`

use std::path::PathBuf;

use clap::Parser;
use gemfall::measure::compose_puzzle;
use rayon::prelude::*;

#[derive(Parser)]
struct Args {
    /// Where the files go
    folder: PathBuf,
    /// Each seed gives other candidates
    seed: u64,
    /// The puzzles to compose [default: all]
    numbers: Vec<i64>,
}

fn main() -> std::io::Result<()> {
    let Args { folder, seed, numbers } = Args::parse();
    let numbers = if numbers.is_empty() { (1..=100).collect() } else { numbers };
    std::fs::create_dir_all(&folder)?;
    numbers.into_iter().par_bridge().try_for_each(|number| match compose_puzzle(number, seed) {
        Some(file) => std::fs::write(folder.join(format!("{number:03}.toml")), file),
        None => {
            eprintln!("{number}: no puzzle was found");
            Ok(())
        }
    })
}

//! `gemfall solve`: a game file whose moves win a level or a puzzle.

use std::io::Write;

use super::Failure;
use super::args::{Solve, WhichGame};
use super::progress::Progress;
use crate::bots::{most_steps, solve_puzzle, solve_reporting};
use crate::files::{GameFile, printable};
use crate::puzzles::MOST_POSITIONS;

pub(super) fn run(args: &Solve, out: &mut impl Write) -> Result<(), Failure> {
    let which = WhichGame {
        file: args.file.clone(),
        level: args.level,
        puzzle: args.puzzle,
        seed: args.seed,
        ..Default::default()
    };
    let level = which.open()?;
    let path = args.file.as_ref().filter(|path| GameFile::code_in_place_of(path).is_none());
    let name = path.map_or("the level".into(), |path| printable(&path.to_string_lossy()));
    if level.setup().puzzle.is_some() {
        let progress = Progress::searching(MOST_POSITIONS as u64);
        let won = solve_puzzle(&level, &|positions| progress.advance(positions));
        drop(progress);
        let won = won.map_err(|why| Failure::Unable(format!("{name}: {why}")))?;
        return Ok(write!(out, "{won}")?);
    }
    if level.setup().level.is_none() {
        let mode = level.setup().mode;
        return Err(Failure::Refused(format!(
            "{name}: {mode} mode has no goals to solve; only a level or a puzzle has"
        )));
    }
    let tried =
        if level.states_seed() { "with the file's seed and moves" } else { "on any seed tried" };
    let progress = Progress::searching(most_steps(&level));
    let won = solve_reporting(&level, &|steps| progress.advance(steps));
    drop(progress);
    let won = won.ok_or_else(|| Failure::Unable(format!("{name}: no win was found {tried}")))?;
    Ok(write!(out, "{won}")?)
}

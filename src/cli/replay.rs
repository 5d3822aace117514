//! `gemfall replay`: a game file, step by step.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::args::OneFile;
use super::{Failure, write_json_line};
use crate::files::GameFile;
use crate::rules::{Game, Goal, Move, Phase, Scoring, Status};

/// The start of a game, or one move.
#[derive(Serialize)]
pub(crate) struct Line {
    #[serde(flatten)]
    turn: Option<Turn>,
    board: Vec<String>,
    score: u64,
    legal_moves: Vec<String>,
    shuffled: bool,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_left: Option<u32>,
    /// How much of each goal is left.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    goals: BTreeMap<String, u64>,
}

#[derive(Serialize)]
struct Turn {
    #[serde(rename = "move")]
    swap: String,
    legal: bool,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    chain: u32,
    cleared: Vec<String>,
    created: BTreeMap<String, String>,
    points: u64,
    board: Vec<String>,
}

pub(super) fn run(args: &OneFile, out: &mut impl Write) -> Result<(), Failure> {
    let file = GameFile::open(&args.file)?;
    for (number, line) in lines(&file)?.enumerate() {
        if args.json { write_json_line(out, &line)? } else { line.write_for_people(number, out)? }
    }
    Ok(())
}

pub(crate) fn lines(file: &GameFile) -> Result<impl Iterator<Item = Line>, Failure> {
    let mut game = file.setup().start()?;
    let swaps = std::iter::once(None).chain(file.moves().iter().copied().map(Some));
    Ok(swaps.enumerate().map(move |(number, swap)| {
        Line::after(&mut game, swap, file.is_finished() && number == file.moves().len())
    }))
}

impl Line {
    fn after(game: &mut Game, swap: Option<Move>, finish: bool) -> Self {
        let legal = swap.is_some_and(|swap| game.is_legal(swap));
        let shuffles = game.tally().shuffles;
        if let Some(swap) = swap {
            let chosen = game.choose(swap);
            debug_assert!(chosen.is_ok(), "a game file has no move after its end");
        }
        if finish {
            game.finish();
        }
        let steps = settle_by_steps(game);
        let goal = |goal| (goal_name(goal), game.remaining(goal));
        Self {
            turn: swap.map(|swap| Turn { swap: swap.to_string(), legal, steps }),
            board: game.grid().rows(),
            score: game.score(),
            legal_moves: game.legal_moves().map(|swap| swap.to_string()).collect(),
            shuffled: game.tally().shuffles > shuffles,
            status: game.status(),
            moves_left: game.moves_left(),
            goals: game.goals().map(goal).collect(),
        }
    }

    fn write_for_people(&self, number: usize, out: &mut impl Write) -> io::Result<()> {
        match &self.turn {
            None => writeln!(out, "Start")?,
            Some(Turn { swap, legal: false, .. }) => {
                writeln!(out, "Move {number}: {swap} reverts")?
            }
            Some(Turn { swap, .. }) => writeln!(out, "Move {number}: {swap}")?,
        }
        for step in self.turn.iter().flat_map(|turn| &turn.steps) {
            let Step { chain, points, .. } = step;
            write!(out, "  chain {chain}: {points} points for {}", step.cleared.join(" "))?;
            step.created
                .iter()
                .try_for_each(|(cell, token)| write!(out, "; made {token} at {cell}"))?;
            writeln!(out)?;
            write_board(&step.board, out)?;
        }
        if self.shuffled {
            writeln!(out, "  No move was left, so the gems were shuffled.")?;
        }
        if self.shuffled || self.turn.is_none() {
            write_board(&self.board, out)?;
        }
        write!(out, "  Score {}", self.score)?;
        self.moves_left.iter().try_for_each(|left| write!(out, "; moves left {left}"))?;
        self.goals.iter().try_for_each(|(goal, left)| write!(out, "; {goal} left {left}"))?;
        match self.status {
            Status::Playing => writeln!(out, ". Legal moves: {}\n", self.legal_moves.join(" ")),
            Status::Finished => writeln!(out, ". The game is finished."),
            Status::Won => writeln!(out, ". The level is won."),
            Status::Lost => writeln!(out, ". The level is lost."),
        }
    }
}

fn settle_by_steps(game: &mut Game) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        if game.phase() == Phase::Clear {
            let clearing = game.clear(|_| {});
            let made = clearing.made.iter();
            let created = made
                .filter_map(|cell| Some((cell.to_string(), game.piece(cell)?.to_string())))
                .collect();
            game.fall();
            game.refill();
            let Scoring { chain, points } = game.add_points();
            steps.push(Step {
                chain,
                cleared: clearing.damage.cleared.iter().map(|cell| cell.to_string()).collect(),
                created,
                points,
                board: game.grid().rows(),
            });
        }
        if !game.step() {
            return steps;
        }
    }
}

fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Collect(color, _) => color.to_string(),
        Goal::Score(_) => "score".into(),
        Goal::Frost => "frost".into(),
        Goal::Stones => "stones".into(),
        Goal::Shackles => "chains".into(),
        Goal::Keys(_) => "keys".into(),
    }
}

pub(super) fn write_board(rows: &[String], out: &mut impl Write) -> io::Result<()> {
    let width = rows.iter().flat_map(|row| row.split(' ')).map(str::len).max().unwrap_or(1) + 1;
    let aligned =
        |row: &str| row.split(' ').map(|token| format!("{token:width$}")).collect::<String>();
    writeln!(out, "       {}", aligned("a b c d e f g h").trim_end())?;
    (1..)
        .zip(rows)
        .try_for_each(|(number, row)| writeln!(out, "    {number}  {}", aligned(row).trim_end()))
}

//! `gemfall replay`: a game file, step by step.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::acts::{Acted, Coming, names};
use super::args::OneFile;
use super::{Failure, write_json_line};
use crate::files::GameFile;
use crate::rules::{Charm, Game, Goal, Move, Phase, Scoring, Status};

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
    #[serde(flatten)]
    coming: Coming,
    #[serde(flatten)]
    ascent: Option<Ascent>,
}

#[derive(Serialize)]
struct Ascent {
    floor: u8,
    charms: Vec<Charm>,
    /// If the line's move cleared a floor.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    offers: Vec<Charm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pick: Option<Charm>,
}

#[derive(Serialize)]
struct Turn {
    #[serde(rename = "move")]
    swap: String,
    legal: bool,
    steps: Vec<Step>,
    #[serde(flatten)]
    acted: Acted,
}

#[derive(Serialize)]
struct Step {
    chain: u32,
    cleared: Vec<String>,
    created: BTreeMap<String, String>,
    points: u64,
    board: Vec<String>,
    /// The charms that acted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    charms: Vec<Charm>,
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
    let picks = file.timeline().picked();
    let swaps = std::iter::once(None).chain(file.moves().iter().copied().map(Some));
    Ok(swaps.enumerate().map(move |(number, swap)| {
        Line::after(&mut game, swap, &picks, file.is_finished() && number == file.moves().len())
    }))
}

impl Line {
    fn after(game: &mut Game, swap: Option<Move>, picks: &[Charm], finish: bool) -> Self {
        let legal = swap.is_some_and(|swap| game.is_legal(swap));
        let shuffles = game.tally().shuffles;
        if let Some(swap) = swap {
            let chosen = game.choose(swap);
            debug_assert!(chosen.is_ok(), "a game file has no move after its end");
        }
        // A finished game is not shuffled, but a pick that came before its end stands.
        if finish && game.run().is_none() {
            game.finish();
        }
        let (steps, acted) = settle_by_steps(game);
        let ascent = Ascent::after_pick(game, picks);
        if finish {
            game.finish();
        }
        let goal = |goal| Some((goal_name(goal)?, game.remaining(goal)));
        Self {
            turn: swap.map(|swap| Turn { swap: swap.to_string(), legal, steps, acted }),
            board: game.grid().rows(),
            score: game.score(),
            legal_moves: game.legal_moves().map(|swap| swap.to_string()).collect(),
            shuffled: game.tally().shuffles > shuffles,
            status: game.status(),
            moves_left: game.moves_left(),
            goals: game.goals().filter_map(goal).collect(),
            coming: Coming::in_game(game),
            ascent,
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
            if !step.charms.is_empty() {
                write!(out, "; with {}", Charm::list(&step.charms))?;
            }
            writeln!(out)?;
            write_board(&step.board, out)?;
        }
        let pick = self.ascent.as_ref().and_then(|ascent| ascent.pick);
        if let Some(Ascent { offers, .. }) = self.ascent.as_ref().filter(|it| !it.offers.is_empty())
        {
            writeln!(out, "  The floor is cleared. On offer: {}.", Charm::list(offers))?;
            pick.iter().try_for_each(|pick| writeln!(out, "  Picked: {pick}."))?;
        }
        if self.shuffled {
            writeln!(out, "  No move was left, so the gems were shuffled.")?;
        }
        let acted = self.turn.as_ref().map(|turn| turn.acted.in_words()).unwrap_or_default();
        acted
            .iter()
            .chain(&self.coming.in_words())
            .try_for_each(|line| writeln!(out, "  {line}."))?;
        if self.shuffled || !acted.is_empty() || pick.is_some() || self.turn.is_none() {
            write_board(&self.board, out)?;
        }
        write!(out, "  Score {}", self.score)?;
        self.ascent.iter().try_for_each(|ascent| write!(out, "; floor {}", ascent.floor))?;
        self.moves_left.iter().try_for_each(|left| write!(out, "; moves left {left}"))?;
        self.goals.iter().try_for_each(|(goal, left)| write!(out, "; {goal} left {left}"))?;
        let what = match () {
            () if self.ascent.is_some() => "run",
            () if self.goals.is_empty() => "puzzle",
            () => "level",
        };
        match self.status {
            Status::Playing if self.legal_moves.is_empty() => writeln!(out, ". A pick is due."),
            Status::Playing => writeln!(out, ". Legal moves: {}\n", self.legal_moves.join(" ")),
            Status::Finished => writeln!(out, ". The game is finished."),
            Status::Won => writeln!(out, ". The {what} is won."),
            Status::Lost => writeln!(out, ". The {what} is lost."),
        }
    }
}

impl Ascent {
    /// Makes the pick that is due, if `picks` has it.
    fn after_pick(game: &mut Game, picks: &[Charm]) -> Option<Self> {
        let offers = game.offers().to_vec();
        let next = picks.get(game.run()?.picks().len()).copied();
        let pick = next.filter(|&charm| game.pick(charm).is_ok());
        let run = game.run()?;
        Some(Self { floor: run.floor().number(), charms: run.picks().into(), offers, pick })
    }
}

fn settle_by_steps(game: &mut Game) -> (Vec<Step>, Acted) {
    let (mut steps, mut acted) = (Vec::new(), Acted::default());
    loop {
        acted.take_step(game, steps.len());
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
                cleared: names(clearing.damage.cleared),
                created,
                points,
                board: game.grid().rows(),
                charms: game.run().into_iter().flat_map(|run| run.acted().iter()).collect(),
            });
        }
        // The obstacles' steps are left for the next round, which notes what they do.
        if !matches!(game.phase(), Phase::Carry | Phase::Act | Phase::Clear) && !game.step() {
            return (steps, acted);
        }
    }
}

/// A puzzle's board shows what is left of it.
fn goal_name(goal: Goal) -> Option<String> {
    Some(match goal {
        Goal::Pieces => return None,
        Goal::Collect(color, _) => color.to_string(),
        Goal::Score(_) => "score".into(),
        Goal::Frost => "frost".into(),
        Goal::Stones => "stones".into(),
        Goal::Shackles => "chains".into(),
        Goal::Keys(_) => "keys".into(),
        Goal::Moss => "moss".into(),
        Goal::Fuses(_) => "fuses".into(),
        Goal::Guardian => "guardian".into(),
    })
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

//! Proves that a deal can be won. Unlike the bots, the solver sees the real streams.

use std::cmp::Reverse;

use super::worth::worth;
use crate::files::GameFile;
use crate::puzzles::{MOST_POSITIONS, NoWin, solve_within};
use crate::rules::{Game, Move, Outlook, Purpose, Setup, Status, Timeline, derive_seed};

/// How many positions survive each move. The narrow search wins nearly every deal that is kept.
const NARROW_BEAM: usize = 12;
/// For a deal that cannot be traded for another.
const WIDER_BEAMS: [usize; 2] = [96, 768];
const MOST_SEEDS: u64 = 200;

/// A game file whose moves win `level`, or `None` if it is no level or puzzle or no win was found.
///
/// A seed or moves in the file stand. Otherwise, seeds derived from the first are tried in turn. A
/// puzzle is won in the fewest moves.
pub fn solve(level: &GameFile) -> Option<GameFile> {
    if level.setup().puzzle.is_some() {
        return solve_puzzle(level, &|_| {}).ok();
    }
    solve_reporting(level, &|_| {})
}

/// `puzzle` with the fewest further moves that win it. `on_positions` hears how far that has come.
pub(crate) fn solve_puzzle(puzzle: &GameFile, on_positions: OnSteps) -> Result<GameFile, NoWin> {
    let mut timeline = puzzle.timeline().clone();
    let win = solve_within(&timeline.position(), MOST_POSITIONS, on_positions)?;
    let loaded = timeline.load(&[timeline.played(), &win].concat());
    debug_assert!(loaded.is_ok(), "the solver plays by the rules");
    Ok(GameFile::of(timeline, false))
}

/// Hears of steps as they are done. A step is one place in the beam, for one move.
type OnSteps<'a> = &'a dyn Fn(u64);

/// The steps that [`solve_reporting`] takes to give up on `level`.
pub(crate) fn most_steps(level: &GameFile) -> u64 {
    let widths = if level.states_seed() {
        (NARROW_BEAM + WIDER_BEAMS.iter().sum::<usize>()) as u64
    } else {
        NARROW_BEAM as u64 * (1 + MOST_SEEDS)
    };
    widths * u64::from(level.game().moves_left().unwrap_or(0))
}

/// [`solve`], telling `on_steps` how far it has come.
pub(crate) fn solve_reporting(level: &GameFile, on_steps: OnSteps) -> Option<GameFile> {
    level.setup().level.as_ref()?;
    let (mut timeline, win) = if level.states_seed() {
        (level.timeline().clone(), widening_search(&level.game(), on_steps)?)
    } else {
        let Proof { timeline, win } = search_deals(level.setup(), on_steps)?;
        (timeline, win)
    };
    let moves = [timeline.played(), &win].concat();
    timeline.load(&moves).ok()?;
    Some(GameFile::of(timeline, false))
}

/// A deal with no move played, and moves that win it.
pub(crate) struct Proof {
    pub timeline: Timeline,
    pub win: Vec<Move>,
}

/// The first deal that can be won, from `setup`'s seed or one derived from it.
pub(crate) fn prove_deal(setup: &Setup) -> Option<Proof> {
    search_deals(setup, &|_| {})
}

fn search_deals(setup: &Setup, on_steps: OnSteps) -> Option<Proof> {
    let derived = (0..MOST_SEEDS).map(|index| derive_seed(setup.seed, Purpose::NextDeal, index));
    std::iter::once(setup.seed).chain(derived).find_map(|seed| {
        let timeline = Timeline::new(setup.with_seed(seed)).ok()?;
        Some(Proof { win: beam_search(&timeline.position(), NARROW_BEAM, on_steps)?, timeline })
    })
}

/// Moves that win from `game`. It finds every win that [`prove_deal`] does.
pub(crate) fn find_win(game: &Game) -> Option<Vec<Move>> {
    widening_search(game, &|_| {})
}

/// The same with the narrow search alone, as [`prove_deal`] tries each deal.
pub(crate) fn quick_win(game: &Game) -> Option<Vec<Move>> {
    beam_search(game, NARROW_BEAM, &|_| {})
}

fn widening_search(game: &Game, on_steps: OnSteps) -> Option<Vec<Move>> {
    std::iter::once(NARROW_BEAM)
        .chain(WIDER_BEAMS)
        .find_map(|width| beam_search(game, width, on_steps))
}

struct Line {
    game: Game,
    moves: Vec<Move>,
}

struct Branch {
    game: Game,
    worth: i64,
    parent: usize,
    swap: Move,
}

fn beam_search(start: &Game, width: usize, on_steps: OnSteps) -> Option<Vec<Move>> {
    start.moves_left()?;
    let mut beam = vec![Line { game: start.clone(), moves: Vec::new() }];
    beam[0].game.settle();
    // Each round spends a move, so the level's limit empties the beam.
    while !beam.is_empty() {
        if let Some(won) = beam.iter().find(|line| line.game.status() == Status::Won) {
            return Some(won.moves.clone());
        }
        let mut branches = Vec::new();
        for (parent, line) in beam.iter().enumerate() {
            for swap in Outlook::of(&line.game).choices() {
                let mut game = line.game.clone();
                if game.play(swap).is_ok() && game.status() != Status::Lost {
                    branches.push(Box::new(Branch { worth: worth(&game), game, parent, swap }));
                }
            }
        }
        branches.sort_by_key(|branch| Reverse((branch.game.status() == Status::Won, branch.worth)));
        // Moves in different corners give the same board in either order.
        branches.dedup_by(|one, other| one.game.grid() == other.game.grid());
        let extend = |branch: Box<Branch>| Line {
            moves: [&beam[branch.parent].moves[..], &[branch.swap]].concat(),
            game: branch.game,
        };
        beam = branches.into_iter().take(width).map(extend).collect();
        on_steps(width as u64);
    }
    None
}

//! Finds the fewest moves that clear a puzzle, by trying every position in order of depth.

use std::collections::HashSet;

use crate::rules::{Game, Move, Outlook, Status, Timeline};

/// The limit of work, in different positions. It takes some seconds, and about 200 MB.
pub(crate) const MOST_POSITIONS: usize = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoWin {
    #[error("there is no solution, and that is proven: every position was tried")]
    Proven,
    #[error("no solution was found before the search reached its limit of 1,500,000 positions")]
    Limit,
}

/// How a position was first reached.
#[derive(Clone, Copy)]
struct Step {
    /// The step before it, unless it is a first move.
    after: Option<u32>,
    swap: Move,
}

/// A shortest win from `game`.
pub(crate) fn solve(game: &Game) -> Result<Vec<Move>, NoWin> {
    solve_within(game, MOST_POSITIONS, &|_| {})
}

/// The same among `most` positions, telling `on_positions` of them as they are found.
pub(crate) fn solve_within(
    game: &Game,
    most: usize,
    on_positions: &dyn Fn(u64),
) -> Result<Vec<Move>, NoWin> {
    if game.status() == Status::Won {
        return Ok(Vec::new());
    }
    let (mut seen, mut steps) = (HashSet::new(), Vec::new());
    let mut level = vec![(game.grid().packed(), None)];
    // Every move takes pieces away, so the levels come to an end.
    while !level.is_empty() {
        for (pieces, after) in std::mem::take(&mut level) {
            let (position, known) = (game.with_grid(game.grid().with_pieces(pieces)), steps.len());
            for swap in Outlook::of(&position).choices() {
                let mut next = position.clone();
                _ = next.play(swap);
                let (step, pieces) = (Step { after, swap }, next.grid().packed());
                match next.status() {
                    Status::Won => return Ok(moves_to(step, &steps)),
                    Status::Playing if seen.insert(pieces) => {
                        level.push((pieces, Some(steps.len() as u32)));
                        steps.push(step);
                    }
                    _ => {}
                }
            }
            on_positions((steps.len() - known) as u64);
            if steps.len() > most {
                return Err(NoWin::Limit);
            }
        }
    }
    Err(NoWin::Proven)
}

fn moves_to(last: Step, steps: &[Step]) -> Vec<Move> {
    let back = std::iter::successors(Some(last), |step| Some(steps[step.after? as usize]));
    let mut moves = Vec::from_iter(back.map(|step| step.swap));
    moves.reverse();
    moves
}

/// How many of `timeline`'s moves lead to the last position before its present one that can be won.
pub(crate) fn last_winnable(timeline: &Timeline) -> Result<usize, NoWin> {
    let turns = Vec::from_iter(timeline.turns());
    for (played, turn) in turns.iter().enumerate().rev() {
        match solve(&turn.before) {
            Err(NoWin::Proven) => {}
            other => return other.map(|_| played),
        }
    }
    Err(NoWin::Proven)
}

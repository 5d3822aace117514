//! The free hint. It looks no further than a player can, so it takes no rank away.

use std::cmp::Reverse;

use super::Power;
use crate::bots::{moves_for, peril};
use crate::rules::{Cells, Fuse, Game, Move, Outlook, Pairing, Phase, Setup};

/// Compared field by field, in this order.
#[derive(PartialEq, PartialOrd)]
struct Merit {
    wins: bool,
    /// What is left of the threat from a fuse that is about to run out.
    danger: Reverse<u64>,
    lesson: Option<Lesson>,
    /// In moves.
    progress: f64,
    power: Option<Power>,
}

/// How well a move shows what its level teaches, the least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Lesson {
    Fires,
    Makes(Power),
    /// It brings a prism beside another special.
    Joins,
    /// It makes a special from so many of the gems that the level's author laid out. The dealt gems
    /// that join in may turn it into another special.
    Staged {
        gems: u32,
        dealt: Reverse<u32>,
    },
    /// It combines what the author laid out.
    Combines(Power),
}

/// Every legal move, in the order in which hints offer them. In a level, those that serve its lesson
/// or its goals come first. Elsewhere a hint that chose would play for the score.
pub(crate) fn hints(game: &Game, setup: &Setup) -> Vec<Move> {
    let mut moves = Vec::from_iter(game.legal_moves());
    if setup.level.is_some() {
        let blind = Outlook::of(game).blind();
        let staged = staged_cells(game, setup);
        let mut rated =
            Vec::from_iter(moves.iter().map(|&swap| (Reverse(merit(&blind, swap, staged)), swap)));
        rated.sort_by(|(one, _), (other, _)| {
            one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal)
        });
        moves = rated.into_iter().map(|(_, swap)| swap).collect();
    }
    moves
}

/// In a lesson about specials, the author's gems that still stand where they were put.
fn staged_cells(game: &Game, setup: &Setup) -> Option<Cells> {
    let given = &setup.board.grid;
    let laid = given.gems() | given.prisms();
    let standing = laid.iter().filter(|&cell| game.piece(cell) == given.piece(cell));
    setup.lesson().filter(|_| !laid.is_empty()).map(|_| standing.collect())
}

fn merit(before: &Game, swap: Move, staged: Option<Cells>) -> Merit {
    let (mut after, clearing) = before.first_clear(swap);
    while after.phase() != Phase::Match && after.step() {}
    let power = Power::of_move(before, swap);
    let has_prism_pair = |game: &Game| {
        let specials = game.grid().specials();
        let beside = |cell| Cells::of(cell).with_neighbors() - Cells::of(cell);
        game.grid().prisms().iter().any(|prism| beside(prism).meets(specials))
    };
    let lesson = staged.and_then(|staged| match power {
        Some(power) if (swap.cells() - staged).is_empty() => Some(match before.pairing_of(swap) {
            Some(_) => Lesson::Combines(power),
            None => {
                let mut laid = *before.grid();
                laid.remove(!staged);
                laid.swap(swap);
                let run = laid.matched(before.colors());
                Lesson::Staged { gems: run.len(), dealt: Reverse((clearing.matched - run).len()) }
            }
        }),
        _ if has_prism_pair(&after) && !has_prism_pair(before) => Some(Lesson::Joins),
        Some(power) => Some(Lesson::Makes(power)),
        None if before.pairing_of(swap) == Some(Pairing::PrismGem) => Some(Lesson::Fires),
        None => clearing.damage.cleared.meets(before.grid().specials()).then_some(Lesson::Fires),
    });
    let done =
        |goal| moves_for(goal, before.work_left(goal).saturating_sub(after.work_left(goal)) as f64);
    let is_urgent = before.grid().fuses.shortest().is_some_and(|it| it.left <= Fuse::URGENT);
    let danger = Reverse(if is_urgent { peril(after.grid()) } else { 0 });
    Merit {
        wins: after.goals_met(),
        danger,
        lesson,
        progress: before.goals().map(done).sum(),
        power,
    }
}

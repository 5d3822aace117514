//! The bot that takes what it can see.

use std::cmp::{Ordering, Reverse};

use super::worth::after_first_step;
use crate::rules::{Dice, Game, Goal, Move, Outlook};

/// Compared field by field, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gain {
    work_left: Reverse<u64>,
    score: u64,
}

pub(super) fn choose(outlook: Outlook, dice: &mut Dice) -> Option<Move> {
    let position = outlook.imagine(0);
    let (mut best, mut choice, mut ties) = (None, None, 0);
    for swap in position.legal_moves() {
        let after = after_first_step(&position, swap);
        let gain = Some(Gain { work_left: Reverse(work_left(&after)), score: after.score() });
        match gain.cmp(&best) {
            Ordering::Less => continue,
            Ordering::Equal => ties += 1,
            Ordering::Greater => (best, ties) = (gain, 1),
        }
        // Keeping the n-th tie one time in n leaves them all equally likely.
        if dice.below(ties) == 0 {
            choice = Some(swap);
        }
    }
    choice
}

/// A score goal is left out: the points that come next in the comparison serve it.
fn work_left(game: &Game) -> u64 {
    let goals = game.goals().filter(|goal| !matches!(goal, Goal::Score(_)));
    goals.map(|goal| game.work_left(goal)).sum()
}

//! The bot that takes what it can see.

use std::cmp::{Ordering, Reverse};

use arrayvec::ArrayVec;

use super::peril;
use crate::rules::{Dice, Game, Goal, Goals, Move, Outlook};

/// Compared field by field, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gain {
    work_left: Reverse<u64>,
    score: u64,
}

/// It plays for these goals. A score goal is left out: the points that come next in the comparison
/// serve it.
pub(crate) struct Greedy(ArrayVec<Goal, { Goals::MOST }>);

pub(super) fn choose(outlook: Outlook, dice: &mut Dice) -> Option<Move> {
    let position = outlook.imagine(0);
    Greedy::in_game(&position).choose(&position, dice)
}

impl Greedy {
    pub fn in_game(game: &Game) -> Self {
        Self(game.goals().filter(|goal| !matches!(goal, Goal::Score(_))).collect())
    }

    pub fn choose(&self, position: &Game, dice: &mut Dice) -> Option<Move> {
        let (mut best, mut choice, mut ties) = (None, None, 0);
        for swap in position.legal_moves() {
            let after = position.glance(swap);
            let peril = Some(peril(&after.grid)).filter(|&it| it > 0 && !after.wins());
            let work: u64 = self.0.iter().map(|&goal| after.work_left(goal)).sum();
            let work_left = Reverse(work + peril.unwrap_or(0));
            let gain = Some(Gain { work_left, score: after.score });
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
}

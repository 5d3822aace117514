//! The bot that looks ahead, over refills that it makes up.

use arrayvec::ArrayVec;

use super::worth::{after_first_step, worth};
use crate::rules::{Dice, Game, Move, Outlook, Purpose};

/// Made-up futures per decision, shared among the moves. Work, not time, so that results repeat.
const FUTURES: usize = 320;
const FEWEST_FUTURES_PER_MOVE: usize = 4;
/// How many more moves are played in each future.
const FOLLOW_UPS: usize = 2;
/// Every pair of neighbours, in both directions.
const MOST_CHOICES: usize = 224;

/// A move's average over the made-up futures.
#[derive(Clone, Copy, Debug)]
struct Appraisal {
    swap: Move,
    /// What the game is worth after the move and its follow-ups.
    worth: f64,
}

fn appraise(outlook: Outlook) -> ArrayVec<Appraisal, MOST_CHOICES> {
    let blank = |swap| Appraisal { swap, worth: 0.0 };
    let mut appraisals: ArrayVec<_, MOST_CHOICES> = outlook.choices().map(blank).collect();
    let futures = (FUTURES / appraisals.len().max(1)).max(FEWEST_FUTURES_PER_MOVE);
    // Seeded by the move number alone, so that results repeat.
    let mut dice = Dice::new(0, Purpose::Bot, outlook.moves_played().into());
    for _ in 0..futures {
        // Every move meets the same refills, so that luck mostly cancels out between them.
        let future = outlook.imagine(dice.seed());
        for appraisal in &mut appraisals {
            let mut game = future.clone();
            _ = game.play(appraisal.swap);
            appraisal.worth += follow_up(game) as f64 / futures as f64;
        }
    }
    appraisals
}

/// The worth of `game` after a few more moves, each picked by its first step alone.
fn follow_up(mut game: Game) -> i64 {
    for _ in 0..FOLLOW_UPS {
        let Some(swap) = quick_move(&game) else { break };
        _ = game.play(swap);
    }
    worth(&game)
}

/// The move whose first step leaves the game worth the most.
pub(super) fn quick_move(game: &Game) -> Option<Move> {
    Outlook::of(game).choices().max_by_key(|&swap| worth(&after_first_step(game, swap)))
}

pub(super) fn choose(outlook: Outlook) -> Option<Move> {
    appraise(outlook)
        .iter()
        .max_by(|one, other| one.worth.total_cmp(&other.worth))
        .map(|best| best.swap)
}

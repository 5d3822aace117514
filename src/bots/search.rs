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

/// A move's averages over the made-up futures.
#[derive(Clone, Copy, Debug)]
pub(super) struct Appraisal {
    pub swap: Move,
    /// The points of the move and its own cascade.
    pub points: f64,
    /// What the game is worth after the move and its follow-ups.
    pub worth: f64,
}

pub(super) fn appraise(outlook: Outlook) -> ArrayVec<Appraisal, MOST_CHOICES> {
    let blank = |swap| Appraisal { swap, points: 0.0, worth: 0.0 };
    let mut appraisals: ArrayVec<_, MOST_CHOICES> = outlook.choices().map(blank).collect();
    let futures = (FUTURES / appraisals.len().max(1)).max(FEWEST_FUTURES_PER_MOVE);
    // Seeded by the move number alone, so that the hint, the review and the par all agree.
    let mut dice = Dice::new(0, Purpose::Bot, outlook.moves_played().into());
    for _ in 0..futures {
        // Every move meets the same refills, so that luck mostly cancels out between them.
        let future = outlook.imagine(dice.seed());
        for appraisal in &mut appraisals {
            let mut game = future.clone();
            appraisal.points += game.play(appraisal.swap).unwrap_or(0) as f64 / futures as f64;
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

pub(super) fn best(appraisals: &[Appraisal]) -> Option<&Appraisal> {
    appraisals.iter().max_by(|one, other| one.worth.total_cmp(&other.worth))
}

pub(super) fn choose(outlook: Outlook) -> Option<Move> {
    best(&appraise(outlook)).map(|best| best.swap)
}

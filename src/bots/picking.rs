//! How the bots pick an Ascent's charms.

use std::cmp::Reverse;

use super::search::quick_move;
use super::worth::{after_first_step, moves_ahead};
use crate::rules::{Charm, Dice, Game, Outlook, Phase, Purpose};

/// Made-up futures for each charm. Work, not time, so that results repeat.
const FUTURES: u32 = 32;
/// How many floors each future goes on for, with no further pick.
const FLOORS_AHEAD: u8 = 3;

/// The charm with which the next floor's first step can score the most. Ties go to the first.
pub(super) fn greedy(outlook: Outlook) -> Option<Charm> {
    let best_step = |&charm: &Charm| {
        let mut game = outlook.imagine(0);
        _ = game.pick(charm);
        Reverse(game.legal_moves().map(|swap| after_first_step(&game, swap).score()).max())
    };
    outlook.offers().iter().copied().min_by_key(best_step)
}

pub(crate) fn search(outlook: Outlook) -> Option<Charm> {
    let appraised = outlook.offers().iter().map(|&it| (it, appraise(outlook, Some(it))));
    appraised.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(charm, _)| charm)
}

/// How far ahead the next floors leave a run that takes `charm`, in moves.
pub(super) fn appraise(outlook: Outlook, charm: Option<Charm>) -> f64 {
    // Every charm meets the same refills, so that luck mostly cancels out between them.
    let mut dice = Dice::new(0, Purpose::Bot, outlook.moves_played().into());
    let futures = (0..FUTURES).map(|_| play_ahead(outlook.imagine(dice.seed()), charm));
    futures.sum::<f64>() / f64::from(FUTURES)
}

fn play_ahead(mut game: Game, charm: Option<Charm>) -> f64 {
    let last = game.floors_cleared() + FLOORS_AHEAD;
    if let Some(charm) = charm {
        _ = game.pick(charm);
    }
    while game.floors_cleared() < last {
        if game.phase() == Phase::Pick {
            game.climb();
            game.settle();
        }
        let Some(swap) = quick_move(&game) else { break };
        _ = game.play(swap);
    }
    moves_ahead(&game)
}

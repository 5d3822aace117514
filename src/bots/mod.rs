//! Players that are programs: the bots, the coach's review, the solver and bulk simulation.

mod advice;
mod greedy;
mod review;
mod search;
mod simulation;
mod solver;
#[cfg(test)]
mod tests;
mod worth;

pub(crate) use advice::{Advice, Reason, advise};
pub(crate) use review::{Review, Verdict};
pub(crate) use simulation::{Batch, Report};
pub use solver::solve;
pub(crate) use solver::{find_win, most_steps, prove_deal, solve_reporting};

use crate::rules::{Dice, Game, Move, Outlook, Purpose};

/// A built-in player. None of them can see the gems that are still to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Any legal move, each as likely as the others.
    Random,
    /// The most progress on a level's goals in the move's first step, then the most points.
    Greedy,
    /// Looks ahead over sampled refills. It is the coach.
    Search,
}

impl Bot {
    pub(crate) const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Search];

    /// The bot's move, or `None` once the game has ended. `seed` decides its own random choices.
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let mut dice = Dice::new(seed, Purpose::Bot, game.tally().moves.into());
        self.pick(Outlook::of(game), &mut dice)
    }

    #[inline]
    fn pick(self, outlook: Outlook, dice: &mut Dice) -> Option<Move> {
        match self {
            Self::Random => outlook.legal_moves().pick(|count| dice.below(count)),
            Self::Greedy => greedy::choose(outlook, dice),
            Self::Search => search::choose(outlook),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
        }
    }
}

/// What `search` scores from `game` to its end. Only for games that have a move limit.
pub(crate) fn par(mut game: Game) -> u64 {
    game.settle();
    while let Some(swap) = game.moves_left().and_then(|_| search::choose(Outlook::of(&game))) {
        _ = game.play(swap);
    }
    game.score()
}

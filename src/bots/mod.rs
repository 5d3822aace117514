//! Players that are programs: the bots, the coach's review, the solver and bulk simulation.

mod advice;
mod balance;
mod greedy;
mod picking;
mod review;
mod search;
mod simulation;
mod solver;
#[cfg(test)]
mod tests;
mod worth;

pub(crate) use advice::{Advice, Reason, advise};
pub(crate) use balance::{CharmReport, measure_charms};
pub(crate) use picking::search as advise_charm;
pub(crate) use review::{Review, Verdict};
pub(crate) use simulation::{Ascents, Batch, Report, mean, percentile};
pub use solver::solve;
pub(crate) use solver::{find_win, most_steps, prove_deal, solve_reporting};

use crate::rules::{Charm, Dice, Game, Move, Outlook, Purpose};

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

    /// The bot's move, or `None` while a charm is due or once the game has ended. `seed` decides
    /// its own random choices.
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let mut dice = Dice::new(seed, Purpose::Bot, game.tally().moves.into());
        self.pick(Outlook::of(game), &mut dice)
    }

    /// The bot's pick among [`Game::offers`], if there are any.
    pub fn choose_charm(self, game: &Game, seed: u64) -> Option<Charm> {
        let outlook = Outlook::of(game);
        match self {
            Self::Random => {
                let mut dice = Dice::new(seed, Purpose::Bot, game.tally().moves.into());
                outlook.offers().get(dice.below(outlook.offers().len() as u32) as usize).copied()
            }
            Self::Greedy => picking::greedy(outlook),
            Self::Search => picking::search(outlook),
        }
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

/// What `bot` scores in each of its `tries` at the same gems, the lowest first. Only for games that
/// have a move limit.
pub(crate) fn scores_on_deal(bot: Bot, deal: &Game, tries: u64) -> Vec<u64> {
    let play = |seed| {
        let mut game = deal.clone();
        game.settle();
        while let Some(swap) = game.moves_left().and_then(|_| bot.choose(&game, seed)) {
            _ = game.play(swap);
        }
        game.score()
    };
    let mut scores = Vec::from_iter((0..tries).map(play));
    scores.sort_unstable();
    scores
}

/// What `search` scores from `game` to its end. Only for games that have a move limit.
pub(crate) fn par(game: &Game) -> u64 {
    scores_on_deal(Bot::Search, game, 1)[0]
}

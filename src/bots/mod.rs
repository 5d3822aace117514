//! Players that are programs: the bots, the levels' solver and bulk simulation.

mod balance;
mod expert;
mod greedy;
mod peril;
mod picking;
mod search;
mod simulation;
mod solver;
#[cfg(test)]
mod tests;
mod worth;

pub(crate) use balance::{CharmReport, measure_charms};
pub(crate) use expert::{Appraisal, Effort, Gap, Measure, Race, choose as expert_move};
pub(crate) use peril::peril;
pub(crate) use picking::search as advise_charm;
pub(crate) use simulation::{Batch, Report, mean, percentile};
pub use solver::solve;
pub(crate) use solver::{
    find_win, most_steps, prove_deal, quick_win, solve_puzzle, solve_reporting,
};
pub(crate) use worth::moves_for;

use crate::rules::{Charm, Dice, Game, Move, Outlook, Purpose, every_variant};

/// A built-in player. None of them can see the gems that are still to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Any legal move, each as likely as the others.
    Random,
    /// The most progress on a level's goals in the move's first step, then the most points.
    Greedy,
    /// Looks ahead over sampled refills.
    Search,
    /// Looks further, with some fifty times the work. It is the coach.
    Expert,
}

impl Bot {
    pub(crate) const ALL: [Self; 4] = every_variant![Random, Greedy, Search, Expert];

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
            Self::Search | Self::Expert => picking::search(outlook),
        }
    }

    #[inline(always)]
    fn pick(self, outlook: Outlook, dice: &mut Dice) -> Option<Move> {
        match self {
            Self::Random => outlook.legal_moves().pick(|count| dice.below(count)),
            Self::Greedy => greedy::choose(outlook, dice),
            Self::Search => search::choose(outlook),
            Self::Expert => expert::choose(outlook, Effort::FULL),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Expert => "expert",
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

/// The expert's own moves from `game`, if they win it. It gives up after a few seconds' worth.
pub(crate) fn expert_win(game: &Game, effort: Effort) -> Option<Vec<Move>> {
    const MOST_MOVES: usize = 60;
    let mut game = game.clone();
    let moves = expert_play(&mut game, effort).take(MOST_MOVES).collect();
    game.goals_met().then_some(moves)
}

/// What the expert scores from `game` to its end. Only for games that have a move limit.
pub(crate) fn par(game: &Game, effort: Effort) -> u64 {
    let mut game = game.clone();
    if game.moves_left().is_some() {
        expert_play(&mut game, effort).for_each(drop);
    }
    game.score()
}

/// The expert's moves, each played on `game` as it is taken.
fn expert_play(game: &mut Game, effort: Effort) -> impl Iterator<Item = Move> {
    game.settle();
    std::iter::from_fn(move || {
        expert::choose(Outlook::of(game), effort).filter(|&swap| game.play(swap).is_ok())
    })
}

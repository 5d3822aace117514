//! How right the coach is.

use rayon::prelude::*;

use crate::bots::{Effort, Race, expert_move};
use crate::coach::{Review, Verdict};
use crate::rules::Outlook;
use crate::{Bot, Game, GameFile, Status};

fn verdicts(file: &GameFile) -> Vec<Verdict> {
    let turns = Vec::from_iter(file.timeline().turns());
    turns.into_par_iter().filter_map(|turn| Verdict::of(turn, Effort::FULL)).collect()
}

/// Reviews as `gemfall review` does, and returns the accuracy.
pub fn review(file: &GameFile) -> u32 {
    let mut review = Review::default();
    verdicts(file).into_iter().for_each(|verdict| review.add(verdict));
    review.accuracy().percent()
}

/// What a choice loses, by a reference with 30 times the work and other dice.
pub struct Regret {
    /// In points, or in a level the chance of winning.
    pub lost: f64,
    /// That of the reference's own choice: its points and its lead over the average move in what
    /// it leaves, or its chance of winning.
    pub value: f64,
}

/// The regret of the expert's move in `game`, and that of `search`'s.
pub fn regret(game: &Game) -> Option<[Regret; 2]> {
    let outlook = Outlook::of(game);
    let mut reference = Race::run(outlook, Effort { work: 30 * Effort::FULL.work, dice: 1 })?;
    let mut judge = |swap| {
        let own = reference.study(swap)?.clone();
        let (best, all) = (reference.best(), &reference.moves);
        if game.goals().next().is_some() && game.run().is_none() {
            return Some(Regret {
                lost: best.win_chance() - own.win_chance(),
                value: best.win_chance(),
            });
        }
        let sum: f64 = all.iter().map(|other| other.points() + best.lead_over(other).mean).sum();
        Some(Regret { lost: best.lead_over(&own).mean, value: sum / all.len() as f64 })
    };
    Some([judge(expert_move(outlook, Effort::FULL)?)?, judge(Bot::Search.choose(game, 0)?)?])
}

/// A chance of winning that a review gave.
pub struct Forecast {
    /// From 0 to 1.
    pub chance: f64,
    /// The share of games that the `greedy` bot then won, each on new gems.
    pub won: f64,
}

/// For each of a level's moves and the coach's in its place, with so many `games` played out.
pub fn forecasts(level: &GameFile, games: u64) -> Vec<Forecast> {
    let verdicts = verdicts(level);
    let estimates =
        verdicts.par_iter().flat_map(|it| [(&it.before, &it.played), (&it.before, &it.best)]);
    let check = |(before, estimate): (&Game, &crate::coach::Estimate)| {
        let wins = |&seed: &u64| {
            let mut game = before.reseeded(seed);
            let mut next = Some(estimate.advice.swap);
            while let Some(swap) = next {
                _ = game.play(swap);
                next = Bot::Greedy.choose(&game, seed);
            }
            game.status() == Status::Won
        };
        let won = (0..games).filter(wins).count() as f64 / games as f64;
        Some(Forecast { chance: estimate.win_chance?, won })
    };
    estimates.filter_map(check).collect()
}

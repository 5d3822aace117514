//! Many games by one bot. The figures depend on the batch alone, never on the threads.

use rayon::prelude::*;

use super::Bot;
use crate::rules::{Dice, Game, Outlook, Purpose, SetupError, Status, Timeline, derive_seed};

pub(crate) struct Batch<'a> {
    /// The mode or level, and any moves that every game starts with.
    pub opening: &'a Timeline,
    pub seed: u64,
    pub bot: Bot,
    pub games: usize,
    /// The most moves a game, where the rules set no limit.
    pub move_cap: u32,
    pub until_stuck: bool,
}

pub(crate) struct Report {
    pub moves: u64,
    pub wins: u64,
    /// One per game, the lowest first. A lost level counts with its score too.
    pub scores: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct Totals {
    moves: u64,
    wins: u64,
}

impl Totals {
    fn plus(self, other: Self) -> Self {
        Self { moves: self.moves + other.moves, wins: self.wins + other.wins }
    }
}

impl Batch<'_> {
    /// Plays the batch on the current thread pool, telling `progress` of games as they end.
    pub fn run(&self, progress: impl Fn(u64) + Sync) -> Result<Report, SetupError> {
        // Small enough to keep every core busy, and large enough that reporting costs nothing.
        let chunk = (self.games / 1024).clamp(1, 1024);
        let midgame = (!self.opening.played().is_empty()).then(|| self.opening.position());
        let mut scores = vec![0; self.games];
        let totals = scores
            .par_chunks_mut(chunk)
            .enumerate()
            .map(|(number, scores)| {
                let mut totals = Totals::default();
                for (index, score) in (number * chunk..).zip(scores.iter_mut()) {
                    let seed = derive_seed(self.seed, Purpose::Simulation, index as u64);
                    let mut game = match &midgame {
                        Some(game) => game.reseeded(seed),
                        None => self.opening.setup().start_with_seed(seed)?,
                    };
                    totals.moves += u64::from(self.play_out(&mut game, seed));
                    totals.wins += u64::from(game.status() == Status::Won);
                    *score = game.score();
                }
                progress(scores.len() as u64);
                Ok(totals)
            })
            .try_reduce(Totals::default, |one, other| Ok(one.plus(other)))?;
        scores.par_sort_unstable();
        Ok(Report { moves: totals.moves, wins: totals.wins, scores })
    }

    /// Returns how many moves the bot made.
    fn play_out(&self, game: &mut Game, seed: u64) -> u32 {
        let mut dice = Dice::new(seed, Purpose::Bot, 0);
        let cap = game.moves_left().unwrap_or(self.move_cap);
        let shuffles = game.tally().shuffles;
        game.settle();
        for played in 0..cap {
            let stuck = self.until_stuck && game.tally().shuffles > shuffles;
            let choice = if stuck { None } else { self.bot.pick(Outlook::of(game), &mut dice) };
            let Some(swap) = choice else { return played };
            _ = game.play(swap);
        }
        cap
    }
}

impl Report {
    pub fn mean(&self) -> f64 {
        self.scores.iter().map(|&score| u128::from(score)).sum::<u128>() as f64
            / self.scores.len() as f64
    }

    /// The lowest score that at least `percent` of the games did not exceed.
    pub fn percentile(&self, percent: usize) -> u64 {
        let rank = (self.scores.len() as u64 * percent as u64).div_ceil(100) as usize;
        self.scores.get(rank.saturating_sub(1)).copied().unwrap_or(0)
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.scores.len() as f64
    }
}

//! Many games by one bot. The figures depend on the batch alone, never on the threads.

use rayon::prelude::*;

use super::Bot;
use crate::rules::{
    Dice, Game, Outlook, Phase, Purpose, SetupError, Status, Timeline, derive_seed,
};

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

#[derive(Default)]
pub(crate) struct Report {
    pub moves: u64,
    /// One per game, the lowest first. A lost level counts with its score too.
    pub scores: Vec<u64>,
    /// Those of each game that was won, the fewest first.
    pub moves_to_win: Vec<u64>,
    /// Those that each Ascent cleared, the fewest first.
    pub floors: Vec<u64>,
}

impl Report {
    fn plus(mut self, other: Self) -> Self {
        self.moves += other.moves;
        self.floors.extend(other.floors);
        self.moves_to_win.extend(other.moves_to_win);
        self
    }

    fn add(&mut self, ended: &Game, moves: u32) {
        self.moves += u64::from(moves);
        if ended.status() == Status::Won {
            self.moves_to_win.push(ended.tally().moves.into());
        }
        self.floors.extend(ended.run().map(|_| u64::from(ended.floors_cleared())));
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
                let mut totals = Report::default();
                for (index, score) in (number * chunk..).zip(scores.iter_mut()) {
                    let seed = derive_seed(self.seed, Purpose::Simulation, index as u64);
                    let mut game = match &midgame {
                        Some(game) => game.reseeded(seed),
                        None => self.opening.setup().start_with_seed(seed)?,
                    };
                    let moves = self.play_out(&mut game, seed);
                    totals.add(&game, moves);
                    *score = game.score();
                }
                progress(scores.len() as u64);
                Ok(totals)
            })
            .try_reduce(Report::default, |one, other| Ok(one.plus(other)))?;
        let mut report = Report { scores, ..totals };
        let Report { scores, moves_to_win, floors, .. } = &mut report;
        for figures in [scores, moves_to_win, floors] {
            figures.par_sort_unstable();
        }
        Ok(report)
    }

    /// Returns how many moves the bot made.
    fn play_out(&self, game: &mut Game, seed: u64) -> u32 {
        let mut dice = Dice::new(seed, Purpose::Bot, 0);
        let has_end = game.moves_left().is_some() || game.goals().next().is_some();
        let cap = if has_end { u32::MAX } else { self.move_cap };
        let shuffles = game.tally().shuffles;
        game.settle();
        for played in 0..cap {
            if game.phase() == Phase::Pick
                && let Some(charm) = self.bot.choose_charm(game, seed)
            {
                _ = game.pick(charm);
            }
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
        mean(&self.scores)
    }

    pub fn percentile(&self, percent: usize) -> u64 {
        percentile(&self.scores, percent)
    }

    /// `None` if no game was won.
    pub fn median_moves_to_win(&self) -> Option<u64> {
        (!self.moves_to_win.is_empty()).then(|| percentile(&self.moves_to_win, 50))
    }

    pub fn win_rate(&self) -> f64 {
        self.moves_to_win.len() as f64 / self.scores.len() as f64
    }
}

pub(crate) fn mean(figures: &[u64]) -> f64 {
    figures.iter().map(|&figure| u128::from(figure)).sum::<u128>() as f64 / figures.len() as f64
}

/// The lowest of `sorted` that at least `percent` of them do not exceed.
pub(crate) fn percentile(sorted: &[u64], percent: usize) -> u64 {
    let rank = (sorted.len() as u64 * percent as u64).div_ceil(100) as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or(0)
}

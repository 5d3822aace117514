//! What the solvers and the bots make of a draft. The work is counted, so that a draft always gets
//! the same rating, and takes well under a second.

use super::Fault;
use crate::bots::{Bot, percentile, quick_win};
use crate::puzzles::{NoWin, solve_within};
use crate::rules::{
    Cells, Finale, Game, Goal, Level, Move, Purpose, Setup, Stars, Status, derive_seed,
};

/// The moves that a bot plays for each figure, and those that the solver searches.
const BOT_MOVES: u32 = 12_000;
const SOLVER_MOVES: u32 = 240;
const MOST_GAMES: u32 = 500;
const MOST_DEALS: u32 = 12;
const PUZZLE_POSITIONS: usize = 100_000;
/// The move limit is found from games that have at least so many moves.
const AMPLE_MOVES: u32 = 60;
/// A limit suits if the steady bot wins about so many games in 100.
const FAIR_PERCENT: usize = 60;
/// Of its wins in 100, so many fall short of two stars, and of three.
const STAR_PERCENTILES: [usize; 2] = [30, 80];
const STAR_ROUNDING: u64 = 100;

/// Whether to stop early, as when the draft has changed again.
type IsOver<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rating {
    Faulty(Fault),
    Level(LevelRating),
    /// A shortest win, which is as long as its par.
    Puzzle(Result<Vec<Move>, NoWin>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelRating {
    /// How many deals the solver tried, and won.
    pub deals: u32,
    pub deals_won: u32,
    /// The shares of their games that `random` and `greedy` won.
    pub careless: f64,
    pub steady: f64,
    pub move_limit: Option<u32>,
    /// At the draft's own move limit.
    pub stars: Option<Stars>,
    /// A goal that no game met, even with ample moves.
    pub unmet: Option<Goal>,
    /// The obstacles of the goals that every such game left.
    pub stubborn: Cells,
    /// Whether most games that were lost were lost to a fuse.
    pub is_explosive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Gentle,
    Easy,
    Fair,
    Hard,
    Brutal,
}

impl Rating {
    pub fn of(setup: &Setup, is_over: IsOver) -> Self {
        if let Some(fault) = Fault::of(setup) {
            return Self::Faulty(fault);
        }
        match &setup.level {
            Some(level) => Self::Level(LevelRating::of(setup, level, is_over)),
            None => Self::Puzzle(setup.start().map_or(Err(NoWin::Proven), |start| {
                Ok(as_dragged(&start, solve_within(&start, PUZZLE_POSITIONS, &|_| {})?))
            })),
        }
    }

    /// Whether a win has been found, which proves that there is one.
    pub fn is_won(&self) -> bool {
        match self {
            Self::Faulty(_) => false,
            Self::Level(level) => level.deals_won > 0 || level.steady > 0.0,
            Self::Puzzle(solution) => solution.is_ok(),
        }
    }

    /// The cells that keep it from being played or won.
    pub fn blamed(&self) -> Cells {
        match self {
            Self::Faulty(fault) => fault.cells,
            Self::Level(level) if !self.is_won() => level.stubborn,
            Self::Level(_) | Self::Puzzle(_) => Cells::NONE,
        }
    }
}

impl LevelRating {
    fn of(setup: &Setup, level: &Level, is_over: IsOver) -> Self {
        let games = |limit: u32| (BOT_MOVES / limit).min(MOST_GAMES).into();
        let play = |bot, limit| play(&with_limit(setup, limit), bot, games(limit), is_over);
        let deals = (SOLVER_MOVES / level.move_limit).clamp(1, MOST_DEALS);
        let tried = Vec::from_iter(dealt(setup, deals.into(), is_over).map(|it| quick_win(&it)));
        let steady = play(Bot::Greedy, level.move_limit);
        let ample = play(Bot::Greedy, level.move_limit.max(AMPLE_MOVES));
        let is_unmet = |&goal: &Goal| ample.iter().all(|game| game.remaining(goal) > 0);
        let blown = steady.iter().filter(|game| !game.grid().fuses.blown().is_empty()).count();
        let always_left = ample.iter().map(Game::in_the_way).reduce(|all, cells| all & cells);
        Self {
            deals: tried.len() as u32,
            deals_won: tried.iter().flatten().count() as u32,
            careless: win_rate(&play(Bot::Random, level.move_limit)),
            steady: win_rate(&steady),
            move_limit: fair_limit(&ample),
            stars: stars(&steady),
            unmet: level.goals.iter().find(is_unmet),
            stubborn: always_left.unwrap_or_default(),
            is_explosive: 2 * blown > steady.len() - wins(&steady).count(),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.steady {
            0.9.. => Difficulty::Gentle,
            0.7.. => Difficulty::Easy,
            0.4.. => Difficulty::Fair,
            0.15.. => Difficulty::Hard,
            _ => Difficulty::Brutal,
        }
    }
}

/// The stars that `games` of the steady bot suggest.
#[cfg(feature = "measure")]
pub(crate) fn star_scores(setup: &Setup, games: u64) -> Option<Stars> {
    stars(&play(setup, Bot::Greedy, games, &|| false))
}

/// Each move from the gem that goes into line, as a player would make it.
fn as_dragged(start: &Game, moves: Vec<Move>) -> Vec<Move> {
    let mut game = start.clone();
    let turn = |swap| {
        let dragged = game.as_dragged(swap);
        _ = game.play(swap);
        dragged
    };
    moves.into_iter().map(turn).collect()
}

/// With the finale that the suggested stars are for.
fn with_limit(setup: &Setup, move_limit: u32) -> Setup {
    let level = setup.level.clone().map(|it| Level { move_limit, finale: Finale::Grand, ..it });
    Setup { level, ..setup.clone() }
}

fn dealt(setup: &Setup, count: u64, is_over: IsOver) -> impl Iterator<Item = Game> {
    let seeds = (0..count).map(|index| derive_seed(setup.seed, Purpose::Simulation, index));
    seeds.take_while(move |_| !is_over()).filter_map(|seed| setup.start_with_seed(seed).ok())
}

/// So many games, each at its end.
fn play(setup: &Setup, bot: Bot, games: u64, is_over: IsOver) -> Vec<Game> {
    let play_out = |(seed, mut game): (u64, Game)| {
        game.settle();
        while let Some(swap) = bot.choose(&game, seed) {
            _ = game.play(swap);
        }
        game
    };
    (0..).zip(dealt(setup, games, is_over)).map(play_out).collect()
}

fn wins(games: &[Game]) -> impl Iterator<Item = &Game> {
    games.iter().filter(|game| game.status() == Status::Won)
}

fn win_rate(games: &[Game]) -> f64 {
    wins(games).count() as f64 / games.len().max(1) as f64
}

fn sorted(figures: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut figures = Vec::from_iter(figures);
    figures.sort_unstable();
    figures
}

/// Where fuses lose more games than that allows, it is the limit that suffices for every win.
fn fair_limit(ample: &[Game]) -> Option<u32> {
    let moves = sorted(wins(ample).map(|game| game.tally().moves.into()));
    moves.get(ample.len() * FAIR_PERCENT / 100).or(moves.last()).map(|&moves| moves as u32)
}

fn stars(games: &[Game]) -> Option<Stars> {
    let scores = sorted(wins(games).map(Game::score));
    let [two, three] = STAR_PERCENTILES.map(|it| percentile(&scores, it) / STAR_ROUNDING);
    let [two, three] =
        [two, three.max(two + 1)].map(|it| (it * STAR_ROUNDING).min(u32::MAX.into()));
    (!scores.is_empty()).then_some(Stars { two, three })
}

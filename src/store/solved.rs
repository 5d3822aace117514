//! The puzzles that have been solved. A puzzle has no rank, and leaves no record.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use super::{Save, Unranked, daily_date};
use crate::rules::{Game, PuzzleNumber, Stars, Status};

/// A puzzle whose stars are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum PuzzleId {
    Shipped(PuzzleNumber),
    Daily(Date),
}

/// What earns a solved puzzle its second star and its third.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Merits {
    pub in_par: bool,
    pub without_hint: bool,
}

impl Merits {
    pub fn stars(self) -> u8 {
        1 + u8::from(self.in_par) + u8::from(self.without_hint)
    }
}

impl Save {
    /// `None` for any other game, and for a puzzle from a file.
    pub fn puzzle_id(&self) -> Option<PuzzleId> {
        let setup = self.timeline.setup();
        let number = setup.puzzle.as_ref().filter(|_| !self.is_picked_out())?.number;
        number.map(PuzzleId::Shipped).or(daily_date(setup.seed).map(PuzzleId::Daily))
    }

    pub fn is_puzzle(&self) -> bool {
        self.timeline.setup().puzzle.is_some()
    }

    /// Those that a puzzle has, or can still have, in the position `game`.
    pub fn merits(&self, game: &Game) -> Merits {
        let par = self.timeline.setup().puzzle.as_ref().and_then(|puzzle| puzzle.par);
        let least = game.tally().moves + u32::from(game.chain() == 0 && !game.goals_met());
        Merits {
            in_par: par.is_none_or(|par| least <= par),
            without_hint: !self.unranked.contains(&Unranked::BestMove),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Solution {
    pub puzzle: PuzzleId,
    pub stars: u8,
}

impl Solution {
    pub fn of(save: &Save, ended: &Game) -> Option<Self> {
        let puzzle = save.puzzle_id().filter(|_| ended.status() == Status::Won)?;
        Some(Self { puzzle, stars: save.merits(ended).stars() })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Solved {
    format: Format,
    /// The best of each.
    solved: Vec<Solution>,
}

impl Single for Solved {
    const NAME: &str = "puzzles.toml";
}

impl Solved {
    pub fn add(&mut self, solution: Solution) {
        match self.solved.iter_mut().find(|known| known.puzzle == solution.puzzle) {
            Some(known) => known.stars = known.stars.max(solution.stars),
            None => self.solved.push(solution),
        }
    }

    /// 0 if it is unsolved.
    pub fn stars(&self, puzzle: PuzzleId) -> u8 {
        let known = self.solved.iter().find(|known| known.puzzle == puzzle);
        known.map_or(0, |known| known.stars.min(Stars::MOST))
    }

    /// How many, daily ones too, have so many `stars` or more.
    pub fn count_with(&self, stars: u8) -> usize {
        self.solved.iter().filter(|known| known.stars >= stars).count()
    }

    pub fn unsolved(&self) -> impl Iterator<Item = PuzzleNumber> {
        PuzzleNumber::all().filter(|&number| self.stars(PuzzleId::Shipped(number)) == 0)
    }
}

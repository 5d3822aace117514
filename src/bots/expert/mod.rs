//! The coach's bot. The moves race each other over made-up futures, and a move drops out once it is
//! clearly behind, so that most of the work goes to those still in contention.

mod appraisal;
mod measure;
mod planner;

pub(crate) use appraisal::{Appraisal, Gap};
pub(crate) use measure::Measure;

use crate::puzzles;
use crate::rules::{Dice, Game, Mode, Move, Outlook, Purpose, derive_seed};

/// A move is in contention while it trails by fewer standard errors than this: the first when moves
/// begin to drop out, and the second when the work runs out.
const CONTENTION: [f64; 2] = [2.6, 1.0];
/// No move drops out before this share of the work, since a rare cascade could still lift it.
const OPENING_SHARE: f64 = 0.15;
/// Two moves that are compared get so many futures, if the work allows.
const FUTURES_TO_COMPARE: usize = 600;

/// How hard the expert thinks. It counts work and not time, so that results repeat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effort {
    /// In looks at a move.
    pub work: u64,
    /// Names the futures.
    pub dice: u64,
}

impl Effort {
    pub const FULL: Self = Self { work: 720_000, dice: 0 };
    /// For tests that care about what is done with the advice, and not about how good it is.
    #[cfg(any(test, feature = "measure"))]
    pub const SLIGHT: Self = Self { work: 8000, dice: 0 };
}

pub(crate) struct Race<'a> {
    pub measure: Measure,
    pub moves: Vec<Appraisal>,
    leader: usize,
    future: Box<dyn Fn(u64) -> Game + 'a>,
    effort: Effort,
    spent: u64,
}

pub(crate) fn choose(outlook: Outlook, effort: Effort) -> Option<Move> {
    // A puzzle hides nothing, so there it knows the answer.
    let puzzle = Some(outlook.imagine(0)).filter(|game| game.mode() == Mode::Puzzle);
    let solved = puzzle.and_then(|game| puzzles::solve(&game).ok()?.first().copied());
    solved.or_else(|| Some(Race::run(outlook, effort)?.best().swap))
}

impl<'a> Race<'a> {
    /// `None` if there is no move.
    pub fn run(outlook: Outlook<'a>, effort: Effort) -> Option<Self> {
        let moves = Vec::from_iter(outlook.choices().map(Appraisal::new));
        let future = Box::new(outlook.futures());
        let mut race =
            Self { measure: Measure::of(&future(0)), moves, leader: 0, future, effort, spent: 0 };
        let mut contenders = Vec::from_iter(0..race.moves.len());
        race.advance(contenders.get(..).filter(|all| !all.is_empty())?, 2);
        while contenders.len() > 1 && race.spent < effort.work {
            race.advance(&contenders, race.more_futures());
            let done = race.spent as f64 / effort.work as f64;
            let errors = CONTENTION[0] + (CONTENTION[1] - CONTENTION[0]) * done;
            // One that dropped out behind an earlier leader can come back.
            let contends = |&index: &usize| {
                let gap = race.best().lead_over(&race.moves[index]);
                index == race.leader || done < OPENING_SHARE || gap.mean < errors * gap.error
            };
            contenders = (0..race.moves.len()).filter(contends).collect();
        }
        Some(race)
    }

    pub fn best(&self) -> &Appraisal {
        &self.moves[self.leader]
    }

    /// Measures `swap` as closely as the best move, as far as a third more work goes. It may turn
    /// out to be the better one.
    pub fn study(&mut self, swap: Move) -> Option<&Appraisal> {
        let find = |swap| self.moves.iter().position(|it| it.swap == swap);
        let own = find(swap).or_else(|| find(swap.reversed()))?;
        let (pair, limit) = ([self.leader, own], self.spent + self.effort.work / 3);
        let wanted = self.best().futures().max(FUTURES_TO_COMPARE);
        while self.moves[own].futures() < wanted && self.spent < limit {
            let futures = (self.moves[own].futures() * 9 / 8 + 1).min(wanted);
            self.advance(&pair, futures);
        }
        Some(&self.moves[own])
    }

    fn more_futures(&self) -> usize {
        self.best().futures() * 9 / 8 + 1
    }

    /// Gives each of `contenders` so many `futures`, and makes the best of them the leader.
    fn advance(&mut self, contenders: &[usize], futures: usize) {
        let known = contenders.iter().map(|&index| self.moves[index].futures()).min().unwrap_or(0);
        for number in known..futures {
            // Every move meets the same refills, so that luck partly cancels out between them.
            let seed = derive_seed(self.effort.dice, Purpose::Bot, number as u64);
            let future = (self.future)(seed);
            for &index in contenders {
                let appraisal = &mut self.moves[index];
                if appraisal.futures() == number {
                    let dice = Dice::new(seed, Purpose::Bot, 0);
                    appraisal.add(self.measure.try_out(
                        future.clone(),
                        appraisal.swap,
                        dice,
                        &mut self.spent,
                    ));
                }
            }
        }
        for &index in contenders {
            let rival = &self.moves[index];
            if rival.futures() >= self.best().futures() && rival.lead_over(self.best()).mean > 0.0 {
                self.leader = index;
            }
        }
    }
}

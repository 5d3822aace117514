//! The coach: the expert's move with its reasons, the free hint, and the review of a game.

mod facts;
mod grade;
mod hint;
mod hopes;
mod miss;
mod power;
mod recap;
mod review;
mod sequel;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use facts::{Fact, facts_of, sure_chain};
pub(crate) use grade::{Accuracy, Cost, Grade, Stamp};
pub(crate) use hint::hints;
pub(crate) use hopes::{Hope, Prospect};
pub(crate) use miss::Miss;
pub(crate) use power::Power;
pub(crate) use recap::Recap;
pub(crate) use review::Review;
pub(crate) use sequel::Sequel;
pub(crate) use verdict::{Estimate, Verdict};

use crate::bots::{Effort, expert_move};
use crate::rules::{Move, Outlook};

/// A move, and the reasons for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub swap: Move,
    /// What it does whatever falls, the most notable first. There is always one.
    pub facts: Vec<Fact>,
    /// What depends on the new gems, the most telling first. There is none if it is sure to win.
    pub hopes: Vec<Hope>,
}

impl Advice {
    /// Its hopes are those in which it most outdoes `rival`, or with none the other moves.
    pub fn on(outlook: Outlook, swap: Move, rival: Option<Move>) -> Self {
        let facts = facts_of(outlook, swap);
        let is_final = facts.contains(&Fact::Wins);
        let hopes = if is_final { Vec::new() } else { hopes::of(outlook, swap, rival) };
        Self { swap, facts, hopes }
    }
}

pub(crate) fn advise(outlook: Outlook, effort: Effort) -> Option<Advice> {
    expert_move(outlook, effort).map(|swap| Advice::on(outlook, swap, None))
}

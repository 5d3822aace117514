//! The coach's move, with a reason that is sure to be true.

use super::search::choose;
use super::worth::first_clear;
use crate::rules::{Goal, Move, Outlook, Special};

/// The coach's move, and something certain that it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub swap: Move,
    pub reason: Reason,
}

/// The most notable thing that a move's first step does, whatever falls afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    ClearsFloor,
    Combines,
    MakesPrism,
    MakesBomb,
    MakesBlaster,
    FiresSpecial,
    Serves(Goal),
    /// Once the gems have fallen, those already on the board form another run.
    StartsChain,
    Clears(u32),
}

pub(crate) fn advise(outlook: Outlook) -> Option<Advice> {
    choose(outlook).map(|swap| Advice { swap, reason: Reason::of(outlook, swap) })
}

impl Reason {
    pub fn of(outlook: Outlook, swap: Move) -> Self {
        let before = outlook.imagine(0);
        let (mut after, clearing) = first_clear(&before, swap);
        let made = *after.grid();
        let mut swapped = before.clone();
        swapped.swap(swap);
        after.fall();
        after.add_points();
        let best_made = Special::ALL.into_iter().rfind(|&it| made.special(it).meets(clearing.made));
        let served = |goal: &Goal| {
            !matches!(goal, Goal::Score(_)) && after.work_left(*goal) < before.work_left(*goal)
        };

        if after.goals_met() {
            Self::Wins
        } else if after.has_no_work_left() {
            Self::ClearsFloor
        } else if clearing.matched.is_empty() {
            Self::Combines
        } else if made.prisms().meets(clearing.made) {
            Self::MakesPrism
        } else if let Some(special) = best_made {
            match special {
                Special::Bomb => Self::MakesBomb,
                Special::RowBlaster | Special::ColumnBlaster => Self::MakesBlaster,
            }
        } else if swapped.grid().specials().meets(clearing.damage.cleared) {
            Self::FiresSpecial
        } else if let Some(goal) = before.goals().find(served) {
            Self::Serves(goal)
        } else if after.has_run() {
            Self::StartsChain
        } else {
            Self::Clears(clearing.damage.cleared.len())
        }
    }
}

//! What a move of a watched game comes to, with the gems that really fall.

use super::{Fact, Hope, Power, Prospect, facts_of, hopes};
use crate::rules::{Game, Goal, Move, Outlook, Phase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recap {
    /// The special that it makes, combines or fires.
    pub special: Option<Fact>,
    /// The win, or its work for the goal that it serves most. With neither, it is told in points.
    pub progress: Option<Fact>,
    /// By how much that goal's counter falls. Thick frost and whole stones take work that it does not show.
    pub counted: u64,
    pub points: u64,
    pub chain: u32,
    /// Whether the chain runs on beyond what could be foreseen.
    pub is_lucky: bool,
    /// What the next move makes or combines, if no move could before.
    pub sets_up: Option<Power>,
    /// Whether the next move wins.
    pub sets_up_win: bool,
    /// Why the coach chose it.
    pub aim: Option<Hope>,
}

impl Recap {
    /// For a move of the coach's, where nothing else would explain it.
    pub fn with_aim(self, before: &Game, swap: Move) -> Self {
        let is_plain = self.special.is_none()
            && self.sets_up.is_none()
            && !self.sets_up_win
            && self.progress != Some(Fact::Wins);
        let hopes = if is_plain { hopes::of(Outlook::of(before), swap, None) } else { Vec::new() };
        let looks_ahead = |it: &Hope| {
            !matches!(
                it.prospect,
                Prospect::Points | Prospect::Serves(_) | Prospect::Finishes | Prospect::ChainMakes
            )
        };
        Self { aim: hopes.into_iter().find(looks_ahead), ..self }
    }

    /// `swap` must be legal.
    pub fn of(before: &Game, swap: Move, next: Option<Move>) -> Self {
        let (mut after, _) = before.first_clear(swap);
        let mut chain = 1;
        while after.step() {
            if after.phase() == Phase::Clear {
                chain = chain.max(after.chain());
            }
        }
        let facts = facts_of(Outlook::of(before), swap);
        let is_special =
            |it: &Fact| matches!(it, Fact::Combines(_) | Fact::Makes(_) | Fact::Fires(_));
        let work = |&goal: &Goal| before.work_left(goal).saturating_sub(after.work_left(goal));
        let served = before.goals().filter(|it| !matches!(it, Goal::Score(_)) && work(it) > 0);
        let progress = match () {
            () if after.goals_met() => Some(Fact::Wins),
            () if !after.offers().is_empty() => Some(Fact::ClearsFloor),
            () => served.max_by_key(work).map(|goal| Fact::Serves { goal, work: work(&goal) }),
        };
        let counted = match progress {
            Some(Fact::Serves { goal, .. }) => {
                before.remaining(goal).saturating_sub(after.remaining(goal))
            }
            _ => 0,
        };
        let next = next.filter(|&it| after.is_legal(it));
        let mut later = after.clone();
        let sets_up_win = next.is_some_and(|it| later.play(it).is_ok()) && later.goals_met();
        let next = next.and_then(|it| Power::of_move(&after, it));
        Self {
            special: facts.iter().copied().find(is_special),
            progress,
            counted,
            points: after.score() - before.score(),
            chain,
            is_lucky: chain > 1 + u32::from(facts.iter().any(Fact::is_chain)),
            aim: None,
            sets_up_win,
            sets_up: next.filter(|&power| Power::on_offer(before).all(|it| it != power)),
        }
    }
}

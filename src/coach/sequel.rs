//! The move that a better one sets up.

use super::{Fact, Power, facts_of};
use crate::rules::{Game, Move, Outlook};

/// A notable move among the gems that are known, once a move has been played blind.
pub(crate) struct Sequel {
    pub before: Game,
    pub swap: Move,
    /// The most notable thing that it does.
    pub fact: Fact,
}

impl Sequel {
    pub fn after(blind: &Game) -> Option<Self> {
        let before = blind.with_known_moves()?;
        let merit = |swap| {
            let facts = facts_of(Outlook::of(&before), swap);
            let finish = facts.iter().find(|it| matches!(it, Fact::Wins | Fact::ClearsFloor));
            let power = Power::of_move(&before, swap);
            let chain = facts.iter().find(|it| it.is_chain());
            let fact = finish.or(power.and(facts.first())).or(chain)?;
            Some(((finish.is_some(), power, before.glance(swap).cleared.len()), swap, *fact))
        };
        let known = before.legal_moves().filter(|swap| !swap.cells().meets(before.grid().empty()));
        let (_, swap, fact) = known.filter_map(merit).max_by_key(|&(merit, ..)| merit)?;
        Some(Self { before, swap, fact })
    }
}

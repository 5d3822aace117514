//! Tells when opening a game would show the gems of another, and so cost that one its rank.

use jiff::civil::Date;

use crate::rules::ColorCount;
use crate::store::{Gems, PlayerData, Save, Seen, daily_date};

/// A game that would lose its rank if the player saw its gems elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spoiled {
    Daily(Date),
    SavedGame,
}

/// What opening `save` would spoil. `seen` is what the player already knows of its gems.
pub(crate) fn spoils(save: &Save, player: &PlayerData, today: Date, seen: Seen) -> Option<Spoiled> {
    if !save.is_picked_out() || save.is_puzzle() || player.save(save.id).is_some() {
        return None;
    }
    let gems = Gems::of(save.timeline.setup());
    let mut ranked = player.saves.iter().filter(|known| known.is_ranked() && !known.is_puzzle());
    let is_under_way = ranked.any(|known| Gems::of(known.timeline.setup()) == gems);
    let is_untried = seen == Seen::default() && !player.records.has_daily(gems.seed);
    match daily_date(gems.seed).filter(|_| gems.colors == ColorCount::DAILY) {
        Some(date) if is_under_way || is_untried && date >= today => Some(Spoiled::Daily(date)),
        _ => is_under_way.then_some(Spoiled::SavedGame),
    }
}

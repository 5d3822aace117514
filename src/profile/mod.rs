//! What a player's games add up to: lifetime figures, badges, prizes and form. All of it is worked
//! out from the store, so games count whenever they were played.

mod badges;
mod daily_card;
mod form;
mod lifetime;
mod prizes;
#[cfg(test)]
mod tests;

pub(crate) use badges::Badge;
pub(crate) use daily_card::{Heat, medal_emoji, picture_of_moves};
pub(crate) use form::{Form, Spell};
pub(crate) use lifetime::Lifetime;
pub(crate) use prizes::{Price, Prize};

use crate::awards::Medal;
use crate::store::{Earned, PlayerData};

/// Something that has just been earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Honour {
    Badge(Badge, Medal),
    Prize(Prize),
}

/// Adds to `earned` what `player`'s games have earned, and returns what is new.
pub(crate) fn award(player: &PlayerData, lifetime: &Lifetime, earned: &mut Earned) -> Vec<Honour> {
    let mut new = Vec::new();
    for badge in Badge::ALL {
        let grade = badge.marks().won(badge.figure(lifetime));
        if let Some(grade) = grade.filter(|_| grade > badge.grade(earned)) {
            earned.add(badge.name(), grade);
            new.push(Honour::Badge(badge, grade));
        }
    }
    for prize in Prize::all() {
        let is_paid =
            prize.price().is_some_and(|it| it.paid(&player.progress, earned) >= it.amount());
        if is_paid && !prize.is_open(earned) {
            earned.add(prize.name(), Medal::Gold);
            new.push(Honour::Prize(prize));
        }
    }
    new
}

//! The badges: what each counts, and the figures that win its grades.

use super::Lifetime;
use crate::awards::{Medal, Medals};
use crate::rules::{Charm, LevelNumber, Pairing, every_variant};
use crate::store::Earned;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Badge {
    Chain,
    Avalanche,
    Hoard,
    Blasters,
    Bombs,
    Prisms,
    Breaker,
    Crossfire,
    Broadside,
    Earthquake,
    Thunderbolt,
    Starfall,
    Firestorm,
    Supernova,
    Wanderer,
    Sprinter,
    Regular,
    Streak,
    Sunrise,
    Stars,
    Gilded,
    Crown,
    Climber,
    Collector,
    Summit,
    Riddler,
    Perfectionist,
    Scholar,
}

impl Badge {
    pub const ALL: [Self; 28] = every_variant![
        Chain,
        Avalanche,
        Hoard,
        Blasters,
        Bombs,
        Prisms,
        Breaker,
        Crossfire,
        Broadside,
        Earthquake,
        Thunderbolt,
        Starfall,
        Firestorm,
        Supernova,
        Wanderer,
        Sprinter,
        Regular,
        Streak,
        Sunrise,
        Stars,
        Gilded,
        Crown,
        Climber,
        Collector,
        Summit,
        Riddler,
        Perfectionist,
        Scholar
    ];

    /// As it is stored, and as its art and its messages are named.
    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    /// A badge of one grade has the same mark three times, and so goes straight to gold.
    pub fn marks(self) -> Medals {
        Medals(match self {
            Self::Chain => [5, 8, 12],
            Self::Avalanche => [50, 120, 300],
            Self::Hoard => [2_500, 25_000, 250_000],
            Self::Blasters => [25, 250, 2_000],
            Self::Bombs => [10, 100, 1_000],
            Self::Prisms => [3, 30, 300],
            Self::Breaker => [100, 1_000, 5_000],
            Self::Crossfire | Self::Broadside => [1, 10, 50],
            Self::Thunderbolt => [3, 25, 150],
            Self::Earthquake | Self::Starfall | Self::Firestorm => [1, 5, 25],
            Self::Supernova | Self::Summit => [1, 3, 10],
            Self::Wanderer => [3, 7, 15],
            Self::Sprinter => [1, 10, 40],
            Self::Regular => [1, 10, 60],
            Self::Streak => [3, 7, 30],
            Self::Sunrise => [1, 5, 25],
            Self::Stars => [20, 90, 180],
            Self::Gilded => [1, 3, 5],
            Self::Crown => [LevelNumber::CROWN.count().into(); 3],
            Self::Riddler => [10, 50, 100],
            Self::Perfectionist => [5, 30, 100],
            Self::Scholar => [3, 15, 50],
            Self::Climber => [5, 10, 15],
            Self::Collector => [10, 20, Charm::ALL.len() as u64],
        })
    }

    /// What it counts.
    pub fn figure(self, lifetime: &Lifetime) -> u64 {
        let feats = &lifetime.feats;
        let combined = |pairing: Pairing| feats.combinations[pairing as usize].into();
        match self {
            Self::Chain => feats.longest_chain.into(),
            Self::Avalanche => feats.biggest_move.into(),
            Self::Hoard => feats.gems,
            Self::Blasters => feats.blasters.into(),
            Self::Bombs => feats.bombs.into(),
            Self::Prisms => feats.prisms.into(),
            Self::Breaker => feats.blockers.into(),
            Self::Crossfire => combined(Pairing::Cross),
            Self::Broadside => combined(Pairing::WideCross),
            Self::Earthquake => combined(Pairing::TwoBombs),
            Self::Thunderbolt => combined(Pairing::PrismGem),
            Self::Starfall => combined(Pairing::PrismBlaster),
            Self::Firestorm => combined(Pairing::PrismBomb),
            Self::Supernova => combined(Pairing::TwoPrisms),
            Self::Wanderer => lifetime.stage,
            Self::Sprinter => lifetime.timed_medals,
            Self::Regular => lifetime.dailies,
            Self::Streak => lifetime.longest_streak,
            Self::Sunrise => lifetime.daily_golds,
            Self::Stars => lifetime.gold_stars,
            Self::Gilded => lifetime.gold_chapters,
            Self::Crown => lifetime.levels_won,
            Self::Climber => lifetime.floors,
            Self::Collector => lifetime.charms.len() as u64,
            Self::Summit => lifetime.summits,
            Self::Riddler => lifetime.puzzles,
            Self::Perfectionist => lifetime.perfect_puzzles,
            Self::Scholar => lifetime.drills_found,
        }
    }

    pub fn grade(self, earned: &Earned) -> Option<Medal> {
        earned.grade(&self.name())
    }

    /// Its figure, but never less than the grade that it keeps from games since deleted.
    pub fn progress(self, lifetime: &Lifetime, earned: &Earned) -> u64 {
        self.figure(lifetime).max(self.grade(earned).map_or(0, |it| self.marks().mark(it)))
    }

    /// The grades of all badges: one for bronze, two for silver and three for gold.
    pub fn grades_won(earned: &Earned) -> u32 {
        Self::ALL.into_iter().filter_map(|badge| badge.grade(earned)).map(|it| it as u32 + 1).sum()
    }
}

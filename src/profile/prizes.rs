//! What stars and badges open. Nothing is spent, and no prize changes how a game plays.

use super::Badge;
use crate::store::{Earned, GemSet, Progress, Scenery};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Gems(GemSet),
    /// Its scenery and music, for the endless modes.
    World(Scenery),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Price {
    /// Of the Journey, gold or silver.
    Stars(u32),
    /// Of badges.
    Grades(u32),
}

impl Prize {
    pub fn all() -> impl Iterator<Item = Self> {
        GemSet::ALL.map(Self::Gems).into_iter().chain(Scenery::ALL.map(Self::World))
    }

    /// As it is stored, and as its message is named.
    pub fn name(self) -> String {
        match self {
            Self::Gems(set) => format!("gems-{set:?}"),
            Self::World(scenery) => format!("world-{scenery:?}"),
        }
        .to_ascii_lowercase()
    }

    /// `None` for one that is open from the start.
    pub fn price(self) -> Option<Price> {
        Some(match self {
            Self::Gems(GemSet::Jewels) | Self::World(Scenery::Dusk) => return None,
            Self::Gems(GemSet::Sweets) => Price::Grades(6),
            Self::Gems(GemSet::Glass) => Price::Grades(18),
            Self::Gems(GemSet::Starlight) => Price::Grades(36),
            Self::World(Scenery::Meadow) => Price::Stars(10),
            Self::World(Scenery::Glacier) => Price::Stars(35),
            Self::World(Scenery::Canyon) => Price::Stars(60),
            Self::World(Scenery::Depths) => Price::Stars(90),
            Self::World(Scenery::Citadel) => Price::Stars(120),
            Self::World(Scenery::Grove) => Price::Stars(150),
            Self::World(Scenery::Harbor) => Price::Stars(180),
            Self::World(Scenery::Engine) => Price::Stars(210),
        })
    }

    pub fn is_open(self, earned: &Earned) -> bool {
        self.price().is_none() || earned.grade(&self.name()).is_some()
    }
}

impl Price {
    pub fn amount(self) -> u32 {
        let (Self::Stars(amount) | Self::Grades(amount)) = self;
        amount
    }

    /// How much of its kind the player has.
    pub fn paid(self, progress: &Progress, earned: &Earned) -> u32 {
        match self {
            Self::Stars(_) => progress.total_stars(),
            Self::Grades(_) => Badge::grades_won(earned),
        }
    }
}

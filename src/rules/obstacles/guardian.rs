//! The guardian, which fills four cells, takes many hits and strikes back.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::variants::named;
use crate::rules::{Cell, Cells, Grid, SetupError, every_variant};

/// A level's terms for its guardian. Its place and the hits that it has left are on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guardian {
    pub hits: u8,
    /// It strikes after every so many moves.
    pub every: u8,
    /// How many gems each strike aims at.
    pub targets: u8,
    pub weapon: Weapon,
}

/// What a guardian puts on the gems that it strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub(crate) enum Weapon {
    Moss,
    Fuses,
    Shackles,
}

impl Weapon {
    pub const ALL: [Self; 3] = every_variant![Moss, Fuses, Shackles];
}

impl TryFrom<String> for Weapon {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        named("weapon", &Self::ALL, &name)
    }
}

impl Default for Guardian {
    fn default() -> Self {
        Self { hits: 20, every: 3, targets: 2, weapon: Weapon::Moss }
    }
}

impl Guardian {
    pub const HITS: RangeInclusive<u8> = 1..=200;
    pub const EVERY: RangeInclusive<u8> = 1..=9;
    pub const TARGETS: RangeInclusive<u8> = 1..=8;

    /// The cells of one whose top left is `corner`. At the right or the bottom edge there are fewer
    /// than four.
    pub fn cells_from(corner: Cell) -> Cells {
        let top = Cells::of(corner) | Cells::of(corner).right();
        top | top.down()
    }

    /// How many more moves it waits for, once `played` have been made.
    pub(super) fn strikes_in(self, played: u32) -> u8 {
        self.every - (played % u32::from(self.every)) as u8
    }
}

impl Grid {
    /// Takes a hit for each of the guardian's cells that is `struck`. Returns them all if it falls.
    pub(in crate::rules) fn wound_guardian(&mut self, struck: Cells) -> Cells {
        self.guardian_hits = self.guardian_hits.saturating_sub(struck.len() as u8);
        if self.guardian_hits == 0 { std::mem::take(&mut self.guardian) } else { Cells::NONE }
    }

    pub(in crate::rules) fn check_guardian(&self) -> Result<(), SetupError> {
        let is_square = |&corner: &Cell| {
            self.guardian == Guardian::cells_from(corner) && self.guardian.len() == 4
        };
        let misshapen = self.guardian.first().filter(|corner| !is_square(corner));
        misshapen.map_or(Ok(()), |corner| Err(SetupError::GuardianShape(corner)))
    }
}

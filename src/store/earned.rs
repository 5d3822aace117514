//! The badges and prizes that the player has been given. They are worked out from the games, and
//! kept here so that each is announced once, and outlasts a game that is deleted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::folder::{Format, Single};
use crate::awards::Medal;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Earned {
    format: Format,
    /// By name, so that one which this release does not know is kept too. A prize has gold.
    grades: BTreeMap<String, Medal>,
}

impl Single for Earned {
    const NAME: &str = "badges.toml";
}

impl Earned {
    pub fn grade(&self, name: &str) -> Option<Medal> {
        self.grades.get(name).copied()
    }

    /// A grade is never lowered.
    pub fn add(&mut self, name: String, grade: Medal) {
        self.grades.entry(name).and_modify(|known| *known = grade.max(*known)).or_insert(grade);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.grades.iter().for_each(|(name, &grade)| self.add(name.clone(), grade));
    }
}

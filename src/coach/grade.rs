//! The grades of a move, what a move can cost, and the accuracy of a game.

use serde::{Deserialize, Serialize};

use crate::rules::every_variant;

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Grade {
    /// The best by far, though another move does more at first sight.
    Brilliant,
    Best,
    /// It costs little, or no more than the coach's own doubt.
    Good,
    Slip,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 6] = every_variant![Brilliant, Best, Good, Slip, Mistake, Blunder];

    /// From these severities on, a move is a slip, a mistake and a blunder. A severity of 1 is about
    /// a good move thrown away.
    pub(super) const SLIP: f64 = 0.3;
    pub(super) const MISTAKE: f64 = 0.7;
    const BLUNDER: f64 = 1.5;

    pub(super) fn of_severity(severity: f64) -> Self {
        match severity {
            Self::BLUNDER.. => Self::Blunder,
            Self::MISTAKE.. => Self::Mistake,
            Self::SLIP.. => Self::Slip,
            _ => Self::Good,
        }
    }

    pub fn is_fault(self) -> bool {
        self >= Self::Slip
    }

    /// As JSON, its art and its messages name it.
    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }
}

/// What a move is stamped with in a review.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stamp {
    Graded(Grade),
    /// Its oversight is counted at another move.
    Repeat,
}

impl Stamp {
    pub const BEST: Self = Self::Graded(Grade::Best);
}

/// What a move gave up against the coach's, in the game's own terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cost {
    Points(f64),
    /// The chance of winning a level, from 0 to 1.
    Chance {
        from: f64,
        to: f64,
    },
    /// In an Ascent, or in a level whose end is all but sure.
    Moves(f64),
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Accuracy(u8);

impl Accuracy {
    /// The words for it, each with the accuracy at which it begins.
    pub const WORDS: [(u8, &str); 5] =
        [(0, "rough"), (60, "uneven"), (70, "steady"), (80, "sharp"), (90, "masterly")];

    /// A move with no cost counts in full, and each unit of severity leaves about a third of that.
    pub(super) fn of(severities: impl Iterator<Item = f64>) -> Self {
        let (count, sum) =
            severities.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + (-it).exp()));
        Self(if count > 0.0 { (100.0 * sum / count).round() as u8 } else { 100 })
    }

    pub fn percent(self) -> u32 {
        self.0.min(100).into()
    }

    pub fn word(self) -> &'static str {
        Self::WORDS.iter().rfind(|&&(from, _)| from <= self.0).map_or("", |&(_, word)| word)
    }
}

//! The ways to play.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::variants::{every_variant, named};
use super::{ColorCount, Floor};

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum Mode {
    /// No specials, and no end until the player finishes.
    #[default]
    Classic,
    /// Specials, and no end until the player finishes.
    Zen,
    /// Specials, for 90 seconds.
    Timed,
    /// Specials, six colours and 30 moves, with the date for a seed.
    Daily,
    /// A level, with goals and a move limit.
    Journey,
    /// Specials, six colours, and 20 floors with a charm to pick after each.
    Ascent,
    /// A given board to clear, with no new gems.
    Puzzle,
}

/// What ends a game of a mode, if the player does not.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Never,
    AfterMoves(u32),
    AfterTime(Duration),
    /// The level's goals and move limit.
    ByLevel,
    /// The top floor, or the last move.
    ByFloors,
    /// The last piece, or the last legal move.
    ByClearing,
}

/// All that sets one mode's rules apart from another's.
struct Terms {
    name: &'static str,
    has_specials: bool,
    fixed_colors: Option<ColorCount>,
    ending: Ending,
}

impl Mode {
    pub(crate) const ALL: [Self; 7] =
        every_variant![Classic, Zen, Timed, Daily, Journey, Ascent, Puzzle];
    /// Those whose games go into the records.
    pub(crate) const RECORDED: [Self; 6] =
        [Self::Classic, Self::Zen, Self::Timed, Self::Daily, Self::Journey, Self::Ascent];

    #[inline]
    const fn terms(self) -> Terms {
        const ZEN: Terms =
            Terms { name: "zen", has_specials: true, fixed_colors: None, ending: Ending::Never };
        match self {
            Self::Classic => Terms { name: "classic", has_specials: false, ..ZEN },
            Self::Zen => ZEN,
            Self::Timed => {
                Terms { name: "timed", ending: Ending::AfterTime(Duration::from_secs(90)), ..ZEN }
            }
            Self::Daily => Terms {
                name: "daily",
                fixed_colors: Some(ColorCount::DAILY),
                ending: Ending::AfterMoves(30),
                ..ZEN
            },
            Self::Journey => Terms { name: "journey", ending: Ending::ByLevel, ..ZEN },
            Self::Ascent => Terms {
                name: "ascent",
                fixed_colors: Some(ColorCount::ASCENT),
                ending: Ending::ByFloors,
                ..ZEN
            },
            Self::Puzzle => Terms {
                name: "puzzle",
                fixed_colors: Some(ColorCount::ALL_SEVEN),
                ending: Ending::ByClearing,
                ..ZEN
            },
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.terms().name
    }

    #[inline]
    pub(crate) fn has_specials(self) -> bool {
        self.terms().has_specials
    }

    /// Whether only the player ends it.
    pub(crate) fn is_endless(self) -> bool {
        self.terms().ending == Ending::Never
    }

    /// The colour count, where the mode leaves no choice.
    pub(crate) fn fixed_colors(self) -> Option<ColorCount> {
        self.terms().fixed_colors
    }

    /// Whether the player chooses how many colours it has.
    pub(crate) fn has_color_choice(self) -> bool {
        self.fixed_colors().is_none() && self.terms().ending != Ending::ByLevel
    }

    /// The moves that a game starts with, where the mode sets them.
    pub(crate) fn move_limit(self) -> Option<u32> {
        match self.terms().ending {
            Ending::AfterMoves(limit) => Some(limit),
            Ending::ByFloors => Some(Floor::FIRST.grant()),
            Ending::Never | Ending::AfterTime(_) | Ending::ByLevel | Ending::ByClearing => None,
        }
    }

    pub(crate) fn time_limit(self) -> Option<Duration> {
        if let Ending::AfterTime(limit) = self.terms().ending { Some(limit) } else { None }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Mode {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        named("mode", &Self::ALL, text)
    }
}

impl TryFrom<String> for Mode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

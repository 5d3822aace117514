//! The ways to play.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ColorCount;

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
}

impl Mode {
    pub(crate) const ALL: [Self; 5] =
        [Self::Classic, Self::Zen, Self::Timed, Self::Daily, Self::Journey];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Zen => "zen",
            Self::Timed => "timed",
            Self::Daily => "daily",
            Self::Journey => "journey",
        }
    }

    pub(crate) fn has_specials(self) -> bool {
        self != Self::Classic
    }

    /// Whether only the player ends it.
    pub(crate) fn is_endless(self) -> bool {
        matches!(self, Self::Classic | Self::Zen)
    }

    /// The colour count, where the mode leaves no choice.
    pub(crate) fn fixed_colors(self) -> Option<ColorCount> {
        (self == Self::Daily).then_some(ColorCount::DAILY)
    }

    pub(crate) fn move_limit(self) -> Option<u32> {
        (self == Self::Daily).then_some(30)
    }

    pub(crate) fn time_limit(self) -> Option<Duration> {
        (self == Self::Timed).then_some(Duration::from_secs(90))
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
        Self::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(text.trim())).ok_or_else(
            || {
                let modes = Self::ALL.map(Self::name).join(", ");
                format!("unknown mode `{}`; the modes are {modes}", super::notation::excerpt(text))
            },
        )
    }
}

impl TryFrom<String> for Mode {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

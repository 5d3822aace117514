//! The charms, and sets of them.

use std::fmt;
use std::ops::BitOr;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::rules::excerpt;
use crate::rules::variants::every_variant;

/// A rule that a player adds to their Ascent. It prints as its name in a game file's `picks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Charm {
    /// Blasters fire both ways.
    Compass,
    /// Bombs reach further.
    Keg,
    /// A prism takes a second colour.
    Lens,
    /// Four in line clear the whole line.
    Scythe,
    /// A run that touches the bottom row clears it.
    Anchor,
    /// A run that touches a side clears that column.
    Pillar,
    /// Every few moves, the moved gem explodes.
    Pendulum,
    /// Each floor starts with blasters.
    Satchel,
    /// Each floor starts with a prism.
    Egg,
    /// Runs that cross leave a prism.
    Crucible,
    /// A combination leaves a bomb.
    Feather,
    /// Three greens leave a blaster.
    Clover,
    /// A chain's third step leaves a bomb.
    Kiln,
    /// A long chain gives the move back.
    Hourglass,
    /// A combination costs no move.
    Boomerang,
    /// Each floor grants more moves.
    Canteen,
    /// Moves, the first time that they run out.
    Phoenix,
    /// More points, and fewer moves.
    Mask,
    /// Points past a target count toward the next.
    Rope,
    /// Red gems score more, and blue ones nothing.
    Heart,
    /// Points grow with each special that is made.
    Pearl,
    /// A colour that is matched twice in a row scores more.
    Conch,
    /// A step that clears every colour scores more.
    Palette,
    /// The chain's multiplier climbs faster.
    Ladder,
    /// The middle of the board scores more.
    Bullseye,
    /// Runs in columns score more.
    Plumb,
    /// Points grow with the specials that are kept on the board.
    Lantern,
    /// A swap that makes two matches scores more.
    Scales,
    /// A floor's first move scores more.
    Rooster,
    /// The bonuses for specials are larger.
    Whetstone,
    /// The last moves score more.
    Candle,
}

impl Charm {
    /// The offers are drawn from this list, so stored runs depend on its length and its order.
    pub(crate) const ALL: [Self; 31] = every_variant![
        Compass, Keg, Lens, Scythe, Anchor, Pillar, Pendulum, Satchel, Egg, Crucible, Feather,
        Clover, Kiln, Hourglass, Boomerang, Canteen, Phoenix, Mask, Rope, Heart, Pearl, Conch,
        Palette, Ladder, Bullseye, Plumb, Lantern, Scales, Rooster, Whetstone, Candle
    ];

    /// "compass, keg, lens"
    pub(crate) fn list(charms: &[Self]) -> String {
        Vec::from_iter(charms.iter().map(Self::to_string)).join(", ")
    }
}

impl fmt::Display for Charm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_ascii_lowercase())
    }
}

impl FromStr for Charm {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = |charm: &Self| charm.to_string().eq_ignore_ascii_case(text.trim());
        let unknown = || {
            format!("unknown charm `{}`; the charms are {}", excerpt(text), Self::list(&Self::ALL))
        };
        Self::ALL.into_iter().find(named).ok_or_else(unknown)
    }
}

impl TryFrom<String> for Charm {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Charm> for String {
    fn from(charm: Charm) -> Self {
        charm.to_string()
    }
}

/// A set of charms, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Charms(u32);

impl Charms {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn has(self, charm: Charm) -> bool {
        self.0 >> charm as u32 & 1 == 1
    }

    pub fn add(&mut self, charm: Charm) {
        self.0 |= 1 << charm as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Charm> {
        Charm::ALL.into_iter().filter(move |&charm| self.has(charm))
    }
}

impl BitOr for Charms {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The charms that a run holds, and those of them that have just acted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    pub held: Charms,
    pub acted: Charms,
}

impl Hand {
    /// Whether `charm` acts, which it does if it is held and `is_due`. That is noted, so that no
    /// charm can act unseen.
    #[inline]
    pub fn acts(&mut self, charm: Charm, is_due: bool) -> bool {
        let acts = is_due && self.held.has(charm);
        if acts {
            self.acted.add(charm);
        }
        acts
    }
}

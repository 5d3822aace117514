//! The looks that a player can choose between. The art for each is in the window's code.

use serde::{Deserialize, Serialize};

use crate::rules::every_variant;

/// One of the nine worlds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Scenery {
    /// The menus' own.
    #[default]
    Dusk,
    Meadow,
    Glacier,
    Canyon,
    Depths,
    Citadel,
    Grove,
    Harbor,
    Engine,
}

impl Scenery {
    /// The Journey's chapters in their order, and then the menus' own.
    pub const ALL: [Self; 9] =
        every_variant![Meadow, Glacier, Canyon, Depths, Citadel, Grove, Harbor, Engine, Dusk];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GemSet {
    #[default]
    Jewels,
    Sweets,
    Glass,
    Starlight,
}

impl GemSet {
    pub const ALL: [Self; 4] = every_variant![Jewels, Sweets, Glass, Starlight];
}

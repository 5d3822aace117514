//! The parts of each world's scenery that move, and are drawn apart from its backdrop.

use bevy::prelude::*;

use super::Scenery;

pub(crate) struct Life {
    /// Its file is `life/WORLD-NAME.svg`.
    pub name: &'static str,
    pub motion: Motion,
    /// On the backdrop's canvas.
    pub area: Rect,
}

#[derive(Clone, Copy)]
pub(crate) enum Motion {
    Turn,
    /// From the middle of its top edge.
    Swing,
    Float,
    /// From its top right to its bottom left, now and then.
    Shoot,
}

impl Life {
    /// The numbers are those of its file's `viewBox`.
    const fn new(name: &'static str, motion: Motion, [x, y, width, height]: [u16; 4]) -> Self {
        let min = Vec2::new(x as f32, y as f32);
        let max = Vec2::new((x + width) as f32, (y + height) as f32);
        Self { name, motion, area: Rect { min, max } }
    }
}

impl Scenery {
    #[rustfmt::skip]
    pub fn life(self) -> &'static [Life] {
        use Motion::*;
        match self {
            Self::Dusk => const { &[
                Life::new("cloud", Float, [1404, 306, 195, 58]),
                Life::new("lantern-east", Swing, [1377, 494, 58, 80]),
                Life::new("lantern-west", Swing, [15, 526, 50, 69]),
                Life::new("shooting-star", Shoot, [40, 76, 170, 104]),
                Life::new("sky-lanterns", Float, [113, 215, 109, 88]),
            ] },
            Self::Meadow => const { &[
                Life::new("cloud", Float, [5, 225, 252, 64]),
                Life::new("lantern", Swing, [1435, 524, 34, 79]),
                Life::new("moth", Float, [126, 384, 90, 90]),
                Life::new("sails", Turn, [14, 504, 134, 134]),
                Life::new("shooting-star", Shoot, [1440, 76, 140, 120]),
            ] },
            Self::Glacier => const { &[
                Life::new("owl", Float, [1420, 322, 151, 89]),
                Life::new("shooting-star", Shoot, [36, 66, 170, 100]),
                Life::new("smoke", Float, [170, 522, 49, 71]),
                Life::new("star", Turn, [1434, 508, 124, 124]),
            ] },
            Self::Canyon => const { &[
                Life::new("birds", Float, [1414, 112, 166, 90]),
                Life::new("cloud", Float, [2, 230, 263, 72]),
                Life::new("smoke", Float, [1436, 248, 99, 97]),
                Life::new("wind-wheel", Turn, [113, 353, 78, 78]),
            ] },
            Self::Depths => const { &[
                Life::new("jellyfish-east", Float, [1473, 186, 118, 147]),
                Life::new("jellyfish-west", Float, [11, 65, 145, 183]),
                Life::new("shoal-east", Float, [1413, 693, 124, 48]),
                Life::new("shoal-west", Float, [85, 488, 70, 103]),
                Life::new("turtle", Float, [1390, 88, 119, 94]),
            ] },
            Self::Citadel => const { &[
                Life::new("airship", Float, [1420, 211, 147, 92]),
                Life::new("balloon", Float, [20, 211, 76, 111]),
                Life::new("rose-window", Turn, [64, 713, 96, 96]),
                Life::new("shooting-star", Shoot, [44, 72, 186, 104]),
            ] },
            Self::Grove => const { &[
                Life::new("hummingbird", Float, [1450, 236, 112, 84]),
                Life::new("orchids", Swing, [1362, 66, 72, 200]),
                Life::new("pod", Swing, [160, 160, 80, 170]),
                Life::new("spores", Float, [150, 330, 100, 96]),
                Life::new("wheel", Turn, [1440, 340, 112, 112]),
            ] },
            Self::Harbor => const { &[
                Life::new("bloom", Turn, [160, 196, 120, 120]),
                Life::new("dragon-kite", Float, [1380, 286, 200, 100]),
                Life::new("ember", Shoot, [130, 70, 150, 96]),
                Life::new("fire-wheel", Turn, [1346, 794, 92, 92]),
                Life::new("lantern", Swing, [6, 396, 52, 78]),
            ] },
            Self::Engine => const { &[
                Life::new("orrery", Turn, [1398, 108, 184, 184]),
                Life::new("pendulum", Swing, [98, 524, 52, 196]),
                Life::new("steam", Float, [232, 232, 68, 68]),
                Life::new("swift", Float, [208, 110, 92, 62]),
                Life::new("wheel", Turn, [1384, 362, 180, 180]),
            ] },
        }
    }
}

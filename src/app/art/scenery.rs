//! The nine worlds. Each has a backdrop, a frame for the board and a tune, and eight have a map.

use bevy::prelude::*;

use super::palette::rgb;
use crate::store::Scenery;

/// The board's frame in one world.
pub(super) struct FrameColors {
    pub light: Color,
    pub middle: Color,
    pub dark: Color,
    /// What the scenery is seen through.
    pub glass: Color,
}

impl Scenery {
    /// The world at `index`, going round and round. A chapter's index gives its world.
    pub fn nth(index: usize) -> Self {
        Self::ALL[index % Self::ALL.len()]
    }

    /// The id of the message that names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dusk => "world-dusk",
            Self::Meadow => "world-meadow",
            Self::Glacier => "world-glacier",
            Self::Canyon => "world-canyon",
            Self::Depths => "world-depths",
            Self::Citadel => "world-citadel",
            Self::Grove => "world-grove",
            Self::Harbor => "world-harbor",
            Self::Engine => "world-engine",
        }
    }

    /// The part of its backdrop's canvas that fills `window`.
    pub fn view(self, window: UVec2) -> Rect {
        const CANVAS: Vec2 = Vec2::new(1600.0, 1000.0);
        let size = window.as_vec2() / (window.as_vec2() / CANVAS).max_element();
        // A world's landmarks are at its sides, and a tall window would crop both away.
        let keeps_left = self != Self::Dusk && window.y > window.x;
        Rect::from_center_size(if keeps_left { size } else { CANVAS } / 2.0, size)
    }

    /// The brightest of a plate's glass, near its top.
    pub(super) fn lit_glass(self) -> Color {
        Oklcha { lightness: 0.36, chroma: 0.125, ..self.frame_colors().glass.into() }.into()
    }

    pub(super) fn frame_colors(self) -> FrameColors {
        let [light, middle, dark, glass] = match self {
            Self::Dusk => [0xffe29a, 0xc98f35, 0x5e3512, 0x140c30],
            Self::Meadow => [0xd9b878, 0x8a6234, 0x3d2814, 0x06181f],
            Self::Glacier => [0xd8f4ff, 0x6aaedb, 0x24508a, 0x08152f],
            Self::Canyon => [0xf5b580, 0xb05e30, 0x4f2012, 0x220a14],
            Self::Depths => [0xa4ecdc, 0x2f9a9e, 0x0f4558, 0x031624],
            Self::Citadel => [0xe6e6fa, 0x8f8fc4, 0x38346e, 0x0f0b2c],
            Self::Grove => [0xd4e8a8, 0x6a9c62, 0x244a34, 0x051c14],
            Self::Harbor => [0xffb8a8, 0xcc3450, 0x5c0f2c, 0x060f2e],
            Self::Engine => [0xf7e08e, 0xb8902e, 0x1c4a48, 0x06191e],
        }
        .map(rgb);
        FrameColors { light, middle, dark, glass }
    }
}

//! The art of lights, debris and marks.

use bevy::prelude::*;

/// White art that its sprite tints, but for the fireball, the rainbow and the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Arrow,
    Band,
    Beam,
    Bubble,
    Burst,
    Comet,
    Confetti,
    Cursor,
    Fireball,
    Flare,
    Gloss,
    Glow,
    Hand,
    Leaf,
    Lightning1,
    Lightning2,
    Lightning3,
    Mist,
    Rainbow,
    Rays,
    Selection,
    Shard1,
    Shard2,
    Shard3,
    Shockwave,
    Smoke,
    Snowflake,
    Spark,
    Tile,
    Trail,
}

impl Shape {
    pub const SHARDS: [Self; 3] = [Self::Shard1, Self::Shard2, Self::Shard3];
    pub const LIGHTNING: [Self; 3] = [Self::Lightning1, Self::Lightning2, Self::Lightning3];
    pub(super) const IN_BLASTS: [Self; 17] = {
        use Shape::*;
        [
            Beam, Burst, Comet, Fireball, Flare, Glow, Lightning1, Lightning2, Lightning3, Rainbow,
            Rays, Shard1, Shard2, Shard3, Shockwave, Smoke, Trail,
        ]
    };

    /// In cells: about as large as it is seen while its edges are sharp, and in its SVG's shape.
    pub fn drawn_size(self) -> Vec2 {
        match self {
            Self::Confetti => Vec2::splat(0.35),
            Self::Bubble | Self::Snowflake | Self::Spark => Vec2::splat(0.4),
            Self::Leaf | Self::Shard1 | Self::Shard2 | Self::Shard3 => Vec2::splat(0.45),
            Self::Arrow
            | Self::Band
            | Self::Beam
            | Self::Cursor
            | Self::Gloss
            | Self::Hand
            | Self::Selection
            | Self::Tile
            | Self::Trail => Vec2::ONE,
            Self::Flare | Self::Glow | Self::Smoke => Vec2::splat(1.25),
            Self::Burst | Self::Fireball | Self::Rays => Vec2::splat(3.0),
            Self::Rainbow | Self::Shockwave => Vec2::splat(4.5),
            Self::Comet => Vec2::new(8.0 / 3.0, 1.0),
            Self::Mist => Vec2::new(4.0, 1.0),
            Self::Lightning1 | Self::Lightning2 | Self::Lightning3 => Vec2::new(16.0 / 3.0, 1.0),
        }
    }
}

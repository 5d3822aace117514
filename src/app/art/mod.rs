//! The art is SVG. It is rasterised at the very size that it is shown, and again when that changes.

mod cache;
mod frame;
mod glass;
mod lettering;
mod life;
mod map;
mod obstacles;
pub(crate) mod palette;
mod picture;
mod raster;
mod scenery;
mod shape;
mod shine;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use cache::draw_ahead;
pub(crate) use glass::lay_glass;
pub(crate) use lettering::{Ink, Lettering};
pub(crate) use life::{Life, Motion};
pub(crate) use map::{MAP_CARD, MAP_HEADING, MapFit, MapShape, Road};
pub(crate) use obstacles::{Blocker, Temper};
pub(crate) use picture::{Finish, Icon, Mood, Picture, Ribbon, Stop, Tool};
pub(crate) use raster::{rasterize, rasterize_view};
pub(crate) use shape::Shape;
pub(crate) use shine::SHEEN_STEPS;

pub(crate) use crate::store::Scenery;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cache::plugin, lettering::plugin));
}

/// The graphics device has gone, and with it the only copy of every image.
#[derive(Event)]
pub(crate) struct ImagesLost;

/// Gives the entity's sprite or image node its image.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Art {
    pub picture: Picture,
    /// In cells for a sprite, and in interface units for a node.
    pub size: Vec2,
}

impl Art {
    pub fn new(picture: Picture, side: f32) -> Self {
        Self { picture, size: Vec2::splat(side) }
    }

    /// For an animation on the board, which stretches it to any size.
    pub fn stretchable(picture: Picture) -> Self {
        let size = if let Picture::Shape(shape) = picture { shape.drawn_size() } else { Vec2::ONE };
        Self { picture, size }
    }
}

//! Where a chapter's map goes in the window, and where its road runs.
//!
//! Each map is drawn twice, wide and tall. The road is the path `trail` in its SVG: one cubic curve
//! to each level's stop, and one more to the gate.

use bevy::prelude::*;

use super::{Picture, Scenery};
use crate::app::layout::Layout;

/// What the map screen keeps for its heading and for the chosen level's card, in interface units.
pub(crate) const MAP_HEADING: f32 = 72.0;
pub(crate) const MAP_CARD: f32 = 96.0;
/// From this height to width, the tall map is the larger.
const TALL_RATIO: f32 = 1.18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MapShape {
    Wide,
    Tall,
}

impl MapShape {
    pub(super) const ALL: [Self; 2] = [Self::Wide, Self::Tall];

    fn canvas(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::new(1800.0, 1000.0),
            Self::Tall => Vec2::new(1100.0, 1800.0),
        }
    }

    /// The part of the canvas that holds the road, and must be in view.
    fn road_area(self) -> Rect {
        match self {
            Self::Wide => Rect::new(420.0, 208.0, 1380.0, 750.0),
            Self::Tall => Rect::new(230.0, 366.0, 870.0, 1340.0),
        }
    }
}

/// Puts a map's canvas into the window.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MapFit {
    pub shape: MapShape,
    /// The part of the canvas that fills the window.
    pub view: Rect,
    /// Interface units per unit of the canvas.
    scale: Vec2,
}

impl MapFit {
    pub fn new(layout: &Layout) -> Self {
        let window = layout.size();
        let shape = if window.y >= window.x * TALL_RATIO { MapShape::Tall } else { MapShape::Wide };
        let room = Rect::new(0.0, MAP_HEADING, window.x, window.y - Layout::BANNER - MAP_CARD);
        let (road, canvas) = (shape.road_area(), shape.canvas());
        // In a window of an odd shape it is stretched a little, sooner than leave a gap.
        let scale = Vec2::splat((room.size() / road.size()).min_element()).max(window / canvas);
        let corner = (road.center() - room.center() / scale).min(canvas - window / scale);
        let corner = corner.max(Vec2::ZERO);
        Self { shape, scale, view: Rect::from_corners(corner, corner + window / scale) }
    }

    /// A point of the canvas, in interface units.
    pub fn place(&self, point: Vec2) -> Vec2 {
        (point - self.view.min) * self.scale
    }

    /// A length on the canvas, in interface units.
    pub fn length(&self, length: f32) -> f32 {
        length * self.scale.min_element()
    }
}

/// A chapter's road, on both of its maps.
pub(crate) struct Road([Vec<Vec2>; 2]);

impl Road {
    pub fn of(scenery: Scenery) -> Self {
        Self(MapShape::ALL.map(|shape| {
            let svg = Picture::Map(scenery, shape).layers(default()).concat();
            let trail = svg.split(r#"id="trail" d=""#).nth(1).and_then(|it| it.split('"').next());
            let numbers = trail.unwrap_or_default().split([' ', 'M', 'C']).flat_map(str::parse);
            Vec::from_iter(numbers).as_chunks().0.iter().copied().map(Vec2::from_array).collect()
        }))
    }

    /// The point of the canvas that lies `stops` along: 0 is the way in, and 1 the first level.
    pub fn point(&self, shape: MapShape, stops: f32) -> Vec2 {
        let curves = self.0[shape as usize].array_windows().step_by(3).copied();
        let road = CubicBezier::new(curves).to_curve();
        road.map_or(Vec2::ZERO, |road| road.sample_clamped(stops))
    }
}

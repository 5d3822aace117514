//! Places along the Journey's road, and nodes that stand at one.

use bevy::prelude::*;

use crate::app::art::{MapFit, Road};
use crate::app::layout::Layout;
use crate::app::state::FrameSystems;
use crate::app::ui::NodeExt;
use crate::rules::LevelNumber;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stand.in_set(FrameSystems::Paint));
}

/// Later places are greater.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Place {
    pub chapter: usize,
    /// 0 is the way in, and 1 the chapter's first level.
    pub stops: f32,
}

impl Place {
    pub const GATE: f32 = LevelNumber::PER_CHAPTER as f32 + 1.0;

    pub fn of(level: LevelNumber) -> Self {
        let chapter = level.chapter();
        let earlier = LevelNumber::all().filter(|it| it.chapter() == chapter && *it <= level);
        Self { chapter, stops: earlier.count() as f32 }
    }
}

/// The road of the chapter that is shown.
#[derive(Resource)]
pub(super) struct ShownRoad(pub Road);

/// Places its node on the map. Lengths are those of the map's canvas, with `y` down.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Node)]
pub(super) struct OnRoad {
    pub stops: f32,
    pub offset: Vec2,
    pub size: Vec2,
}

impl OnRoad {
    pub fn new(stops: f32, side: f32) -> Self {
        Self { stops, offset: Vec2::ZERO, size: Vec2::splat(side) }
    }

    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self { offset: Vec2::new(across, down), ..self }
    }
}

fn stand(
    mut nodes: Populated<(Ref<OnRoad>, &mut Node)>,
    road: Res<ShownRoad>,
    layout: Res<Layout>,
) {
    let fit = MapFit::new(&layout);
    for (on_road, mut node) in
        nodes.iter_mut().filter(|it| it.0.is_changed() || layout.is_changed())
    {
        let point = fit.place(road.0.point(fit.shape, on_road.stops));
        let [offset, size] = [on_road.offset, on_road.size].map(|it| it * fit.length(1.0));
        *node = node.clone().at(Rect::from_center_size(point + offset, size));
    }
}

//! A bar that fills. Words and marks can be added to it as children.

use bevy::prelude::*;

use super::picture::gloss;
use super::{Card, NodeExt, block, row};
use crate::app::art::palette;
use crate::app::state::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_fill).add_systems(Update, fill.in_set(FrameSystems::Paint));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Card { opaque: true, edge: None })]
pub(crate) struct Gauge {
    /// From 0 to 1.
    pub share: f32,
    pub color: Color,
}

#[derive(Component)]
struct Fill;

/// Its children stand at its two ends.
pub(crate) fn gauge_node(height: f32) -> Node {
    Node {
        justify_content: JustifyContent::SpaceBetween,
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..row().height(height).padding(12.0, 0.0)
    }
}

/// A thin bar that is `share` full, with no words on it, as wide as its parent.
pub(crate) fn meter(share: f32, height: f32) -> impl Bundle {
    let filled = Node { width: percent(100.0 * share.clamp(0.0, 1.0)), ..default() };
    let track = Node { width: percent(100), flex_shrink: 0.0, ..Node::default().height(height) };
    (block(palette::TRACK, height, track), children![block(palette::GOLD, height, filled)])
}

fn add_fill(add: On<Add, Gauge>, mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        height: percent(100),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    commands.spawn((
        Fill,
        node,
        ZIndex(-1),
        ChildOf(add.entity),
        children![gloss(BorderRadius::MAX)],
    ));
}

fn fill(
    mut fills: Query<(&ChildOf, &mut Node, &mut BackgroundColor), With<Fill>>,
    gauges: Query<&Gauge>,
) {
    for (of, node, mut color) in &mut fills {
        let Ok(gauge) = gauges.get(of.parent()) else { continue };
        node.map_unchanged(|it| &mut it.width)
            .set_if_neq(percent(100.0 * gauge.share.clamp(0.0, 1.0)));
        color.set_if_neq(BackgroundColor(gauge.color));
    }
}

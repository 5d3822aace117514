//! Short ways to write a `Node`, and components that follow the window's shape. Sizes are in
//! interface units.

use bevy::prelude::*;

use super::{LocalizedText, TextStyle};
use crate::app::art::Art;
use crate::app::layout::Layout;
use crate::app::state::FrameSystems;

const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (refit::<Node>, refit::<Art>, refit::<LocalizedText>, refit::<TextStyle>)
            .in_set(FrameSystems::View),
    );
}

/// Children one under another, centred.
pub(crate) fn column() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..default()
    }
    .gap(GAP)
}

/// Children side by side, centred, as wide as its parent.
pub(crate) fn row() -> Node {
    Node { flex_direction: FlexDirection::Row, align_self: AlignSelf::Stretch, ..column() }
}

pub(crate) trait NodeExt {
    fn width(self, width: f32) -> Self;
    fn height(self, height: f32) -> Self;
    fn gap(self, gap: f32) -> Self;
    fn padding(self, horizontal: f32, vertical: f32) -> Self;
    /// Takes `parts` of the room in its row or column, whatever its content.
    fn share(self, parts: f32) -> Self;
    /// Takes it out of the layout, unless `is_shown`.
    fn shown_if(self, is_shown: bool) -> Self;
    /// Places it in its parent, outside the flow.
    fn at(self, area: Rect) -> Self;
    /// The same, in the cells of a grid that covers its parent and has so many `cells`.
    fn on_grid(self, area: Rect, cells: Vec2) -> Self;
}

impl NodeExt for Node {
    fn width(self, width: f32) -> Self {
        Self { width: px(width), flex_basis: auto(), flex_grow: 0.0, flex_shrink: 0.0, ..self }
    }

    fn height(self, height: f32) -> Self {
        Self { height: px(height), min_height: px(height), ..self }
    }

    fn gap(self, gap: f32) -> Self {
        Self { row_gap: px(gap), column_gap: px(gap), ..self }
    }

    fn padding(self, horizontal: f32, vertical: f32) -> Self {
        Self { padding: UiRect::axes(px(horizontal), px(vertical)), ..self }
    }

    fn share(self, parts: f32) -> Self {
        Self { flex_grow: parts, flex_basis: px(0), min_width: px(0), ..self }
    }

    fn shown_if(self, is_shown: bool) -> Self {
        Self { display: if is_shown { Display::Flex } else { Display::None }, ..self }
    }

    fn at(self, area: Rect) -> Self {
        let (left, top) = (px(area.min.x), px(area.min.y));
        let placed = Self { position_type: PositionType::Absolute, left, top, ..self };
        placed.width(area.width()).height(area.height())
    }

    fn on_grid(self, area: Rect, cells: Vec2) -> Self {
        let [[left, top], [width, height]] =
            [area.min, area.size()].map(|it| (100.0 * it / cells).to_array().map(percent));
        Self { position_type: PositionType::Absolute, left, top, width, height, ..self }
    }
}

/// It lies over other widgets on purpose, and for a moment, as a tooltip does.
#[derive(Component)]
pub(crate) struct Floating;

/// Makes the entity's `C` from the layout, and again whenever the window changes.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Responsive<C: Component>(Box<dyn Fn(&Layout) -> C + Send + Sync>);

impl<C: Component> Responsive<C> {
    pub fn new(make: impl Fn(&Layout) -> C + Send + Sync + 'static) -> Self {
        Self(Box::new(make))
    }

    pub fn by_orientation(landscape: C, portrait: C) -> Self
    where
        C: Clone,
    {
        Self::new(move |layout| if layout.portrait { portrait.clone() } else { landscape.clone() })
    }
}

fn refit<C: Component>(
    mut commands: Commands,
    responsive: Query<(Entity, Ref<Responsive<C>>)>,
    layout: Res<Layout>,
) {
    for (entity, make) in responsive.iter().filter(|(_, it)| it.is_added() || layout.is_changed()) {
        commands.entity(entity).try_insert(make.0(&layout));
    }
}

//! With enlarged text, a screen or a dialog can be larger than the window. The window then shows a
//! part of it, which follows the focus, the wheel and two bars.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::focus::{Controls, NoWayOn, ScreenName};
use super::picture::block;
use crate::app::art::palette;
use crate::app::input::{BoardCursor, DeviceUse, HasCells, cell_within};
use crate::app::layout::{Arrangement, Layout, ScreenPan};
use crate::app::redraw::Redraw;
use crate::app::state::{AwaitsAnswer, Device, FrameSystems};
use crate::app::workarounds::node_area;
use crate::rules::Direction;

/// In interface units, like all lengths here.
pub(crate) const PAN_BAR: f32 = 8.0;
const STEP: f32 = 60.0;
/// What stays in view beside the focus, and over it for a tooltip or the bar along the board.
const AROUND_FOCUS: Vec2 = Vec2::new(8.0, 36.0);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<ScreenName, Pan>()
        .add_observer(follow_wheel)
        .add_observer(follow_keys)
        .add_systems(Startup, spawn_bars)
        .add_systems(Update, (place_roots, show_bars).chain().in_set(FrameSystems::Paint))
        .add_systems(PostUpdate, (measure, reveal_focus).chain().after(UiSystems::Layout));
}

/// On the root of a screen or a dialog.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Pan {
    /// The point of it that is at the window's top left.
    pub offset: Vec2,
    /// How much larger than the window it is.
    pub range: Vec2,
}

/// On the banner's strip, which stays at the window's foot and grows with its words.
#[derive(Component)]
pub(crate) struct CoversBottom;

type Banner<'w, 's> = Single<'w, 's, Ref<'static, ComputedNode>, With<CoversBottom>>;

/// How much of the window's height the banner takes.
fn banner_height(banner: &Banner, layout: &Layout) -> f32 {
    Layout::BANNER.max(banner.size().y / layout.unit + 2.0 * PAN_BAR)
}

impl Pan {
    fn to(self, offset: Vec2) -> Self {
        Self { offset: offset.clamp(Vec2::ZERO, self.range), ..self }
    }
}

#[derive(SystemParam)]
struct Front<'w, 's> {
    controls: Controls<'w, 's>,
    pans: Query<'w, 's, &'static mut Pan>,
    redraw: ResMut<'w, Redraw>,
}

impl Front<'_, '_> {
    fn pan(&self) -> Pan {
        let root = self.controls.front_screen().and_then(|(root, _)| self.pans.get(root).ok());
        root.copied().unwrap_or_default()
    }

    fn move_by(&mut self, distance: Vec2) {
        let due = self.pan().to(self.pan().offset + distance);
        let root = self.controls.front_screen().and_then(|(root, _)| self.pans.get_mut(root).ok());
        if root.is_some_and(|mut pan| pan.set_if_neq(due)) {
            self.redraw.request();
        }
    }
}

/// A screen has the layout's size, and a dialog whatever it needs.
fn place_roots(
    mut roots: Query<(&Pan, &mut Node, Has<AwaitsAnswer>)>,
    mut screen_pan: ResMut<ScreenPan>,
    layout: Res<Layout>,
) {
    for (pan, mut node, is_dialog) in &mut roots {
        let pixels = (pan.offset * layout.unit).round();
        let [left, top] = (-pixels / layout.unit).to_array().map(px);
        let [width, height] = match is_dialog {
            true => [auto(); 2],
            false => layout.size().to_array().map(px),
        };
        let position_type = PositionType::Absolute;
        node.set_if_neq(Node { position_type, left, top, width, height, ..node.clone() });
        if !is_dialog {
            screen_pan.set_if_neq(ScreenPan(pixels));
        }
    }
}

/// A menu that has come to be too wide opens on its middle, and a board's screen on its panel.
fn measure(
    mut roots: Query<(&mut Pan, &ComputedNode, Has<AwaitsAnswer>)>,
    banner: Banner,
    arrangement: Res<Arrangement>,
    layout: Res<Layout>,
    mut redraw: ResMut<Redraw>,
) {
    // A screen leaves the banner its usual room, and can be pulled out from under the rest.
    let overgrowth = Vec2::Y * (banner_height(&banner, &layout) - Layout::BANNER);
    for (mut pan, node, is_dialog) in &mut roots {
        let size = node.size() / layout.unit + if is_dialog { Vec2::ZERO } else { overgrowth };
        let range = (size - layout.view()).floor().max(Vec2::ZERO);
        let range = if layout.is_enlarged() { range } else { Vec2::ZERO };
        // A size is rounded by where it lies, so following every pixel could go on for ever.
        let rounding = if layout.is_enlarged() { 1.0 + 2.0 / layout.unit } else { 0.0 };
        if !range.abs_diff_eq(pan.range, rounding) {
            let is_kept = range.x == pan.range.x || *arrangement != Arrangement::Menu;
            let across = if is_kept { pan.offset.x } else { range.x / 2.0 };
            *pan = Pan { range, ..*pan }.to(pan.offset.with_x(across));
            redraw.request();
        }
    }
}

/// It lasts for a few frames, since a list may scroll and words may shrink before all is in place.
fn reveal_focus(
    mut front: Front,
    mut frames_left: Local<u8>,
    widgets: Query<(&ComputedNode, &UiGlobalTransform, Has<HasCells>)>,
    roots: Query<(&ComputedNode, &UiGlobalTransform), With<ScreenName>>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    cursor: Res<BoardCursor>,
    banner: Banner,
    layout: Res<Layout>,
) {
    const FRAMES: u8 = 3;
    let has_moved =
        focus.is_changed() || cursor.is_changed() || layout.is_changed() || banner.is_changed();
    *frames_left = if has_moved { FRAMES } else { frames_left.saturating_sub(1) };
    if *frames_left == 0 || !layout.is_enlarged() || !focus_visible.0 {
        return;
    }
    front.redraw.request();
    let root = front.controls.front_screen().and_then(|(root, _)| roots.get(root).ok());
    let widget = focus.get().and_then(|widget| widgets.get(widget).ok());
    let (Some(root), Some((node, place, has_cells))) = (root, widget) else { return };
    let (corner, area) = (node_area(root.0, root.1).min, node_area(node, place));
    let room = layout.view() - Vec2::new(AROUND_FOCUS.x, banner_height(&banner, &layout));
    let is_too_large = (area.size() / layout.unit).cmpgt(room).any();
    let area = if has_cells && is_too_large { cell_within(area, cursor.0) } else { area };
    let first = (area.min - corner) / layout.unit - AROUND_FOCUS;
    let last = (area.max - corner) / layout.unit - room;
    let offset = front.pan().offset;
    let due = offset.min(first).max(last).min(first + AROUND_FOCUS);
    // What is wider than the window has its words in its middle.
    let across = if last.x > first.x { first.x.midpoint(last.x) } else { due.x };
    front.move_by(due.with_x(across) - offset);
}

/// A list has had its turn by the time that the wheel reaches the window.
fn follow_wheel(
    wheel: On<Pointer<Scroll>>,
    mut front: Front,
    windows: Query<(), With<Window>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut used: DeviceUse,
    layout: Res<Layout>,
) {
    let step = if wheel.unit == MouseScrollUnit::Line { STEP } else { layout.unit.recip() };
    let turn = Vec2::new(wheel.x, wheel.y) * -step;
    // macOS has turned it already.
    let is_sideways = turn.x == 0.0 && keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    if windows.contains(wheel.entity) && turn.is_finite() && layout.is_enlarged() {
        // Or the view would go back to the focus.
        used.note(Device::Pointer);
        front.move_by(if is_sideways { turn.yx() } else { turn });
    }
}

/// Past the last widget, the arrows go on to the words that lie beyond it.
fn follow_keys(stop: On<NoWayOn>, mut front: Front) {
    let way = match stop.0 {
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    };
    front.move_by(way * STEP);
}

/// It holds the axis that it moves along.
#[derive(Component)]
struct Bar(Vec2);

fn spawn_bars(mut commands: Commands) {
    let edge =
        Node { position_type: PositionType::Absolute, right: px(0), bottom: px(0), ..default() };
    for (axis, width, height) in
        [(Vec2::X, percent(100), px(PAN_BAR)), (Vec2::Y, px(PAN_BAR), percent(100))]
    {
        let thumb = (block(palette::GOLD, PAN_BAR, default()), Pickable::IGNORE);
        let track = block(palette::SHADE, 0.0, Node { width, height, ..edge.clone() });
        commands
            .spawn((Bar(axis), track, Hovered::default(), GlobalZIndex(3), children![thumb]))
            .observe(follow_bar::<Press>)
            .observe(follow_bar::<Drag>);
    }
}

/// The thumb's middle goes to the pointer.
fn follow_bar<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    mut front: Front,
    bars: Query<&Bar>,
    layout: Res<Layout>,
) {
    let (Ok(Bar(axis)), pan, view) = (bars.get(pointer.entity), front.pan(), layout.view()) else {
        return;
    };
    let share = pointer.pointer_location.position * layout.scale_factor / layout.unit / view;
    front.move_by((share * (view + pan.range) - view / 2.0 - pan.offset) * axis);
}

fn show_bars(
    front: Front,
    mut bars: Query<(&Bar, &mut Node, &Children)>,
    mut thumbs: Query<&mut Node, Without<Bar>>,
    layout: Res<Layout>,
) {
    let pan = front.pan();
    let whole = layout.view() + pan.range;
    for (&Bar(axis), track, parts) in &mut bars {
        let display = if pan.range.dot(axis) > 0.0 { Display::Flex } else { Display::None };
        track.map_unchanged(|it| &mut it.display).set_if_neq(display);
        let [left, top] = (100.0 * axis * pan.offset / whole).to_array().map(percent);
        let [width, height] = (100.0 - 100.0 * axis * pan.range / whole).to_array().map(percent);
        if let Some(mut thumb) = thumbs.iter_many_mut(parts).fetch_next() {
            thumb.set_if_neq(Node { left, top, width, height, ..thumb.clone() });
        }
    }
}

//! Sliders, for the pointer, the keys and the gamepad. They trigger `ValueChange<f32>`.

use std::ops::RangeInclusive;

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui_widgets::{
    SetSliderValue, Slider, SliderPrecision, SliderRange, SliderStep, SliderThumb, SliderValue,
    SliderValueChange, TrackClick, observe, slider_self_update,
};

use super::focus::Control;
use super::picture::gloss;
use super::{AccessibleName, NodeExt, block, picture, row};
use crate::app::art::{Icon, Picture, palette};
use crate::app::input::{FocusedIntent, Intent};
use crate::app::state::FrameSystems;
use crate::rules::Direction;

const RANGE: RangeInclusive<f32> = 0.0..=100.0;
/// What one press of a key changes.
const STEP: f32 = 10.0;
pub(crate) const SLIDER_KNOB: f32 = 34.0;
const THICKNESS: f32 = 14.0;
/// Taller than its track, so that it is easy to hit.
const HEIGHT: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_value.in_set(FrameSystems::View));
}

/// The part of the track up to the value. The thumb hangs on its end.
#[derive(Component)]
struct Filled;

#[derive(Component)]
struct Knob;

/// On a scrubber, which shares its row with buttons.
#[derive(Component)]
pub(super) struct Scrubbing;

/// From 0 to 100.
pub(crate) fn slider(name: &'static str, value: f32) -> impl Bundle {
    (sliding(name, value, RANGE, STEP), observe(slider_self_update), track())
}

/// From 0 to `last`, one by one. Its value is its owner's to set.
pub(crate) fn scrubber(name: &'static str, last: usize) -> impl Bundle {
    (bare_scrubber(name, last), track())
}

/// The same with no look of its own. One of its children should be a `SliderThumb`.
pub(crate) fn bare_scrubber(name: &'static str, last: usize) -> impl Bundle {
    (Scrubbing, sliding(name, 0.0, 0.0..=last as f32, 1.0))
}

fn sliding(name: &'static str, value: f32, range: RangeInclusive<f32>, step: f32) -> impl Bundle {
    (
        Slider { track_click: TrackClick::Snap, ..default() },
        (SliderValue(value), SliderRange::from_range(range), SliderStep(step), SliderPrecision(0)),
        (Control, AccessibleName(name.into()), observe(step_sideways)),
    )
}

fn track() -> impl Bundle {
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(-SLIDER_KNOB / 2.0),
        top: px((THICKNESS - SLIDER_KNOB) / 2.0),
        ..Node::default().width(SLIDER_KNOB).height(SLIDER_KNOB)
    };
    let thumb =
        (SliderThumb, Knob, thumb, children![picture(Picture::Icon(Icon::KnobLit), SLIDER_KNOB)]);
    let filled = block(palette::GAUGE_TIME, THICKNESS / 2.0, default());
    let filled = (Filled, filled, children![gloss(BorderRadius::MAX), thumb]);
    let track = Node::default().share(1.0).height(THICKNESS);
    let rim = Outline::new(px(2), px(0), palette::BRASS);
    (
        // Bevy reckons that the thumb stays within the slider, so the track is shorter by as much.
        Node {
            border_radius: BorderRadius::MAX,
            align_self: AlignSelf::Center,
            ..row().share(1.0).height(HEIGHT).padding(SLIDER_KNOB / 2.0, 0.0)
        },
        children![(block(palette::SHADE, THICKNESS / 2.0, track), rim, children![filled])],
    )
}

/// Bevy's slider takes the arrow keys itself. This does the same for WASD and the gamepad.
fn step_sideways(mut event: On<FocusedIntent>, mut commands: Commands) {
    let steps = match event.intent {
        Intent::Navigate(Direction::Left) => -1.0,
        Intent::Navigate(Direction::Right) => 1.0,
        _ => return,
    };
    let change = SliderValueChange::RelativeStep(steps);
    commands.trigger(SetSliderValue { entity: event.entity, change });
    event.propagate(false);
}

fn show_value(
    sliders: Query<
        (Entity, &SliderValue, &SliderRange, &Hovered),
        Or<(Changed<SliderValue>, Changed<Hovered>)>,
    >,
    children: Query<&Children>,
    mut filled: Query<&mut Node, With<Filled>>,
    mut thumbs: Query<&mut UiTransform, With<Knob>>,
) {
    for (slider, value, range, hovered) in &sliders {
        for part in children.iter_descendants(slider) {
            if let Ok(mut filled) = filled.get_mut(part) {
                filled.width = percent(100.0 * range.thumb_position(value.0));
            }
            if let Ok(mut thumb) = thumbs.get_mut(part) {
                thumb.scale = Vec2::splat(if hovered.0 { 1.15 } else { 1.0 });
            }
        }
    }
}

//! Marks on the board: the hovered cell, the selection, the cursor, a queued swap and the hint.

use bevy::prelude::*;

use super::pose::{Animator, Layer, Pose, Timing, center};
use super::{Art, Layout, Picture, Shape};
use crate::app::Frame;
use crate::app::action::Action;
use crate::app::input::{Device, Focus, LastInput, Pointer};
use crate::app::session::{Playback, Suggestion};
use crate::app::stages::{Board, Selection};
use crate::app::ui::palette;
use crate::rules;

/// The hint's arrow nudges a few times and then holds still, so that the game can sleep.
const NUDGES: f32 = 3.0;
/// In cells. Together they leave the middles of both gems in view.
const ARROW_LENGTH: f32 = 0.66;
const NUDGE_REACH: f32 = 0.07;
const NUDGING: Timing = Timing::now(1.8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(
        Update,
        (place, point_the_way.run_if(resource_changed::<Suggestion>)).in_set(Frame::View),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Marker {
    Hover,
    Selection,
    Cursor,
    QueuedFrom,
    QueuedTo,
    HintFrom,
    HintTo,
}

#[derive(Component)]
struct HintArrow;

fn spawn(mut animator: Animator) {
    for (marker, shape, tint, layer) in [
        (Marker::Hover, Shape::Selection, Color::WHITE, Layer::Marker),
        (Marker::Selection, Shape::Selection, Color::WHITE, Layer::Selection),
        (Marker::Cursor, Shape::Cursor, palette::CURSOR, Layer::Lettering),
        (Marker::QueuedFrom, Shape::Selection, Color::WHITE, Layer::Marker),
        (Marker::QueuedTo, Shape::Selection, Color::WHITE, Layer::Marker),
        (Marker::HintFrom, Shape::Selection, palette::GOLD, Layer::Marker),
        (Marker::HintTo, Shape::Selection, palette::GOLD, Layer::Marker),
    ] {
        animator
            .sprite(Art::new(Picture::Shape(shape), 1.0), tint, Pose::at(Vec2::ZERO, layer))
            .insert(marker);
    }
}

fn place(
    mut markers: Query<(&Marker, &mut Pose)>,
    board: If<Res<Board>>,
    selection: Res<Selection>,
    suggestion: Res<Suggestion>,
    pointer: Res<Pointer>,
    focus: Res<Focus>,
    last_input: Res<LastInput>,
    layout: Res<Layout>,
    playback: Option<Res<Playback>>,
) {
    let by_pointer = last_input.device == Device::Pointer;
    let hovered = pointer.position.and_then(|position| layout.cell_at(position));
    let hovered = hovered.filter(|&cell| {
        by_pointer && playback.is_none() && board.grid().swappable().contains(cell)
    });
    for (marker, mut pose) in &mut markers {
        let (cell, alpha) = match marker {
            Marker::Hover => (hovered, 0.05),
            Marker::Selection => (selection.cell(), 1.0),
            Marker::Cursor => {
                ((!by_pointer && focus.on == Some(Action::Board)).then_some(focus.cursor), 1.0)
            }
            Marker::QueuedFrom => (selection.queued().map(rules::Move::from), 0.5),
            Marker::QueuedTo => (selection.queued().map(rules::Move::to), 0.5),
            Marker::HintFrom => (suggestion.0.map(rules::Move::from), 1.0),
            Marker::HintTo => (suggestion.0.map(rules::Move::to), 1.0),
        };
        let placed = cell.map(|cell| Pose { position: center(cell), alpha, ..*pose });
        pose.set_if_neq(placed.unwrap_or(Pose { alpha: 0.0, ..*pose }));
    }
}

fn point_the_way(
    mut animator: Animator,
    suggestion: Res<Suggestion>,
    arrows: Query<Entity, With<HintArrow>>,
) {
    arrows.iter().for_each(|arrow| animator.commands.entity(arrow).despawn());
    let Some(swap) = suggestion.0 else { return };
    let (from, to, calm) = (center(swap.from()), center(swap.to()), animator.is_calm());
    let (between, heading) = (from.midpoint(to), to - from);
    let pose = Pose { angle: heading.to_angle(), ..Pose::at(between, Layer::Overlay) };
    let mut arrow =
        animator.sprite(Art::new(Picture::Shape(Shape::Arrow), ARROW_LENGTH), Color::WHITE, pose);
    arrow.insert(HintArrow);
    if !calm {
        arrow.insert(NUDGING.tween(move |pose, progress| {
            pose.position =
                between + heading * NUDGE_REACH * (progress * NUDGES * std::f32::consts::TAU).sin();
        }));
    }
}

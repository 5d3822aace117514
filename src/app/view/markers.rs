//! Marks on the board: the selection, the cursor, a queued swap and the hint.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::animator::{Animator, Layer};
use crate::app::art::{Art, Picture, Shape, palette};
use crate::app::input::{BoardCursor, BoardNode};
use crate::app::layout::center;
use crate::app::session::Suggestion;
use crate::app::stages::{Board, Selection};
use crate::app::state::FrameSystems;
use crate::app::tweens::{PlayTween, Timing};
use crate::rules;

/// The hint's arrow nudges a few times and then holds still, so that the game can sleep.
const NUDGES: u32 = 3;
/// In cells. Together they leave the middles of both gems in view.
const ARROW_LENGTH: f32 = 0.66;
const NUDGE_REACH: f32 = 0.12;
/// In cells. It stands out past its own, over the dark between the cells.
const CURSOR: f32 = 1.2;
const NUDGING: Timing = Timing::now(1.8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(
        Update,
        (place, point_the_way.run_if(resource_changed::<Suggestion>)).in_set(FrameSystems::View),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Marker {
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
    let white = |alpha| Color::WHITE.with_alpha(alpha);
    for (marker, shape, tint, layer) in [
        (Marker::Selection, Shape::Selection, white(1.0), Layer::Selection),
        (Marker::Cursor, Shape::Cursor, palette::BOARD_CURSOR, Layer::Lettering),
        (Marker::QueuedFrom, Shape::Selection, white(0.5), Layer::Marker),
        (Marker::QueuedTo, Shape::Selection, white(0.5), Layer::Marker),
        (Marker::HintFrom, Shape::Selection, palette::GOLD, Layer::Marker),
        (Marker::HintTo, Shape::Selection, palette::GOLD, Layer::Marker),
    ] {
        let side = if marker == Marker::Cursor { CURSOR } else { 1.0 };
        animator
            .sprite(Art::new(Picture::Shape(shape), side), tint, layer.transform(Vec2::ZERO))
            .insert((marker, Visibility::Hidden));
    }
}

fn place(
    mut markers: Query<(&Marker, &mut Transform, &mut Visibility)>,
    selection: Res<Selection>,
    suggestion: Res<Suggestion>,
    cursor: Res<BoardCursor>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    board_node: Query<(), With<BoardNode>>,
) {
    let has_cursor = focus_visible.0 && focus.get().is_some_and(|it| board_node.contains(it));
    for (marker, mut transform, mut visibility) in &mut markers {
        let cell = match marker {
            Marker::Selection => selection.cell(),
            Marker::Cursor => has_cursor.then_some(cursor.0),
            Marker::QueuedFrom => selection.queued().map(rules::Move::from),
            Marker::QueuedTo => selection.queued().map(rules::Move::to),
            Marker::HintFrom => suggestion.0.map(rules::Move::from),
            Marker::HintTo => suggestion.0.map(rules::Move::to),
        };
        visibility.set_if_neq(cell.map_or(Visibility::Hidden, |_| Visibility::Inherited));
        if let Some(cell) = cell {
            transform.translation = center(cell).extend(transform.translation.z);
        }
    }
}

fn point_the_way(
    mut animator: Animator,
    suggestion: Res<Suggestion>,
    board: Option<Res<Board>>,
    arrows: Query<Entity, With<HintArrow>>,
) {
    arrows.iter().for_each(|arrow| animator.commands.entity(arrow).despawn());
    if let Some((swap, board)) = suggestion.0.zip(board) {
        spawn_arrow(&mut animator, board.as_dragged(swap)).insert(HintArrow);
    }
}

pub(super) fn spawn_arrow<'a>(animator: &'a mut Animator, swap: rules::Move) -> EntityCommands<'a> {
    let (from, to) = (center(swap.from()), center(swap.to()));
    let (heading, nudges) = (to - from, !animator.reduced_motion());
    let between = Layer::Overlay.transform(from.midpoint(to));
    let pointing = between.with_rotation(Quat::from_rotation_z(heading.to_angle()));
    let art = Art::new(Picture::Shape(Shape::Arrow), ARROW_LENGTH);
    let mut arrow = animator.sprite(art, Color::WHITE, pointing);
    if nudges {
        let start = between.translation;
        let nudge = TransformPositionLens { start, end: start + heading.extend(0.0) * NUDGE_REACH };
        arrow.play(NUDGING.there_and_back(NUDGES, EaseFunction::SineInOut, nudge));
    }
    arrow
}

//! The pieces of a clear: each breaks as the blast reaches it, and new specials gather from their
//! runs.

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::animator::{Animator, Layer, fade, resize};
use super::charging::{arm, charge};
use super::damage::{
    Dimming, FADE_SECONDS, dim_onlookers, jolt_neighbors, shatter, tint_of, wear_down,
};
use super::pieces::Pieces;
use crate::app::animation::Animation;
use crate::app::art::Shape;
use crate::app::choreography::{Shot, Step};
use crate::app::layout::center;
use crate::app::particles::sparks;
use crate::app::stages::Board;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::rules::{BlastShape, Cell};

/// The size to which a cleared gem shrinks.
const COLLAPSED: f32 = 0.1;
/// How far a delivered key sinks as it fades, in cells.
const KEY_EXIT: Vec2 = Vec2::new(0.0, -0.7);
const SPECIAL_APPEARS: Timing = Timing::after(0.08, 0.24);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear);
}

fn clear(step: On<Step>, mut animator: Animator, mut pieces: ResMut<Pieces>, board: Res<Board>) {
    for cell in step.damage.cleared.iter() {
        let Some(entity) = pieces.take(cell) else { continue };
        let shot = step.shots.iter().rfind(|shot| shot.blast.origin == cell);
        let entity = shot.map_or(entity, |shot| arm(&mut animator, entity, shot));
        remove_piece(&mut animator, &step, entity, cell, shot);
    }
    wear_down(&mut animator, &step);
    dim_onlookers(&mut animator, &step, &pieces);
    jolt_neighbors(&mut animator, &step, &pieces);
    for cell in step.made.iter() {
        make_special(
            &mut animator,
            &mut pieces,
            &board,
            cell,
            SPECIAL_APPEARS.in_chain(step.chain()),
        );
    }
}

fn remove_piece(
    animator: &mut Animator,
    step: &Step,
    entity: Entity,
    cell: Cell,
    shot: Option<&Shot>,
) {
    let (place, moves) = (center(cell), !animator.reduced_motion());
    let going = Timing::after(step.breaks_at(cell), FADE_SECONDS).in_chain(step.chain());
    let toward =
        |to| TransformPositionLens { start: Layer::Piece.at(place), end: Layer::Piece.at(to) };
    let gathers_at = (step.made.iter())
        .filter(|&made| step.matched.contains(cell) && step.color(made) == step.color(cell))
        .min_by_key(|&made| center(made).distance_squared(place) as u32)
        .filter(|&made| {
            shot.is_none() && (made.row() == cell.row() || made.column() == cell.column())
        });
    let charge = charge(step, cell, shot);
    // What a prism is about to take stays bright.
    let is_called =
        |it: &Shot| matches!(it.blast.shape, BlastShape::Color(_)) && it.blast.area.contains(cell);
    let stands_out = charge.is_some()
        || step.matched.contains(cell)
        || step.shots.first().is_some_and(is_called);
    let dimming = Dimming::of(animator, step).filter(|_| !stands_out);

    let mut piece = animator.commands.entity(entity);
    match (gathers_at, charge) {
        _ if !moves => {}
        (Some(made), _) => {
            _ = piece.play(going.tween(EaseFunction::QuadraticIn, toward(center(made))))
        }
        (_, Some((timing, lens))) => {
            let spent = Timing { delay: (going.delay - timing.end()).max(0.0), ..going };
            let spent = spent.tween(EaseFunction::CubicOut, resize(lens.swell, COLLAPSED));
            piece.play(timing.tween(EaseFunction::Linear, lens).then(spent));
        }
        _ if step.damage.delivered.contains(cell) => {
            piece.play(going.tween(EaseFunction::QuadraticIn, toward(place + KEY_EXIT)));
        }
        // This easing swells a matched gem a little before it collapses.
        _ if step.matched.contains(cell) => {
            _ = piece.play(going.tween(EaseFunction::BackIn, resize(1.0, COLLAPSED)))
        }
        _ => _ = piece.play(going.tween(EaseFunction::QuadraticOut, resize(1.0, COLLAPSED))),
    }
    if let Some(dimming) = dimming {
        piece.play(dimming.tween());
    }
    piece
        .insert(DespawnAfterTweens)
        .play(going.tween(EaseFunction::QuadraticIn, fade(Color::WHITE, 1.0, 0.0)));
    if gathers_at.is_none() && charge.is_none() {
        shatter(animator, step, cell);
    }
}

fn make_special(
    animator: &mut Animator,
    pieces: &mut Pieces,
    board: &Board,
    cell: Cell,
    timing: Timing,
) {
    let (place, reduced_motion) = (center(cell), animator.reduced_motion());
    let Some(mut special) = pieces.spawn(animator, board.grid(), cell) else { return };
    let unseen = Sprite { color: Color::NONE, custom_size: Some(Vec2::ONE), ..default() };
    special
        .insert((unseen, Layer::Overlay.transform(place)))
        .play(timing.tween(EaseFunction::QuinticOut, fade(Color::WHITE, 0.0, 1.0)));
    if !reduced_motion {
        special.play(timing.tween(EaseFunction::QuadraticIn, resize(1.9, 1.0)));
    }
    let (tint, born) =
        (board.piece(cell).map_or(Color::WHITE, tint_of), Timing { length: 0.3, ..timing });
    let shining = Animation::new(place, born).spinning(1.0);
    animator.effect(
        Shape::Rays,
        Layer::Light,
        shining.tinted(tint).growing(1.5, 3.2, EaseFunction::CubicOut),
    );
    animator.effect(
        Shape::Flare,
        Layer::Core,
        shining.growing(2.4, 0.4, EaseFunction::QuadraticOut),
    );
    let ring = shining.tinted(tint.lighter(0.2)).growing(1.2, 3.0, EaseFunction::CubicOut);
    animator.effect(Shape::Shockwave, Layer::Effect, ring);
    animator.scatter(sparks(place, tint, 8, -1.5, Timing::now(timing.end())));
}

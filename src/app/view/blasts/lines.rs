//! A blaster: a comet flies each way, on a beam that dies behind it.

use bevy::prelude::*;

use super::Firing;
use crate::app::animation::Animation;
use crate::app::art::Shape;
use crate::app::layout::MIDDLE;
use crate::app::particles::sparks;
use crate::app::tweens::Timing;
use crate::app::view::animator::{Animator, Layer};
use crate::rules::SIDE;

const HALF_BOARD: f32 = SIDE as f32 / 2.0;
/// The white middle of a beam dies first, since fading white looks grey.
const AFTERGLOW_SECONDS: f32 = 0.3;
const CORE_AFTERGLOW_SECONDS: f32 = 0.07;
/// In cells.
const COMET: Vec2 = Vec2::new(3.0, 1.4);
const BEAM_WIDTH: f32 = 1.35;
/// The white-hot middle of each, as a share of its width.
const CORE: f32 = 0.38;

/// Fires both ways along each of `axes`, in the source's lane and `reach` more on each side.
pub(super) fn fire(animator: &mut Animator, firing: &Firing, axes: &[Vec2], reach: u8) {
    let (source, reach) = (firing.shot.source(), reach as i8);
    for &axis in axes {
        let drawn_out = firing.gathering().turned(axis.to_angle());
        let drawn_out =
            drawn_out.stretching(Vec2::ONE, Vec2::new(3.6, 1.3), EaseFunction::QuadraticIn);
        animator.effect(Shape::Flare, Layer::Points, drawn_out);
        let lanes = (-reach..=reach).map(|lane| source + axis.perp() * f32::from(lane));
        for start in lanes.filter(|it| (*it - MIDDLE).abs().max_element() < HALF_BOARD) {
            [axis, -axis].into_iter().for_each(|heading| shoot(animator, firing, start, heading));
        }
    }
    let burst =
        |tint, size| firing.flash(tint, 0.22).growing(size * 0.5, size, EaseFunction::CubicOut);
    animator.effect(Shape::Burst, Layer::Effect, burst(firing.tint, 2.6));
    animator.effect(Shape::Burst, Layer::Core, burst(Color::WHITE, 1.5));
    animator.light(
        source,
        Vec2::splat(4.0),
        firing.tint,
        Timing::after(firing.shot.fires_at(), 0.4),
    );
    animator.shake(0.045, firing.shot.fires_at());
}

fn shoot(animator: &mut Animator, firing: &Firing, start: Vec2, heading: Vec2) {
    let length = HALF_BOARD + (MIDDLE - start).dot(heading);
    let (fires_at, flight) = (firing.shot.fires_at(), firing.shot.flight(length));
    // It stays for `wait` after it arrives, and then fades over `seconds`.
    let along = |wait: f32, seconds: f32| {
        let life = Timing::after(fires_at, flight + wait + seconds);
        Animation::new(start, life)
            .turned(heading.to_angle())
            .settling_in(flight)
            .fading(0.0, seconds / life.length)
    };
    // Both halves of a beam fade together, or the longer would end in a cut.
    let other_half = (firing.shot.flight(2.0 * HALF_BOARD - length) - flight).max(0.0);
    // The comet's tip is the blast's front, and its tail never reaches back past the start.
    let comet = COMET.with_x(COMET.x.min(length));
    for (tint, layer, width, afterglow) in [
        (firing.tint, Layer::Effect, 1.0, AFTERGLOW_SECONDS),
        (Color::WHITE, Layer::Core, CORE, CORE_AFTERGLOW_SECONDS),
    ] {
        let beam = along(other_half, afterglow)
            .tinted(tint)
            .with_opacity(firing.brightness.max(0.5))
            .moving_by(heading * length / 2.0, EaseFunction::Linear)
            .stretching(
                Vec2::Y * BEAM_WIDTH * width,
                Vec2::new(length, BEAM_WIDTH * width * 0.7),
                EaseFunction::Linear,
            );
        animator.effect(Shape::Trail, layer, beam);
        let head = along(0.0, CORE_AFTERGLOW_SECONDS)
            .tinted(tint)
            .moving_by(heading * (length - comet.x / 2.0), EaseFunction::Linear)
            .stretching(
                Vec2::Y * comet.y * width,
                comet.with_y(comet.y * width),
                EaseFunction::Linear,
            );
        animator.effect(Shape::Comet, layer, head);
    }
    let on_the_frame = Timing::after(fires_at + flight, 0.35);
    animator.scatter(sparks(start + heading * length, firing.tint, 4, 0.8, on_the_frame));
}

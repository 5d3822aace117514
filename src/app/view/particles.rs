//! Shards, sparks and glows. Their randomness is their own, and touches no game.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_tweening::Lens;
use rand::random_range;

use super::animator::{Animator, Layer, fade, flat, resize};
use crate::app::art::Shape;
use crate::app::tweens::{PlayTween, Timing};

const SHARD_SECONDS: f32 = 0.46;
/// Shards fly once their gem has begun to swell.
const SHARD_DELAY: f32 = 0.04;
/// How far a shard is thrown upward, and then sinks over its life, in cells.
const SHARD_LIFT: f32 = 0.3;
const SHARD_SINK: f32 = 0.9;

/// A shard's flight: it slows, sinks, spins and shrinks.
struct FlightLens {
    origin: Vec2,
    throw: Vec2,
    spin: f32,
    size: f32,
}

impl Lens<Transform> for FlightLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let flown = self.throw * EaseFunction::QuadraticOut.sample_clamped(ratio);
        *target = Transform {
            translation: Layer::Effect
                .at(self.origin + flown - Vec2::Y * SHARD_SINK * ratio.powi(2)),
            rotation: Quat::from_rotation_z(self.spin * ratio),
            scale: flat(self.size * (1.0 - ratio / 2.0)),
        };
    }
}

/// Throws `count` shards out from `origin`. Every third is a white spark.
pub(super) fn burst(animator: &mut Animator, origin: Vec2, tint: Color, count: u32, delay: f32) {
    if animator.reduced_motion() {
        return;
    }
    let first_angle = random_range(0.0..TAU);
    for index in 0..count {
        let heading = Vec2::from_angle(first_angle + TAU * index as f32 / count as f32);
        let flight = FlightLens {
            origin,
            throw: heading * random_range(0.55..1.15) + Vec2::Y * SHARD_LIFT,
            spin: random_range(-TAU..TAU),
            size: random_range(0.6..1.1),
        };
        let (shape, tint) =
            if index % 3 == 2 { (Shape::Spark, Color::WHITE) } else { (Shape::Shard, tint) };
        let life =
            Timing { delay: delay + SHARD_DELAY, length: SHARD_SECONDS * random_range(0.75..1.0) };
        animator
            .effect(shape, tint, origin)
            .play(life.tween(EaseFunction::Linear, flight))
            .play(life.tween(EaseFunction::CubicIn, fade(tint, 1.0, 0.0)));
    }
}

/// A soft light that flares, spreads and dies away.
pub(super) fn glow(animator: &mut Animator, origin: Vec2, tint: Color, life: Timing) {
    const BRIGHTEST: f32 = 0.45;
    let flare = Timing { length: life.length / 5.0, ..life };
    let dying = Timing::now(life.length - flare.length);
    let light = (flare.tween(EaseFunction::QuadraticOut, fade(tint, 0.0, BRIGHTEST)))
        .then(dying.tween(EaseFunction::QuadraticOut, fade(tint, BRIGHTEST, 0.0)));
    animator
        .effect(Shape::Glow, tint, origin)
        .play(life.tween(EaseFunction::Linear, resize(1.0, 1.7)))
        .play(light);
}

//! Shards, sparks and glows. Their randomness is their own, and touches no game.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use super::Shape;
use super::pose::{Animator, Timing};

const SHARD_SECONDS: f32 = 0.46;
/// How far a shard sinks over its life, in cells.
const SHARD_SINK: f32 = 0.9;

/// Throws `count` shards out from `origin`. Every third is a white spark.
pub(super) fn burst(animator: &mut Animator, origin: Vec2, tint: Color, count: u32, delay: f32) {
    if animator.is_calm() {
        return;
    }
    let first_angle = random_range(0.0..TAU);
    for index in 0..count {
        let heading = Vec2::from_angle(first_angle + TAU * index as f32 / count as f32);
        let throw = heading * random_range(0.55..1.15) - Vec2::Y * 0.3;
        let (spin, size) = (random_range(-TAU..TAU), random_range(0.6..1.1));
        let (shape, tint) =
            if index % 3 == 2 { (Shape::Spark, Color::WHITE) } else { (Shape::Shard, tint) };
        let timing =
            Timing { delay: delay + 0.04, length: SHARD_SECONDS * random_range(0.75..1.0) };
        animator.effect(shape, tint, origin, timing, move |pose, progress| {
            let flown = EaseFunction::QuadraticOut.sample_clamped(progress);
            pose.position = origin + throw * flown + Vec2::Y * SHARD_SINK * progress * progress;
            pose.angle = spin * progress;
            pose.scale = Vec2::splat(size * (1.0 - 0.5 * progress));
            pose.alpha = 1.0 - progress.powi(3);
        });
    }
}

pub(super) fn glow(animator: &mut Animator, origin: Vec2, tint: Color, timing: Timing) {
    animator.effect(Shape::Glow, tint, origin, timing, |pose, progress| {
        pose.scale = Vec2::splat(1.0 + 0.7 * progress);
        pose.alpha = 0.7 * (progress * 5.0).min(1.0) * (1.0 - progress).powi(2);
    });
}

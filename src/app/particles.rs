//! Debris and celebration, for the board and the interface alike. Places are in cells.
//!
//! Their randomness is their own, and touches no game.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use super::animation::Animation;
use super::art::{Shape, palette};
use super::tweens::Timing;
use crate::rules;

#[derive(Clone, Copy)]
pub(crate) struct Particle {
    pub shape: Shape,
    pub animation: Animation,
}

impl Particle {
    pub fn delayed(self, seconds: f32) -> Self {
        Self { animation: self.animation.delayed(seconds), ..self }
    }
}

/// Headings that are evenly spread, from a random start.
fn around(count: usize) -> impl Iterator<Item = Vec2> {
    let first = random_range(0.0..TAU);
    (0..count).map(move |index| Vec2::from_angle(first + TAU * index as f32 / count as f32))
}

/// Any gem's colour but white, which would look pale among the rest.
fn festive_color() -> Color {
    use rules::Color::*;
    const FESTIVE: [rules::Color; 6] = [Red, Blue, Green, Yellow, Purple, Orange];
    FESTIVE[random_range(0..FESTIVE.len())].light()
}

/// Splinters that are thrown out and along `push`, tumble and fall.
pub(crate) fn shards(
    origin: Vec2,
    tint: Color,
    count: usize,
    push: Vec2,
    delay: f32,
) -> impl Iterator<Item = Particle> {
    const SINK: f32 = 1.1;
    around(count).zip(Shape::SHARDS.into_iter().cycle()).map(move |(heading, shape)| {
        let size = random_range(0.26..0.46);
        let animation =
            Animation::new(origin + heading * 0.18, Timing::after(delay, random_range(0.42..0.6)))
                .tinted(tint)
                .moving_by(
                    (heading + push) * random_range(0.6..1.3) - Vec2::Y * SINK,
                    EaseFunction::Linear,
                )
                .bowed(Vec2::Y * SINK * 0.55)
                .growing(size, size * 0.4, EaseFunction::QuadraticIn)
                .turned(heading.to_angle())
                .spinning(random_range(-TAU..TAU))
                .fading(0.0, 0.25);
        Particle { shape, animation }
    })
}

/// The same as leaves, which are lighter and hang in the air longer.
pub(crate) fn leaves(origin: Vec2, count: usize, delay: f32) -> impl Iterator<Item = Particle> {
    shards(origin, palette::LEAF, count, Vec2::Y * 0.5, delay)
        .map(|shard| Particle { shape: Shape::Leaf, ..shard })
}

/// Glints that fly `reach` out from `origin`, and die away. With a negative one they are drawn in.
pub(crate) fn sparks(
    origin: Vec2,
    tint: Color,
    count: usize,
    reach: f32,
    timing: Timing,
) -> impl Iterator<Item = Particle> {
    around(count).map(move |heading| {
        let far = origin + heading * reach.abs() * random_range(0.6..1.0);
        let (size, tint) =
            (random_range(0.3..0.55), tint.mix(&Color::WHITE, random_range(0.0..0.7)));
        let animation = if reach < 0.0 {
            Animation::new(far, timing)
                .moving_to(origin, EaseFunction::QuadraticIn)
                .fading(0.3, 0.0)
        } else {
            Animation::new(origin, timing).moving_to(far, EaseFunction::CubicOut).fading(0.0, 0.4)
        };
        let animation = animation.tinted(tint).growing(size, size * 0.4, EaseFunction::QuadraticIn);
        Particle { shape: Shape::Spark, animation: animation.spinning(2.0) }
    })
}

/// A golden ring and a glint, for something that lands at the origin in `delay` seconds.
pub(crate) fn impact(delay: f32) -> impl Iterator<Item = Particle> {
    let landing = Animation::new(Vec2::ZERO, Timing::after(delay, 0.4));
    let ring = landing.tinted(palette::GOLD).growing(1.2, 4.0, EaseFunction::CubicOut);
    let glint = landing.growing(3.6, 0.8, EaseFunction::QuadraticOut).spinning(1.0);
    [(Shape::Shockwave, ring), (Shape::Flare, glint)]
        .into_iter()
        .map(|(shape, animation)| Particle { shape, animation })
}

/// Streaks that burst from `origin` and droop, in one colour.
pub(crate) fn firework(origin: Vec2, delay: f32) -> impl Iterator<Item = Particle> {
    const REACH: f32 = 1.7;
    let (tint, life) = (festive_color().lighter(0.08), Timing::after(delay, 0.85));
    let streak = move |(index, heading): (usize, Vec2)| {
        // Every other one falls short, which makes a ring within the ring.
        let reach = REACH * if index % 2 == 0 { 1.0 } else { 0.6 };
        let animation = Animation::new(origin + heading * 0.3, life)
            .tinted(tint)
            .moving_by(heading * reach, EaseFunction::CubicOut)
            .drifting(Vec2::NEG_Y * 0.4)
            .stretching(Vec2::new(1.0, 0.2), Vec2::new(0.4, 0.16), EaseFunction::QuadraticOut)
            .turned(heading.to_angle());
        Particle { shape: Shape::Comet, animation }
    };
    let flare =
        Animation::new(origin, Timing::after(delay, 0.3)).growing(2.0, 0.6, EaseFunction::Linear);
    (around(20).enumerate().map(streak).chain(sparks(origin, tint, 5, REACH, life)))
        .chain([Particle { shape: Shape::Flare, animation: flare }])
}

/// Paper that is shot up and inward from below `middle`, `count` scraps from each side.
pub(crate) fn confetti_cannons(middle: Vec2, count: usize) -> impl Iterator<Item = Particle> {
    const APART: f32 = 4.0;
    [-APART, APART].into_iter().cycle().take(2 * count).map(move |side| {
        let (origin, lean) = (middle + Vec2::new(side, -APART), -side);
        let life = Timing::after(random_range(0.0..0.15), random_range(1.5..2.2));
        let size = random_range(0.24..0.4);
        let animation = Animation::new(origin, life)
            .tinted(festive_color())
            .moving_by(Vec2::new(lean * random_range(-0.5..1.5), -1.5), EaseFunction::QuadraticOut)
            .bowed(Vec2::Y * random_range(4.5..9.0))
            .sized(Vec2::splat(size))
            .spinning(random_range(-3.0..3.0) * TAU)
            .fading(0.0, 0.2);
        Particle { shape: Shape::Confetti, animation }
    })
}

/// Paper that flutters down over all of `area`, for a few seconds.
pub(crate) fn confetti_shower(area: Rect, count: usize) -> impl Iterator<Item = Particle> {
    (0..count).map(move |_| {
        let start = Vec2::new(random_range(area.min.x..=area.max.x), area.max.y + 0.3);
        let life = Timing::after(random_range(0.0..1.4), random_range(1.8..2.8));
        let animation = Animation::new(start, life)
            .tinted(festive_color())
            .moving_by(Vec2::new(random_range(-1.0..1.0), -area.height()), EaseFunction::Linear)
            .bowed(Vec2::X * random_range(-0.8..0.8))
            .sized(Vec2::splat(random_range(0.28..0.44)))
            .spinning(random_range(-3.0..3.0) * TAU)
            .fading(0.0, 0.15);
        Particle { shape: Shape::Confetti, animation }
    })
}

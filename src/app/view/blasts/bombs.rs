//! A bomb: it draws breath, bursts in fire behind a shock front, and leaves smoke and embers.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use super::Firing;
use crate::app::animation::Animation;
use crate::app::art::{Shape, palette};
use crate::app::particles::sparks;
use crate::app::tweens::Timing;
use crate::app::view::animator::{Animator, Layer};

const SMOKE: Color = Color::srgba(0.5, 0.45, 0.7, 0.3);

pub(super) fn explode(animator: &mut Animator, firing: &Firing, reach: u8) {
    let (source, fires_at) = (firing.shot.source(), firing.shot.fires_at());
    let across = 2.0 * f32::from(reach) + 1.0;
    let swelling = firing.gathering().tinted(firing.tint).spinning(1.0);
    animator.effect(
        Shape::Burst,
        Layer::Effect,
        swelling.growing(1.2, across * 0.7, EaseFunction::QuadraticIn),
    );

    let front = firing
        .strike(firing.shot.flight(across))
        .tinted(firing.tint.lighter(0.15))
        .fading(0.0, 0.35);
    animator.effect(
        Shape::Shockwave,
        Layer::Shine,
        front.growing(1.5, across * 1.6, EaseFunction::Linear),
    );
    // Fire that comes too soon after a flash is smaller, since dimmed it would look like mud.
    fire(animator, source, across * 0.8.lerp(1.2, firing.brightness), fires_at);
    let burst =
        firing.flash(Color::WHITE, 0.13).growing(across * 0.7, across, EaseFunction::CubicOut);
    animator.effect(Shape::Burst, Layer::Core, burst);
    animator.light(source, Vec2::splat(across + 2.0), firing.tint, Timing::after(fires_at, 0.4));
    animator.shake(0.03 * across, fires_at);

    // In a volley, each bomb's smoke would only hide the next one.
    if firing.brightness == 1.0 {
        smoke(animator, source, across / 2.0, fires_at + 0.12);
    }
    animator.scatter(sparks(
        source,
        palette::GOLD,
        4 * usize::from(reach) + 4,
        across,
        Timing::after(fires_at, 0.6),
    ));
}

/// A ball of fire, `across` cells wide, that tears into flames. They shrink away and never fade.
pub(super) fn fire(animator: &mut Animator, source: Vec2, across: f32, delay: f32) {
    const FLAMES: u8 = 5;
    let (turn, ball) = (random_range(0.0..TAU), Timing::after(delay, 0.2));
    let whole = Animation::new(source, ball).turned(turn).fading(0.0, 0.15);
    animator.effect(
        Shape::Fireball,
        Layer::Effect,
        whole.growing(across * 0.5, across, EaseFunction::CubicOut),
    );
    for index in 0..FLAMES {
        let heading = Vec2::from_angle(
            turn + TAU * (f32::from(index) + random_range(-0.4..0.4)) / f32::from(FLAMES),
        );
        let life = Timing::after(ball.end() - 0.04, random_range(0.16..0.28));
        let flame = Animation::new(source + heading * across * random_range(0.0..0.22), life)
            .moving_by(heading * across * 0.25 + Vec2::Y * 0.4, EaseFunction::QuadraticOut)
            .growing(across * random_range(0.35..0.75), 0.0, EaseFunction::Linear)
            .turned(heading.to_angle())
            .fading(0.0, 0.0);
        animator.effect(Shape::Fireball, Layer::Effect, flame);
    }
}

/// Puffs that roll out to `radius`, and rise.
pub(super) fn smoke(animator: &mut Animator, source: Vec2, radius: f32, delay: f32) {
    for angle in [0.4, 2.5, 4.6] {
        let heading = Vec2::from_angle(angle + random_range(0.0..1.0));
        let puff = Animation::new(source + heading * radius * 0.3, Timing::after(delay, 0.45))
            .tinted(SMOKE)
            .moving_by(heading * radius * 0.5 + Vec2::Y * 0.3, EaseFunction::QuadraticOut)
            .growing(radius * 0.7, radius * 1.1, EaseFunction::QuadraticOut)
            .spinning(0.8)
            .fading(0.2, 0.7);
        animator.effect(Shape::Smoke, Layer::Shine, puff);
    }
}

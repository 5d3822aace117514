//! A prism reaches for every gem of a colour. Two of them draw in the whole board's light, and
//! burst.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::random_range;

use super::Firing;
use crate::app::animation::Animation;
use crate::app::art::Shape;
use crate::app::layout::center;
use crate::app::particles::{firework, shards, sparks};
use crate::app::tweens::Timing;
use crate::app::view::animator::{Animator, Layer};
use crate::app::view::exposure::{Exposure, light_world};
use crate::rules::{self, Pairing, SIDE};

/// How long an arc stays after its gem has begun to break.
const ARC_LINGERS: f32 = 0.07;

pub(super) fn discharge(animator: &mut Animator, firing: &Firing, pairing: Option<Pairing>) {
    let Firing { shot, tint, .. } = *firing;
    let source = shot.source();
    let throughout = Timing { length: shot.ends_at() + 0.1 - shot.wind_up.delay, ..shot.wind_up };
    let rays = Animation::new(source, throughout).tinted(tint).spinning(-2.5).fading(0.25, 0.2);
    animator.effect(Shape::Rays, Layer::Effect, rays.growing(1.5, 4.0, EaseFunction::CubicOut));
    animator.light(source, Vec2::splat(5.0), tint, Timing::after(shot.fires_at(), 0.6));

    for cell in shot.blast.area.iter() {
        let (target, flight) = (center(cell), shot.arc_to(cell));
        let thrown =
            Animation::new(source, flight).moving_to(target, EaseFunction::Linear).fading(0.0, 0.0);
        match pairing {
            Some(Pairing::PrismBlaster) => {
                let dart = thrown.turned((target - source).to_angle());
                animator.effect(
                    Shape::Comet,
                    Layer::Effect,
                    dart.tinted(tint).sized(Vec2::new(2.0, 0.9)),
                );
                animator.effect(Shape::Comet, Layer::Core, dart.sized(Vec2::new(1.6, 0.4)));
            }
            Some(Pairing::PrismBomb) => {
                let lobbed = thrown.bowed(Vec2::Y * 0.7).spinning(4.0).sized(Vec2::splat(1.0));
                animator.effect(Shape::Fireball, Layer::Effect, lobbed);
            }
            _ => arc(
                animator,
                source,
                target,
                tint,
                Timing { length: flight.length + ARC_LINGERS, ..flight },
            ),
        }
        let marked =
            Animation::new(target, Timing { length: flight.length + 0.15, ..flight }).tinted(tint);
        animator.effect(Shape::Glow, Layer::Light, marked.sized(Vec2::splat(1.7)).fading(0.4, 0.5));
    }
    let spent = Animation::new(source, Timing::after(shot.ends_at(), 0.3));
    animator.effect(Shape::Flare, Layer::Core, spent.growing(4.0, 1.0, EaseFunction::QuadraticOut));
    for color in rules::Color::ALL {
        animator.scatter(shards(source, color.light(), 2, Vec2::ZERO, shot.ends_at()));
    }
    animator.scatter(sparks(source, Color::WHITE, 10, 2.0, Timing::after(shot.ends_at(), 0.5)));
    animator.shake(0.05, shot.fires_at());
}

fn arc(animator: &mut Animator, from: Vec2, to: Vec2, tint: Color, timing: Timing) {
    let (way, shape) = (to - from, Shape::LIGHTNING[random_range(0..Shape::LIGHTNING.len())]);
    let width = (way.length() * 0.45).min(1.2) * if rand::random() { 1.0 } else { -1.0 };
    let bolt = Animation::new(from.midpoint(to), timing).turned(way.to_angle()).fading(0.0, 0.35);
    animator.effect(shape, Layer::Effect, bolt.tinted(tint).sized(Vec2::new(way.length(), width)));
    animator.effect(
        shape,
        Layer::Core,
        bolt.sized(Vec2::new(way.length(), width * 0.8)).with_opacity(0.8),
    );
}

pub(super) fn supernova(animator: &mut Animator, firing: &Firing) {
    const ARCS: u8 = 14;
    let (shot, board) = (firing.shot, f32::from(SIDE));
    let (source, wind_up) = (shot.source(), shot.wind_up.length);
    let during = |from: f32, share: f32| Timing::after(wind_up * from, wind_up * share);

    let rays = firing.gathering().spinning(4.0).growing(1.0, 4.8, EaseFunction::QuadraticIn);
    animator.effect(Shape::Rays, Layer::Effect, rays);
    for (index, color) in (0..ARCS).zip(rules::Color::ALL.into_iter().cycle()) {
        // By the golden angle, so that each arc falls where none has been.
        let far = source + Vec2::from_angle(f32::from(index) * 0.382 * TAU) * board * 0.47;
        let start = 0.25 + 0.6 * f32::from(index) / f32::from(ARCS);
        arc(animator, source, far, color.light(), during(start, 0.15));
        animator.scatter(sparks(source, color.light(), 3, -board / 2.0, during(start - 0.25, 0.4)));
    }
    let closing = Animation::new(source, during(0.75, 0.25)).fading(0.5, 0.0);
    animator.effect(
        Shape::Rainbow,
        Layer::Effect,
        closing.growing(6.0, 1.0, EaseFunction::QuadraticIn),
    );
    animator.shake(0.03, wind_up * 0.5);
    light_world(animator, Exposure { start: 1.0, end: 0.08 }, shot.wind_up);
    light_world(animator, Exposure { start: 4.5, end: 1.0 }, Timing::after(shot.fires_at(), 1.3));

    // The ring's rim is the blast's front. It goes on past the corners, and out over the world.
    let reach = board * 0.95;
    let front = firing.strike(shot.flight(reach)).fading(0.0, 0.25);
    animator.effect(
        Shape::Rainbow,
        Layer::Core,
        front.growing(0.0, 2.13 * reach, EaseFunction::Linear),
    );
    let burst = firing.flash(Color::WHITE, 0.3).fading(0.0, 0.7).growing(
        4.0,
        board,
        EaseFunction::CubicOut,
    );
    animator.effect(Shape::Burst, Layer::Effect, burst);
    let star = firing.strike(0.5).stretching(
        Vec2::new(26.0, 1.8),
        Vec2::new(5.0, 0.8),
        EaseFunction::QuadraticOut,
    );
    animator.effect(Shape::Flare, Layer::Core, star);
    animator.shake(0.2, shot.fires_at());

    for (index, corner) in (0u8..).zip([[-1.0, 1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0]]) {
        let place = source + Vec2::from(corner) * board * 0.28;
        animator.scatter(firework(place, shot.ends_at() + 0.12 * f32::from(index)));
    }
}

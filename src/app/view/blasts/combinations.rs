//! What each combination adds to its blast: a wind-up that tells what is coming, and an aftermath.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::prelude::*;

use super::{Firing, bombs};
use crate::app::animation::Animation;
use crate::app::art::{Shape, palette};
use crate::app::choreography::Step;
use crate::app::layout::{MIDDLE, center};
use crate::app::particles::sparks;
use crate::app::tweens::Timing;
use crate::app::view::animator::{Animator, Layer};
use crate::app::view::exposure::{Exposure, light_world};
use crate::rules::{Pairing, SIDE};

pub(super) fn add_to(animator: &mut Animator, firing: &Firing, pairing: Pairing) {
    let Firing { shot, tint, .. } = *firing;
    let (source, fires_at) = (shot.source(), shot.fires_at());
    match pairing {
        Pairing::Cross => {
            take_aim(animator, firing, 0.5);
            let star =
                firing.strike(0.4).turned(FRAC_PI_4).growing(5.5, 1.0, EaseFunction::QuadraticOut);
            animator.effect(Shape::Flare, Layer::Core, star);
            animator.shake(0.08, fires_at);
            leave_glitter(animator, firing, Color::WHITE);
        }
        Pairing::WideCross => {
            take_aim(animator, firing, 3.2);
            animator.scatter(sparks(source, tint, 12, -2.5, shot.wind_up));
            bombs::fire(animator, source, 4.0, fires_at);
            animator.shake(0.14, fires_at);
            bombs::smoke(animator, source, 2.0, fires_at + 0.15);
        }
        Pairing::TwoBombs => {
            animator.scatter(sparks(source, palette::GOLD, 18, -3.5, shot.wind_up));
            for index in 0..4u8 {
                let corner =
                    source + Vec2::from_angle(FRAC_PI_4 + f32::from(index) * TAU / 4.0) * 2.3;
                bombs::fire(animator, corner, 2.0, fires_at + shot.flight(2.3));
            }
            crack_floor(animator, firing);
            animator.shake(0.26, fires_at);
        }
        Pairing::PrismGem => {
            // Every gem that it is about to take lights up.
            for place in shot.blast.area.iter().map(center) {
                let called = Animation::new(place, shot.wind_up).fading(0.5, 0.0).spinning(1.5);
                animator.effect(
                    Shape::Flare,
                    Layer::Shine,
                    called.growing(0.3, 1.3, EaseFunction::QuadraticOut),
                );
            }
            leave_glitter(animator, firing, tint);
        }
        Pairing::PrismBlaster => {
            let blades = firing.gathering().tinted(tint).spinning(TAU).growing(
                1.5,
                6.0,
                EaseFunction::QuadraticIn,
            );
            animator.effect(Shape::Flare, Layer::Core, blades);
        }
        Pairing::PrismBomb => {
            let kindling =
                firing.gathering().spinning(3.0).growing(1.0, 3.0, EaseFunction::QuadraticIn);
            animator.effect(Shape::Fireball, Layer::Effect, kindling);
            animator.scatter(sparks(source, palette::GOLD, 12, -3.0, shot.wind_up));
        }
        // All of its show is its own.
        Pairing::TwoPrisms => {}
    }
}

/// The last shot of a volley sets off a burst over the whole board, under its sum.
pub(super) fn end_volley(animator: &mut Animator, step: &Step, tint: Color) {
    let at = step.last_break();
    let burst = Animation::new(MIDDLE, Timing::after(at, 0.5));
    let rays = burst.tinted(tint).spinning(0.7).growing(3.0, 8.0, EaseFunction::CubicOut);
    animator.effect(Shape::Rays, Layer::Effect, rays);
    let glint =
        burst.stretching(Vec2::new(12.0, 3.0), Vec2::new(5.0, 1.0), EaseFunction::QuadraticOut);
    animator.effect(Shape::Flare, Layer::Core, glint);
    animator.scatter(sparks(MIDDLE, palette::GOLD, 24, 4.5, Timing::after(at, 0.7)));
    animator.shake(0.14, at);
    light_world(animator, Exposure { start: 2.2, end: 1.0 }, Timing::after(at, 0.7));
}

/// Glowing cracks run out under the gems, and cool.
fn crack_floor(animator: &mut Animator, firing: &Firing) {
    const CRACKS: u8 = 6;
    let source = firing.shot.source();
    for (index, shape) in (0..CRACKS).zip(Shape::LIGHTNING.into_iter().cycle()) {
        let heading = Vec2::from_angle(0.3 + TAU * f32::from(index) / f32::from(CRACKS));
        let edge = Vec2::splat(f32::from(SIDE) / 2.0);
        let way = (source + heading * 4.5).clamp(MIDDLE - edge, MIDDLE + edge) - source;
        let crack = firing
            .strike(0.7)
            .tinted(palette::EMBER)
            .turned(way.to_angle())
            .moving_by(way / 2.0, EaseFunction::Linear)
            .stretching(Vec2::Y, Vec2::new(way.length(), 1.5), EaseFunction::Linear)
            .settling_in(firing.shot.flight(way.length()));
        animator.effect(shape, Layer::Light, crack);
    }
}

/// Faint beams under the gems, `width` cells wide, along the lanes that are about to clear.
fn take_aim(animator: &mut Animator, firing: &Firing, width: f32) {
    let source = firing.shot.source();
    for axis in Vec2::AXES {
        let lane = Animation::new(source + (MIDDLE - source) * axis, firing.shot.wind_up)
            .tinted(firing.tint)
            .turned(axis.to_angle())
            .stretching(
                Vec2::new(SIDE.into(), 0.1),
                Vec2::new(SIDE.into(), width),
                EaseFunction::QuadraticOut,
            )
            .fading(0.4, 0.0);
        animator.effect(Shape::Beam, Layer::Light, lane);
    }
}

/// A glint rises from each cell that was hit.
fn leave_glitter(animator: &mut Animator, firing: &Firing, tint: Color) {
    for cell in firing.shot.blast.area.iter() {
        let glint =
            Animation::new(center(cell), Timing::after(firing.shot.reaches(cell) + 0.12, 0.5))
                .tinted(tint)
                .moving_by(Vec2::Y * 0.5, EaseFunction::Linear)
                .growing(0.5, 0.1, EaseFunction::QuadraticIn)
                .spinning(2.0)
                .fading(0.2, 0.4);
        animator.effect(Shape::Spark, Layer::Core, glint);
    }
}

//! A special before it fires: a plain gem is armed, and each special winds up.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::animator::{Animator, Layer, fade, flat};
use crate::app::animation::Animation;
use crate::app::art::{Art, Picture, Shape};
use crate::app::choreography::{Shot, Step};
use crate::app::layout::center;
use crate::app::stages::HoldsStage;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::rules::{BlastShape, Cell, Pairing};

/// Shows a plain gem turning into the special that fires `shot`. Returns whichever is seen last.
pub(super) fn arm(animator: &mut Animator, plain: Entity, shot: &Shot) -> Entity {
    let Some((at, piece)) = shot.armed_at.zip(shot.piece()) else { return plain };
    let (place, change) = (shot.source(), Timing::after(at, 0.05f32.min(shot.fires_at() - at)));
    (animator.commands.entity(plain).insert(DespawnAfterTweens))
        .play(change.tween(EaseFunction::Linear, fade(Color::WHITE, 1.0, 0.0)));
    let glint = Animation::new(place, Timing::after(at, 0.25)).spinning(1.5);
    animator.effect(Shape::Flare, Layer::Core, glint.growing(2.0, 0.5, EaseFunction::QuadraticOut));
    animator
        .sprite(
            Art::new(Picture::Piece(piece), 1.0),
            Color::NONE,
            Layer::RaisedPiece.transform(place),
        )
        .insert(HoldsStage)
        .play(change.tween(EaseFunction::Linear, fade(Color::WHITE, 0.0, 1.0)))
        .id()
}

/// A special gathering itself: it swells, and may spin, and swing in to meet its partner.
#[derive(Clone, Copy)]
pub(super) struct ChargeLens {
    start: Vec2,
    end: Vec2,
    pub swell: f32,
    /// In turns: about itself, and about the way to `end`.
    spin: f32,
    orbit: f32,
}

impl Lens<Transform> for ChargeLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let quickening = ratio * ratio;
        let swing = Vec2::from_angle(self.orbit * TAU * quickening) * self.orbit.abs().min(1.0);
        let on_the_way = self.start.lerp(self.end, EaseFunction::SmoothStep.sample_clamped(ratio));
        let side = (self.start - self.end).normalize_or(Vec2::X);
        *target = Transform {
            translation: Layer::Overlay
                .at(on_the_way + swing.rotate(side) * 5.0 * ratio * (1.0 - ratio)),
            rotation: Quat::from_rotation_z(self.spin * TAU * quickening),
            scale: flat(1.0.lerp(self.swell, EaseFunction::QuadraticOut.sample_clamped(ratio))),
        };
    }
}

/// How the piece in `cell` winds up, if it is one that fires.
pub(super) fn charge(step: &Step, cell: Cell, shot: Option<&Shot>) -> Option<(Timing, ChargeLens)> {
    let start = center(cell);
    let alone = ChargeLens { start, end: start, swell: 1.4, spin: 0.0, orbit: 0.0 };
    let paired =
        step.combination.filter(|it| it.swap.cells().contains(cell)).zip(step.shots.first());
    if let Some((pair, opening)) = paired {
        let meeting = ChargeLens { end: opening.source(), ..alone };
        let lens = match pair.pairing {
            Pairing::Cross => Some(ChargeLens { spin: 0.5, swell: 1.5, ..meeting }),
            Pairing::WideCross => Some(ChargeLens { spin: 1.0, swell: 1.9, ..meeting }),
            Pairing::TwoBombs => Some(ChargeLens { orbit: 0.45, swell: 2.1, ..meeting }),
            Pairing::TwoPrisms => Some(ChargeLens { orbit: 2.0, spin: 2.0, swell: 2.0, ..meeting }),
            Pairing::PrismGem | Pairing::PrismBlaster | Pairing::PrismBomb => None,
        };
        if let Some(lens) = lens {
            return Some((opening.wind_up, lens));
        }
    }
    shot.map(|shot| match shot.blast.shape {
        BlastShape::Color(_) => {
            let until_spent =
                Timing { length: shot.ends_at() - shot.wind_up.delay, ..shot.wind_up };
            (until_spent, ChargeLens { spin: 1.5, swell: 1.7, ..alone })
        }
        _ => (shot.wind_up, alone),
    })
}

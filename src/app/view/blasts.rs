//! Blasters sweep, bombs ring out and prisms arc to their targets.

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::animator::{Animator, Layer, center, fade, flat, resize};
use crate::app::art::Shape;
use crate::app::stages::Cleared;
use crate::app::tweens::{PlayTween, Timing};
use crate::rules::{Blast, BlastShape, Cell, Cells, SIDE};

const SECONDS_PER_CELL: f32 = 0.026;
/// How long a prism's arcs take before their first target goes.
const ARC_SECONDS: f32 = 0.16;
/// However many specials set each other off, the last goes by then.
const LATEST_ARRIVAL: f32 = 0.5;
const AFTERGLOW_SECONDS: f32 = 0.2;
/// The opacity of light that comes too soon after the last flash.
const DIMMED: f32 = 0.3;

const ALONG_ROW: Vec2 = Vec2::X;
const ALONG_COLUMN: Vec2 = Vec2::NEG_Y;

/// When each cell is reached, in seconds after the step begins.
pub(super) struct Arrivals([Option<f32>; Cell::COUNT]);

impl Arrivals {
    pub fn of(cleared: &Cleared) -> Self {
        let mut arrivals = Self([None; Cell::COUNT]);
        cleared.matched.iter().for_each(|cell| arrivals.0[cell.index()] = Some(0.0));
        for blast in &cleared.blasts {
            let start = *arrivals.0[blast.origin.index()].get_or_insert(0.0);
            for cell in blast.area.iter() {
                let reached = (start + travel_time(blast, cell)).min(LATEST_ARRIVAL);
                let arrival = &mut arrivals.0[cell.index()];
                *arrival = Some(arrival.map_or(reached, |sooner| sooner.min(reached)));
            }
        }
        arrivals
    }

    pub fn at(&self, cell: Cell) -> f32 {
        self.0[cell.index()].unwrap_or(0.0)
    }
}

fn travel_time(blast: &Blast, cell: Cell) -> f32 {
    let lead = if matches!(blast.shape, BlastShape::Color(_)) { ARC_SECONDS } else { 0.0 };
    lead + SECONDS_PER_CELL * center(blast.origin).distance(center(cell))
}

/// A blast's look and schedule.
#[derive(Clone, Copy)]
struct Light {
    origin: Vec2,
    tint: Color,
    brightness: f32,
    delay: f32,
    chain: u32,
}

impl Light {
    fn lasting(self, seconds: f32) -> Timing {
        Timing { delay: self.delay, ..Timing::now(seconds).in_chain(self.chain) }
    }

    /// The fade that follows a flight of `seconds`.
    fn afterglow(self, seconds: f32) -> Timing {
        self.lasting(seconds).followed_by(self.lasting(AFTERGLOW_SECONDS).length)
    }
}

pub(super) fn show(
    animator: &mut Animator,
    blast: &Blast,
    tint: Color,
    delay: f32,
    chain: u32,
    flashes: bool,
) {
    let brightness = if flashes { 1.0 } else { DIMMED };
    let light = Light { origin: center(blast.origin), tint, brightness, delay, chain };
    if animator.reduced_motion() {
        return outline(animator, light, blast.area);
    }
    match blast.shape {
        BlastShape::Row => sweep(animator, light, ALONG_ROW, 0),
        BlastShape::Column => sweep(animator, light, ALONG_COLUMN, 0),
        BlastShape::Cross { reach } => [ALONG_ROW, ALONG_COLUMN]
            .into_iter()
            .for_each(|axis| sweep(animator, light, axis, reach)),
        BlastShape::Square { reach } => ring(animator, light, f32::from(reach) + 0.7),
        BlastShape::Board => ring(animator, light, f32::from(SIDE) * 0.7),
        BlastShape::Color(color) => {
            let light = Light { tint: color.tint().lighter(0.15).into(), ..light };
            blast
                .area
                .iter()
                .for_each(|cell| arc(animator, light, center(cell), travel_time(blast, cell)));
        }
    }
}

/// With reduced motion, a still mark on each cell shows what was hit.
fn outline(animator: &mut Animator, light: Light, area: Cells) {
    for position in area.iter().map(center) {
        let in_and_out = fade(light.tint, 0.0, 0.5);
        animator
            .effect(Shape::Selection, light.tint.with_alpha(0.0), position)
            .insert(Layer::Effect.transform(position))
            .play(light.lasting(0.4).there_and_back(1, EaseFunction::QuadraticOut, in_and_out));
    }
}

/// Draws a beam out from `start` to `end`.
struct BeamLens {
    start: Vec2,
    end: Vec2,
    width: f32,
}

impl Lens<Transform> for BeamLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let span = self.end - self.start;
        *target = Transform {
            translation: Layer::Effect.at(self.start + span * ratio / 2.0),
            rotation: Quat::from_rotation_z(span.to_angle()),
            scale: flat(self.width).with_x(span.length() * ratio),
        };
    }
}

/// Stretches a beam both ways from `origin`, as far as the board's edges, and then thins it.
struct SweepLens {
    origin: Vec2,
    /// Toward the right, or down.
    axis: Vec2,
    width: f32,
    /// The tween's whole length, at the pace of a cascade's first step.
    seconds: f32,
}

impl Lens<Transform> for SweepLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let start = self.origin.dot(self.axis);
        let swept = 0.5 + ratio * self.seconds / SECONDS_PER_CELL;
        let (from, to) = ((start - swept).max(-0.5), (start + swept).min(f32::from(SIDE) - 0.5));
        let left = ((1.0 - ratio) * self.seconds / AFTERGLOW_SECONDS).min(1.0);
        *target = Transform {
            translation: Layer::Effect.at(self.origin + self.axis * ((from + to) / 2.0 - start)),
            rotation: Quat::from_rotation_z(self.axis.to_angle()),
            scale: flat(self.width * (0.3 + 0.7 * left)).with_x(to - from),
        };
    }
}

/// Beams that shoot both ways along `axis` to the board's edges, in `reach` more lanes each side.
fn sweep(animator: &mut Animator, light: Light, axis: Vec2, reach: u8) {
    let (across, last) = (ALONG_ROW + ALONG_COLUMN - axis, f32::from(SIDE - 1));
    let (start, own_lane) = (light.origin.dot(axis), light.origin.dot(across) as u8);
    let flight = SECONDS_PER_CELL * start.max(last - start);
    let seconds = flight + AFTERGLOW_SECONDS;
    for lane in own_lane.saturating_sub(reach)..=(own_lane + reach).min(SIDE - 1) {
        let origin = axis * start + across * f32::from(lane);
        for (tint, width) in [(light.tint, 1.15), (Color::WHITE, 0.3)] {
            let stretch = SweepLens { origin, axis, width, seconds };
            let dying = fade(tint, light.brightness, 0.0);
            animator
                .effect(Shape::Beam, tint.with_alpha(light.brightness), origin)
                .play(light.lasting(seconds).tween(EaseFunction::Linear, stretch))
                .play(light.afterglow(flight).tween(EaseFunction::Linear, dying));
        }
    }
}

fn ring(animator: &mut Animator, light: Light, radius: f32) {
    /// A ring's art is three cells across, and a glow's one.
    const RING_RADIUS: f32 = 1.5;
    let life = light.lasting(SECONDS_PER_CELL * radius + AFTERGLOW_SECONDS + 0.1);
    animator
        .effect(Shape::Ring, light.tint, light.origin)
        .play(life.tween(EaseFunction::CubicOut, resize(0.0, radius / RING_RADIUS)))
        .play(life.tween(EaseFunction::QuadraticIn, fade(light.tint, light.brightness, 0.0)));
    animator
        .effect(Shape::Glow, Color::WHITE, light.origin)
        .play(life.tween(EaseFunction::CubicOut, resize(0.0, 3.0)))
        .play(
            life.tween(EaseFunction::QuadraticOut, fade(Color::WHITE, 0.8 * light.brightness, 0.0)),
        );
}

/// A bowed streak that reaches `target` after `flight` seconds, and then fades.
fn arc(animator: &mut Animator, light: Light, target: Vec2, flight: f32) {
    const SEGMENTS: u8 = 5;
    const BOW: f32 = 0.55;
    /// A streak is too thin to count as a flash, and dimmed any further it would not be seen.
    const DIMMEST: f32 = 0.6;
    let chord = target - light.origin;
    let point = |segment: u8| {
        let along = f32::from(segment) / f32::from(SEGMENTS);
        light.origin + chord * along - chord.perp() * BOW * along * (1.0 - along)
    };
    let tint = light.tint.with_alpha(light.brightness.max(DIMMEST));
    let mut growth = light.lasting(flight / f32::from(SEGMENTS));
    for segment in 0..SEGMENTS {
        let lens = BeamLens { start: point(segment), end: point(segment + 1), width: 0.22 };
        animator
            .effect(Shape::Beam, tint, lens.start)
            .play(growth.tween(EaseFunction::Linear, lens))
            .play(
                light.afterglow(flight).tween(EaseFunction::Linear, fade(tint, tint.alpha(), 0.0)),
            );
        growth = growth.followed_by(growth.length);
    }
}

//! Blasters sweep, bombs ring out and prisms arc to their targets.

use bevy::prelude::*;

use super::Shape;
use super::pose::{Animator, Timing, center};
use crate::app::stages::Cleared;
use crate::rules::{Blast, BlastShape, Cell, Cells, SIDE};

const SECONDS_PER_CELL: f32 = 0.026;
/// How long a prism's arcs take before their first target goes.
const ARC_SECONDS: f32 = 0.16;
/// However many specials set each other off, the last goes by then.
const LATEST_ARRIVAL: f32 = 0.5;
const AFTERGLOW_SECONDS: f32 = 0.2;
/// The opacity of light that comes too soon after the last flash.
const DIMMED: f32 = 0.3;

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
    if animator.is_calm() {
        return outline(animator, light, blast.area);
    }
    match blast.shape {
        BlastShape::Row => sweep(animator, light, Vec2::X, 0),
        BlastShape::Column => sweep(animator, light, Vec2::Y, 0),
        BlastShape::Cross { reach } => {
            [Vec2::X, Vec2::Y].into_iter().for_each(|axis| sweep(animator, light, axis, reach))
        }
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
    for cell in area.iter() {
        animator.effect(
            Shape::Selection,
            light.tint,
            center(cell),
            light.lasting(0.4),
            |pose, progress| {
                pose.alpha = 2.0 * progress * (1.0 - progress);
            },
        );
    }
}

/// Beams that shoot both ways along `axis` to the board's edges, in `reach` more lanes each side.
fn sweep(animator: &mut Animator, light: Light, axis: Vec2, reach: u8) {
    let (across, last) = (Vec2::ONE - axis, f32::from(SIDE - 1));
    let (start, own_lane) = (light.origin.dot(axis), light.origin.dot(across) as u8);
    let length = SECONDS_PER_CELL * start.max(last - start) + AFTERGLOW_SECONDS;
    for lane in own_lane.saturating_sub(reach)..=(own_lane + reach).min(SIDE - 1) {
        for (tint, width) in [(light.tint, 1.15), (Color::WHITE, 0.3)] {
            animator.effect(
                Shape::Beam,
                tint,
                light.origin,
                light.lasting(length),
                move |pose, progress| {
                    let swept = 0.5 + progress * length / SECONDS_PER_CELL;
                    let (from, to) = ((start - swept).max(-0.5), (start + swept).min(last + 0.5));
                    let fading = ((1.0 - progress) * length / AFTERGLOW_SECONDS).min(1.0);
                    pose.position = axis * (from + to) / 2.0 + across * f32::from(lane);
                    pose.angle = axis.to_angle();
                    pose.scale = Vec2::new(to - from, width * (0.3 + 0.7 * fading));
                    pose.alpha = light.brightness * fading;
                },
            );
        }
    }
}

fn ring(animator: &mut Animator, light: Light, radius: f32) {
    /// A ring's art is three cells across, and a glow's one.
    const RING_RADIUS: f32 = 1.5;
    let timing = light.lasting(SECONDS_PER_CELL * radius + AFTERGLOW_SECONDS + 0.1);
    let grown = |progress| EaseFunction::CubicOut.sample_clamped(progress);
    animator.effect(Shape::Ring, light.tint, light.origin, timing, move |pose, progress| {
        pose.scale = Vec2::splat(radius / RING_RADIUS * grown(progress));
        pose.alpha = light.brightness * (1.0 - progress * progress);
    });
    animator.effect(Shape::Glow, Color::WHITE, light.origin, timing, move |pose, progress| {
        pose.scale = Vec2::splat(3.0 * grown(progress));
        pose.alpha = light.brightness * 0.8 * (1.0 - progress).powi(2);
    });
}

/// A bowed streak that reaches `target` after `flight` seconds, and then fades.
fn arc(animator: &mut Animator, light: Light, target: Vec2, flight: f32) {
    const SEGMENTS: u8 = 5;
    const BOW: f32 = 0.55;
    let chord = target - light.origin;
    let point =
        |along: f32| light.origin + chord * along + chord.perp() * BOW * along * (1.0 - along);
    let length = flight + AFTERGLOW_SECONDS;
    for segment in 0..SEGMENTS {
        let [start, end] = [segment, segment + 1].map(|it| f32::from(it) / f32::from(SEGMENTS));
        let (from, span) = (point(start), point(end) - point(start));
        animator.effect(
            Shape::Beam,
            light.tint,
            from,
            light.lasting(length),
            move |pose, progress| {
                let drawn = ((progress * length / flight - start) / (end - start)).clamp(0.0, 1.0);
                pose.position = from + span * drawn / 2.0;
                pose.angle = span.to_angle();
                pose.scale = Vec2::new(span.length() * drawn, 0.22);
                pose.alpha = light.brightness.max(0.6)
                    * ((1.0 - progress) * length / AFTERGLOW_SECONDS).min(1.0);
            },
        );
    }
}

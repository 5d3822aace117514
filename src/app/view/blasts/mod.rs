//! The light of the specials. Each has a wind-up, a strike and an aftermath, and each combination
//! adds its own.

mod bombs;
mod combinations;
mod lines;
mod prisms;

use bevy::prelude::*;

use super::animator::{Animator, Layer};
use crate::app::animation::Animation;
use crate::app::art::{Picture, Shape};
use crate::app::choreography::{Shot, Step};
use crate::app::layout::center;
use crate::app::tweens::Timing;
use crate::rules::{BlastShape, Pairing, SIDE};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show);
}

/// A shot, with what all of its lights share.
struct Firing<'a> {
    shot: &'a Shot,
    tint: Color,
    /// The opacity of its wide lights.
    brightness: f32,
}

impl Firing<'_> {
    /// A light at the source, from the moment that it fires.
    fn strike(&self, seconds: f32) -> Animation {
        Animation::new(self.shot.source(), Timing::after(self.shot.fires_at(), seconds))
    }

    /// The same, for a light that is wide enough to count as a flash.
    fn flash(&self, tint: Color, seconds: f32) -> Animation {
        self.strike(seconds).tinted(tint).with_opacity(self.brightness)
    }

    /// A light at the source, which grows in until it fires.
    fn gathering(&self) -> Animation {
        Animation::new(self.shot.source(), self.shot.wind_up).fading(0.7, 0.0)
    }
}

fn show(step: On<Step>, mut animator: Animator) {
    for (index, shot) in step.shots.iter().enumerate() {
        if animator.is_calm() {
            outline(&mut animator, shot);
            continue;
        }
        let pairing = step.combination.filter(|_| index == 0).map(|it| it.pairing);
        let tint = shot.color.map_or(Color::WHITE, |color| color.light());
        let firing = Firing { shot, tint, brightness: animator.brightness(shot.fires_at()) };
        match shot.blast.shape {
            BlastShape::Row => lines::fire(&mut animator, &firing, &[Vec2::X], 0),
            BlastShape::Column => lines::fire(&mut animator, &firing, &[Vec2::Y], 0),
            BlastShape::Cross { reach } => lines::fire(&mut animator, &firing, &Vec2::AXES, reach),
            BlastShape::Square { reach } => bombs::explode(&mut animator, &firing, reach),
            BlastShape::Color(_) => prisms::discharge(&mut animator, &firing, pairing),
            BlastShape::Board => prisms::supernova(&mut animator, &firing),
        }
        if let Some(pairing) = pairing {
            combinations::add_to(&mut animator, &firing, pairing);
        }
        if pairing.is_some_and(Pairing::is_volley) {
            combinations::end_volley(&mut animator, &step, tint);
        }
    }
}

/// The calm version: a still mark on each cell, from when the blast reaches it.
fn outline(animator: &mut Animator, shot: &Shot) {
    let tint = shot.color.map_or(Color::WHITE, |color| color.light().mix(&Color::WHITE, 0.5));
    let mut mark = |cell, timing| {
        let still = Animation::new(center(cell), timing).tinted(tint).fading(0.25, 0.5);
        animator.show(Picture::Shape(Shape::Selection), Layer::Marker, still.with_opacity(0.7));
    };
    mark(shot.blast.origin, Timing { length: shot.wind_up.length + 0.2, ..shot.wind_up });
    // The whole board's wind-up is long, so marks close in on the prisms meanwhile.
    for cell in shot.blast.area.iter().filter(|_| shot.blast.shape == BlastShape::Board) {
        let nearness = 1.0 - center(cell).distance(shot.source()) / f32::from(SIDE);
        mark(cell, Timing::after(shot.wind_up.length * nearness.max(0.0).powi(2), 0.35));
    }
    shot.blast
        .area
        .iter()
        .for_each(|cell| mark(cell, Timing::after(shot.reaches(cell) - 0.1, 0.42)));
}

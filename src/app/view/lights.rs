//! Light for the whole board, at its great moments.

use bevy::prelude::*;

use super::animator::{Animator, Layer};
use crate::app::animation::Animation;
use crate::app::art::{Picture, Shape};
use crate::app::layout::{MIDDLE, RIM, center};
use crate::app::tweens::Timing;
use crate::rules::{Cells, Direction, Game};

/// A glow along the frame, whatever its shape.
pub(super) fn light_frame(animator: &mut Animator, game: &Game, tint: Color, timing: Timing) {
    let open = !game.grid().holes;
    let sides = [
        (Direction::Up, Vec2::Y),
        (Direction::Down, Vec2::NEG_Y),
        (Direction::Left, Vec2::NEG_X),
        (Direction::Right, Vec2::X),
    ];
    for (cell, (side, outward)) in open.iter().flat_map(|cell| sides.map(|it| (cell, it))) {
        if cell.neighbor(side).is_some_and(|it| open.contains(it)) {
            continue;
        }
        let glow = Animation::new(center(cell) + outward * (1.0 + RIM) / 2.0, timing)
            .tinted(tint)
            .turned(outward.perp().to_angle())
            .sized(Vec2::new(2.4, 0.6))
            .fading(0.04, 0.8);
        animator.effect(Shape::Glow, Layer::Marker, glow);
    }
}

/// A ring of light runs out through the gems, from the board's middle.
pub(super) fn ripple(animator: &mut Animator, game: &Game) {
    const SECONDS_PER_CELL: f32 = 0.11;
    let lit = Cells::ALL.iter().filter_map(|cell| Some((center(cell), game.piece(cell)?)));
    for (place, piece) in lit {
        let timing = Timing::after(place.distance(MIDDLE) * SECONDS_PER_CELL, 0.4);
        let glare = Animation::new(place, timing).fading(0.25, 0.6);
        if !animator.is_calm() {
            animator.show(Picture::Glare(piece), Layer::Shine, glare);
        }
    }
}

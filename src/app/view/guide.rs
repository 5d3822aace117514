//! A guided move: the rest of the board is shaded, and a hand shows the drag.

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::animator::{Animator, Layer};
use crate::app::art::{Art, Picture, Shape, palette};
use crate::app::layout::center;
use crate::app::session::Guide;
use crate::app::stages::Board;
use crate::app::state::FrameSystems;
use crate::app::tweens::{PlayTween, Timing};

const SHADE: f32 = 0.72;
/// In cells: the hand, and the way from its fingertip to its middle.
const HAND: f32 = 1.1;
const GRIP: Vec2 = Vec2::new(0.3, -0.55);
/// It drags a few times and then holds still, so that the game can sleep.
const DRAGS: u32 = 4;
const DRAGGING: Timing = Timing::now(6.4);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(FrameSystems::View).run_if(resource_changed::<Guide>));
}

#[derive(Component)]
struct Part;

fn show(
    mut animator: Animator,
    guide: Res<Guide>,
    board: Option<Res<Board>>,
    parts: Query<Entity, With<Part>>,
) {
    parts.iter().for_each(|part| animator.commands.entity(part).despawn());
    let Some((swap, board)) = guide.0.zip(board) else { return };
    let (_, clearing) = board.first_clear(swap);
    let tile = Art::new(Picture::Shape(Shape::Tile), 1.0);
    for cell in (!(clearing.matched | swap.cells() | board.grid().holes)).iter() {
        animator
            .sprite(tile, palette::SHADE.with_alpha(SHADE), Layer::Shine.transform(center(cell)))
            .insert(Part);
    }
    let swap = board.as_dragged(swap);
    let [start, end] = [swap.from(), swap.to()].map(|cell| Layer::Points.at(center(cell) + GRIP));
    let drags = !animator.reduced_motion();
    let mut hand = animator.sprite(
        Art::new(Picture::Shape(Shape::Hand), HAND),
        Color::WHITE,
        Transform::from_translation(start),
    );
    if drags {
        hand.play(DRAGGING.there_and_back(
            DRAGS,
            EaseFunction::SmootherStep,
            TransformPositionLens { start, end },
        ));
    }
    hand.insert(Part);
}

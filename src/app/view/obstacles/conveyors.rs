//! The belts under the pieces, the arrows that tell their way, and the ride after each move.

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::Fixture;
use crate::app::art::{Art, Blocker, Picture};
use crate::app::layout::center;
use crate::app::stages::{Board, Carried};
use crate::app::tweens::{PlayTween, Timing, Tweens};
use crate::app::view::animator::{Animator, Layer, resize};
use crate::app::view::motion::slide;
use crate::app::view::pieces::Pieces;
use crate::rules::{Conveyors, Direction, Hop};

const RIDE: Timing = Timing::now(0.32);
/// The arrow's picture, in cells. Most of it is clear.
const ARROW: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ride);
}

/// Where it rests, and the way that it points.
#[derive(Component)]
struct Arrow(Vec3, Direction);

pub(super) fn spawn(animator: &mut Animator, conveyors: &Conveyors) {
    for (cell, way) in conveyors.cells().iter().filter_map(|it| Some((it, conveyors.at(it)?))) {
        let mut lay = |blocker, side, place: Vec3, way: Direction| {
            let turned = Transform::from_translation(place)
                .with_rotation(Quat::from_rotation_z(way.angle()));
            animator
                .sprite(Art::new(Picture::Blocker(blocker), side), Color::WHITE, turned)
                .insert(Fixture)
                .id()
        };
        let over = Layer::Shine.at(center(cell));
        lay(Blocker::Conveyor, 1.0, Layer::Frost.at(center(cell)) - Vec3::Z / 2.0, way);
        if conveyors.before(cell).next().is_none() {
            lay(Blocker::ConveyorEnd, 1.0, over, way.opposite());
        }
        if conveyors.after(cell).is_none() {
            lay(Blocker::ConveyorEnd, 1.0, over, way);
        } else {
            let join = over + way.step().extend(0.0) / 2.0;
            let arrow = lay(Blocker::ConveyorArrow, ARROW, join, way);
            animator.commands.entity(arrow).insert(Arrow(join, way));
        }
    }
}

fn ride(
    carried: On<Carried>,
    mut animator: Animator,
    mut pieces: ResMut<Pieces>,
    board: Res<Board>,
    arrows: Query<(Entity, &Arrow)>,
) {
    let conveyors = &board.grid().conveyors;
    for (hop, entity) in pieces.relocate(&carried.0) {
        let mut piece = animator.commands.entity(entity);
        piece.despawn_related::<Tweens>();
        if conveyors.after(hop.from).is_some() {
            piece.play(RIDE.tween(EaseFunction::SmoothStep, slide(hop, Layer::Piece)));
        } else {
            come_round(&mut piece, hop, conveyors);
        }
    }
    let reach = 0.3 * animator.flourish();
    for (entity, &Arrow(start, way)) in &arrows {
        let nudge = TransformPositionLens { start, end: start + way.step().extend(0.0) * reach };
        let mut arrow = animator.commands.entity(entity);
        arrow.despawn_related::<Tweens>().play(RIDE.there_and_back(
            1,
            EaseFunction::SineOut,
            nudge,
        ));
    }
}

/// The last piece shrinks into the hood at its belt's end, and grows out of the one at its start.
fn come_round(piece: &mut EntityCommands, hop: Hop, conveyors: &Conveyors) {
    let half_step =
        |cell| conveyors.at(cell).map_or(Vec3::ZERO, |way| way.step().extend(0.0) / 2.0);
    let [from, to] = [hop.from, hop.to].map(|cell| Layer::Piece.at(center(cell)));
    let half = Timing::now(RIDE.length / 2.0);
    let out = TransformPositionLens { start: from, end: from + half_step(hop.from) };
    let back = TransformPositionLens { start: to - half_step(hop.to), end: to };
    piece
        .play(
            half.tween(EaseFunction::QuadraticIn, out)
                .then(half.tween(EaseFunction::QuadraticOut, back)),
        )
        .play(RIDE.there_and_back(1, EaseFunction::QuadraticIn, resize(1.0, 0.0)));
}

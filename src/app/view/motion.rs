//! Pieces on the move: swaps, reverts, falls and shuffles.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use bevy_tweening::{EaseMethod, Lens};

use super::animator::{Animator, Layer, fade, flat, resize};
use super::pieces::{EntersAt, Pieces};
use crate::app::layout::{MIDDLE, center};
use crate::app::stages::{Board, Fell, Refilled, Reverted, Shuffled, Swapped};
use crate::app::tweens::{PlayTween, Timing};
use crate::rules::{Cells, Hop, Move, SIDE};

const SWAP: Timing = Timing::now(0.18);
/// How much the picked gem grows as it passes over its partner, which shrinks by as much.
const SWAP_LIFT: f32 = 0.14;
/// A refused gem sways by each of these in turn, in cells.
const SHAKE: [f32; 4] = [0.06, -0.045, 0.025, -0.01];
const SECONDS_PER_SWAY: f32 = 0.05;
/// In cells a second squared.
const GRAVITY: f32 = 135.0;
const LANDING_SECONDS: f32 = 0.06;
/// The share of its height that a gem loses as it lands.
const LANDING_SQUASH: f32 = 0.13;
/// The delay leaves time to read why the gems are about to move.
const SHUFFLE: Timing = Timing { delay: 0.45, length: 0.6 };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(swap)
        .add_observer(revert)
        .add_observer(fall)
        .add_observer(refill)
        .add_observer(shuffle);
}

fn both_ways(swap: Move) -> [Hop; 2] {
    [Hop { from: swap.from(), to: swap.to() }, Hop { from: swap.to(), to: swap.from() }]
}

pub(super) fn slide(hop: Hop, layer: Layer) -> TransformPositionLens {
    TransformPositionLens { start: layer.at(center(hop.from)), end: layer.at(center(hop.to)) }
}

fn swap(
    swapped: On<Swapped>,
    mut pieces: ResMut<Pieces>,
    mut animator: Animator,
    mut placed: Query<&mut Transform>,
) {
    let flourish = animator.flourish();
    for (hop, entity) in pieces.relocate(&both_ways(swapped.0)) {
        let is_picked = hop.from == swapped.0.from();
        let (layer, lift) =
            if is_picked { (Layer::RaisedPiece, SWAP_LIFT) } else { (Layer::Piece, -SWAP_LIFT) };
        let lift = resize(1.0, 1.0 + lift * flourish);
        // It may have been rocking.
        placed.get_mut(entity).into_iter().for_each(|mut it| it.rotation = Quat::IDENTITY);
        // A dragged gem goes on from where the hand has brought it.
        let from = placed.get(entity).map_or(center(hop.from), |it| it.translation.xy());
        let slide = TransformPositionLens { start: layer.at(from), ..slide(hop, layer) };
        (animator.commands.entity(entity))
            .play(SWAP.tween(EaseFunction::SmoothStep, slide))
            .play(SWAP.there_and_back(1, EaseFunction::QuadraticOut, lift));
    }
}

fn revert(reverted: On<Reverted>, mut pieces: ResMut<Pieces>, mut animator: Animator) {
    let sways = SHAKE.map(|sway| sway * animator.flourish());
    for (hop, entity) in pieces.relocate(&both_ways(reverted.0)) {
        let home = Layer::Piece.at(center(hop.to));
        let slide_back = SWAP.tween(EaseFunction::SmoothStep, slide(hop, Layer::Piece));
        let then_shake = sways.iter().fold(slide_back, |so_far, &sway| {
            let lens = TransformPositionLens { start: home, end: home + Vec3::X * sway };
            so_far.then(Timing::now(SECONDS_PER_SWAY).there_and_back(
                1,
                EaseFunction::SineOut,
                lens,
            ))
        });
        animator.commands.entity(entity).play(then_shake);
    }
}

/// Flattens a gem against what it has landed on, with its foot kept in place.
struct SquashLens {
    home: Vec3,
    deepest: f32,
}

impl Lens<Transform> for SquashLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        let squash = self.deepest * ratio;
        target.translation = self.home - Vec3::Y * squash / 2.0;
        target.scale = Vec3::new(1.0 + squash / 2.0, 1.0 - squash, 1.0);
    }
}

/// Drops a piece from `from` to `to`, in step `chain` of a cascade.
fn drop_piece(animator: &mut Animator, entity: Entity, from: Vec2, to: Vec2, chain: u32) {
    let (start, end) = (Layer::Piece.at(from), Layer::Piece.at(to));
    // A steady pull covers a distance that grows with the square of the time.
    let falling = Timing::now((2.0 * (from.y - to.y) / GRAVITY).sqrt()).in_chain(chain);
    let fall = falling.tween(EaseFunction::QuadraticIn, TransformPositionLens { start, end });
    let squash = SquashLens { home: end, deepest: LANDING_SQUASH * animator.flourish() };
    let landing = Timing::now(LANDING_SECONDS).in_chain(chain);
    let tween = fall.then(landing.there_and_back(1, EaseFunction::QuadraticOut, squash));
    animator.commands.entity(entity).play(tween);
}

fn fall(fell: On<Fell>, mut pieces: ResMut<Pieces>, mut animator: Animator, board: Res<Board>) {
    for (hop, entity) in pieces.relocate(&fell.0) {
        drop_piece(&mut animator, entity, center(hop.from), center(hop.to), board.chain());
    }
}

/// New pieces queue up above the column's first playable cell, and enter through its top edge.
fn refill(
    refilled: On<Refilled>,
    mut pieces: ResMut<Pieces>,
    mut animator: Animator,
    board: Res<Board>,
) {
    let grid = board.grid();
    for column in (0..SIDE).map(Cells::column) {
        let Some(top) = (column - grid.holes).first().map(center) else { continue };
        for (place_in_queue, cell) in (1u8..).zip((column & refilled.0).bottom_up()) {
            let Some(mut piece) = pieces.spawn(&mut animator, grid, cell) else { continue };
            let start = top + Vec2::Y * f32::from(place_in_queue);
            let entity = piece.insert((Layer::Piece.transform(start), EntersAt(top.y))).id();
            drop_piece(&mut animator, entity, start, center(cell), board.chain());
        }
    }
}

/// Carries a gem to its new cell in a swirl, in toward the board's middle and out again.
struct SwirlLens {
    start: Vec2,
    end: Vec2,
}

impl Lens<Transform> for SwirlLens {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        // 0 at both ends, and exactly so, and 1 halfway.
        let depth = 4.0 * ratio * (1.0 - ratio);
        let swirl = Vec2::from_angle(-depth * FRAC_PI_4) * (1.0 - 0.35 * depth);
        let straight = self.start.lerp(self.end, ratio);
        target.translation = Layer::Piece.at(MIDDLE + swirl.rotate(straight - MIDDLE));
        target.scale = flat(1.0 - 0.3 * depth);
    }
}

fn shuffle(shuffled: On<Shuffled>, mut pieces: ResMut<Pieces>, mut animator: Animator) {
    let reduced_motion = animator.reduced_motion();
    for (hop, entity) in pieces.relocate(&shuffled.0) {
        let mut piece = animator.commands.entity(entity);
        if reduced_motion {
            // Each gem changes place while it is faded out.
            let out_and_in = fade(Color::WHITE, 1.0, 0.0);
            piece
                .play(SHUFFLE.there_and_back(1, EaseFunction::QuadraticOut, out_and_in))
                .play(SHUFFLE.tween(EaseMethod::Discrete(0.5), slide(hop, Layer::Piece)));
        } else {
            let swirl = SwirlLens { start: center(hop.from), end: center(hop.to) };
            piece.play(SHUFFLE.tween(EaseFunction::SmoothStep, swirl));
        }
    }
}

//! Pieces on the move: swaps, reverts, falls and shuffles.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::pieces::{Pieces, at_rest};
use super::pose::{Animator, Layer, Pose, Timing, center};
use crate::app::stages::{Board, Fell, Refilled, Reverted, Shuffled, Swapped};
use crate::rules::{Cells, Hop, Move, SIDE};

const SWAP: Timing = Timing::now(0.18);
const SHAKE_SECONDS: f32 = 0.2;
/// In cells.
const SHAKE_WIDTH: f32 = 0.07;
/// How much the picked gem grows as it passes over its partner.
const SWAP_LIFT: f32 = 0.14;
/// In cells a second squared.
const GRAVITY: f32 = 135.0;
const LANDING_SECONDS: f32 = 0.06;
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

/// Moves the entities of `hops` to their new cells all at once, each with its own tween.
fn travel(
    hops: &[Hop],
    pieces: &mut Pieces,
    animator: &mut Animator,
    tween_for: impl Fn(Hop) -> TweenAnim,
) {
    let lifted: Vec<_> =
        hops.iter().filter_map(|&hop| Some((hop, pieces.take(hop.from)?))).collect();
    for (hop, entity) in lifted {
        pieces.put(hop.to, entity);
        animator.commands.entity(entity).insert(tween_for(hop));
    }
}

fn both_ways(swap: Move) -> [Hop; 2] {
    [Hop { from: swap.from(), to: swap.to() }, Hop { from: swap.to(), to: swap.from() }]
}

fn slide(pose: &mut Pose, hop: Hop, progress: f32) {
    pose.position =
        center(hop.from).lerp(center(hop.to), EaseFunction::SmoothStep.sample_clamped(progress));
    pose.scale = Vec2::ONE;
}

/// 0 at both ends, and exactly so, and 1 in the middle.
fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

fn swap(swapped: On<Swapped>, mut pieces: ResMut<Pieces>, mut animator: Animator) {
    let (picked, calm) = (swapped.0.from(), animator.is_calm());
    travel(&both_ways(swapped.0), &mut pieces, &mut animator, |hop| {
        let on_top = hop.from == picked;
        let lift = if calm {
            0.0
        } else if on_top {
            SWAP_LIFT
        } else {
            -SWAP_LIFT
        };
        SWAP.tween(move |pose, progress| {
            slide(pose, hop, progress);
            pose.scale = Vec2::splat(1.0 + lift * arch(progress));
            pose.layer = if on_top && progress < 1.0 { Layer::RaisedPiece } else { Layer::Piece };
        })
    });
}

fn revert(reverted: On<Reverted>, mut pieces: ResMut<Pieces>, mut animator: Animator) {
    let length = SWAP.length + if animator.is_calm() { 0.0 } else { SHAKE_SECONDS };
    travel(&both_ways(reverted.0), &mut pieces, &mut animator, |hop| {
        Timing::now(length).tween(move |pose, progress| {
            let seconds = progress * length;
            slide(pose, hop, seconds / SWAP.length);
            let shaking = ((seconds - SWAP.length) / SHAKE_SECONDS).max(0.0);
            if progress < 1.0 {
                pose.position.x += SHAKE_WIDTH * (shaking * 2.0 * TAU).sin() * (1.0 - shaking);
            }
        })
    });
}

/// Accelerates from `from` down to `to`, then squashes against what it lands on.
fn drop_tween(from: Vec2, to: Vec2, chain: u32, calm: bool) -> TweenAnim {
    let falling = (2.0 * (to.y - from.y) / GRAVITY).sqrt();
    let length = falling + if calm { 0.0 } else { LANDING_SECONDS };
    Timing::now(length).in_chain(chain).tween(move |pose, progress| {
        let seconds = progress * length;
        let landing = ((seconds - falling) / LANDING_SECONDS).max(0.0);
        let squash = if progress < 1.0 { LANDING_SQUASH * arch(landing) } else { 0.0 };
        pose.position =
            from.lerp(to, (seconds / falling).min(1.0).powi(2)) + Vec2::Y * squash / 2.0;
        pose.scale = Vec2::new(1.0 + squash / 2.0, 1.0 - squash);
        if seconds >= falling {
            pose.ceiling = None;
        }
    })
}

fn fall(fell: On<Fell>, mut pieces: ResMut<Pieces>, mut animator: Animator, board: Res<Board>) {
    let calm = animator.is_calm();
    travel(&fell.0, &mut pieces, &mut animator, |hop| {
        drop_tween(center(hop.from), center(hop.to), board.chain(), calm)
    });
}

/// New pieces queue up above the column's first playable cell, and enter through its top edge.
fn refill(
    refilled: On<Refilled>,
    mut pieces: ResMut<Pieces>,
    mut animator: Animator,
    board: Res<Board>,
) {
    let (grid, calm) = (board.grid(), animator.is_calm());
    for column in (0..SIDE).map(Cells::column) {
        let Some(top) = (column - grid.holes).first().map(center) else { continue };
        for (place_in_queue, cell) in (1u8..).zip((column & refilled.0).bottom_up()) {
            let position = top - Vec2::Y * f32::from(place_in_queue);
            let pose = Pose { position, ceiling: Some(top.y - 0.5), ..at_rest(grid, cell) };
            if let Some(mut piece) = pieces.spawn(&mut animator, grid, cell, pose) {
                piece.insert(drop_tween(position, center(cell), board.chain(), calm));
            }
        }
    }
}

fn shuffle(shuffled: On<Shuffled>, mut pieces: ResMut<Pieces>, mut animator: Animator) {
    let calm = animator.is_calm();
    let middle = Vec2::splat(f32::from(SIDE - 1) / 2.0);
    travel(&shuffled.0, &mut pieces, &mut animator, |hop| {
        SHUFFLE.tween(move |pose, progress| {
            if calm {
                slide(pose, hop, progress.round());
                pose.alpha = 1.0 - arch(progress);
                return;
            }
            // The gems swirl in toward the middle and out again.
            slide(pose, hop, progress);
            let swirl = Vec2::from_angle(arch(progress) * PI / 4.0) * (1.0 - 0.35 * arch(progress));
            pose.position = middle + swirl.rotate(pose.position - middle);
            pose.scale = Vec2::splat(1.0 - 0.3 * arch(progress));
        })
    });
}

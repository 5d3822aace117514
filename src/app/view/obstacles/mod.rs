//! The obstacles that act: how each stands on the board, takes a hit, and has its turn.

mod conveyors;
mod fuses;
mod guardian;
mod moss;
mod threats;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use fuses::ShownFuse;

use super::animator::{Animator, Layer, fade, flat, resize};
use super::pieces::Pieces;
use crate::app::choreography::BLOW_LANDS;
use crate::app::decoration::Decoration;
use crate::app::layout::center;
use crate::app::stages::{Acted, Board, BoardReplaced};
use crate::app::state::FrameSystems;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing, Tweens};
use crate::rules::{Cell, Grid};

/// How long an obstacle takes to take a gem.
const TAKING_SECONDS: f32 = 0.32;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((conveyors::plugin, fuses::plugin, guardian::plugin, threats::plugin))
        .add_observer(moss::mow)
        .add_observer(lay_out)
        .add_observer(take_gems)
        .add_systems(Update, breathe.in_set(FrameSystems::View));
}

/// It stands until the board is laid anew.
#[derive(Component)]
struct Fixture;

/// It swells by this share of its size, on the clock of decoration.
#[derive(Component)]
struct Breathes {
    swell: f32,
    seconds: f32,
}

/// Over the pieces, which fall behind what is fixed.
fn standing_at(place: Vec2) -> Transform {
    Transform::from_translation(Layer::RaisedPiece.at(place) + Vec3::Z / 2.0)
}

fn lay_out(
    _: On<BoardReplaced>,
    mut animator: Animator,
    board: Option<Res<Board>>,
    fixtures: Query<Entity, With<Fixture>>,
) {
    fixtures.iter().for_each(|fixture| animator.commands.entity(fixture).try_despawn());
    let Some(board) = board else { return };
    conveyors::spawn(&mut animator, &board.grid().conveyors);
    board.grid().moss.iter().for_each(|cell| _ = moss::spawn(&mut animator, board.grid(), cell));
    guardian::spawn(&mut animator, &board);
}

/// Each gem that is taken stays as it was until its moment, and then gives way to what it became.
fn take_gems(
    acted: On<Acted>,
    mut animator: Animator,
    mut pieces: ResMut<Pieces>,
    board: Res<Board>,
) {
    for cell in (acted.grown | acted.lit | acted.struck).iter() {
        let delay = if acted.struck.contains(cell) { BLOW_LANDS } else { 0.0 };
        let timing = Timing::after(delay, TAKING_SECONDS);
        if let Some(old) = pieces.take(cell) {
            let going = timing.tween(EaseFunction::QuadraticIn, fade(Color::WHITE, 1.0, 0.0));
            animator.commands.entity(old).insert(DespawnAfterTweens).play(going);
        }
        if board.grid().moss.contains(cell) {
            let from = moss::creeps_from(acted.before.grid(), cell).filter(|_| delay == 0.0);
            moss::grow(&mut animator, board.grid(), cell, from, timing);
        } else {
            renew_piece(&mut animator, &mut pieces, board.grid(), cell, timing);
        }
    }
}

fn renew_piece(
    animator: &mut Animator,
    pieces: &mut Pieces,
    grid: &Grid,
    cell: Cell,
    timing: Timing,
) {
    let clamps = resize(1.0 + 0.6 * animator.flourish(), 1.0);
    if let Some(mut piece) = pieces.spawn(animator, grid, cell) {
        piece
            .insert(Layer::RaisedPiece.transform(center(cell)).with_scale(flat(0.0)))
            .play(timing.tween(EaseFunction::BackOut, clamps));
    }
}

fn breathe(
    mut all: Query<(&Breathes, &mut Transform), Without<Tweens>>,
    decoration: Res<Decoration>,
) {
    for (breathes, transform) in &mut all {
        let offset = transform.translation.x * 0.37 + transform.translation.y * 0.21;
        let swell =
            breathes.swell * decoration.pulse(breathes.seconds, offset) * decoration.strength;
        transform.map_unchanged(|it| &mut it.scale).set_if_neq(flat(1.0 + swell));
    }
}

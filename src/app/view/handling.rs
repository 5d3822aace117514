//! A resting gem under the player's hand: it lifts to the pointer, grows and rocks when picked, and
//! follows a drag while its neighbour makes way.

use bevy::prelude::*;

use super::animator::{Layer, flat};
use super::pieces::Pieces;
use crate::app::decoration::Decoration;
use crate::app::input::{HoveredCell, Pull};
use crate::app::layout::center;
use crate::app::redraw::Redraw;
use crate::app::stages::{Board, Selection};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::tweens::Tweens;
use crate::rules::{Cell, Cells};

pub(super) const SELECTED_SCALE: f32 = 1.1;
pub(super) const LIFTED_SCALE: f32 = 1.08;
/// In cells.
pub(super) const LIFT: f32 = 0.05;
const LIFT_SECONDS: f32 = 0.08;
/// How far the picked gem rocks each way, in radians, and how long that takes.
const ROCK: f32 = 0.24;
const ROCK_SECONDS: f32 = 0.8;
/// How far the neighbour moves, for each cell that the gem is dragged.
pub(super) const MAKES_WAY: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lifts([0.0; Cell::COUNT]))
        .add_systems(Update, pose_resting_pieces.in_set(FrameSystems::View));
}

/// How far each cell's gem has risen to the pointer, from 0 to 1.
#[derive(Resource)]
pub(super) struct Lifts([f32; Cell::COUNT]);

pub(super) fn pose_resting_pieces(
    board: If<Res<Board>>,
    selection: Res<Selection>,
    pieces: Res<Pieces>,
    hovered: Res<HoveredCell>,
    pull: Res<Pull>,
    settings: Res<CurrentSettings>,
    time: Res<Time>,
    decoration: Res<Decoration>,
    mut lifts: ResMut<Lifts>,
    mut redraw: ResMut<Redraw>,
    mut resting: Query<&mut Transform, Without<Tweens>>,
) {
    let grid = board.grid();
    let dragged = selection.grabbed().zip(pull.0);
    let pushed = dragged.and_then(|(cell, pull)| cell.neighbor(pull.direction));
    let step = if settings.reduced_motion { 1.0 } else { time.delta_secs() / LIFT_SECONDS };
    for cell in Cells::ALL.iter() {
        let lift = &mut lifts.0[cell.index()];
        let Some(Ok(mut transform)) = pieces.get(cell).map(|it| resting.get_mut(it)) else {
            *lift = 0.0;
            continue;
        };
        let is_free = grid.swappable().contains(cell);
        let due = f32::from(hovered.0 == Some(cell) && is_free);
        *lift = due.clamp(*lift - step, *lift + step);
        if *lift != due {
            redraw.request();
        }
        let is_selected = selection.cell() == Some(cell);
        let (offset, is_held) = match dragged {
            Some((held, pull)) if held == cell => (pull.offset, true),
            Some((_, pull)) if pushed == Some(cell) && is_free => (-pull.offset * MAKES_WAY, false),
            _ if is_selected => (Vec2::ZERO, false),
            _ => (Vec2::Y * LIFT * *lift, false),
        };
        let layer =
            if is_held || grid.shackled.contains(cell) { Layer::RaisedPiece } else { Layer::Piece };
        let scale = if is_selected { SELECTED_SCALE } else { 1.0.lerp(LIFTED_SCALE, *lift) };
        let rocking = (2.0 * decoration.pulse(ROCK_SECONDS, 0.0) - 1.0) * decoration.strength;
        let angle = if is_selected && !is_held { ROCK * rocking } else { 0.0 };
        let placed = layer.transform(center(cell) + offset).with_scale(flat(scale));
        transform.set_if_neq(placed.with_rotation(Quat::from_rotation_z(angle)));
    }
}

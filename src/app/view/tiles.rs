//! What lies under the pieces: the board's frame, frost and the keys' exits.

use bevy::prelude::*;

use super::animator::{Animator, Layer, MIDDLE, center};
use crate::app::art::{Art, Picture};
use crate::app::layout::RIM;
use crate::app::stages::{Board, BoardReplaced};
use crate::app::state::FrameSystems;
use crate::rules::{Cell, Goal, SIDE};

/// Exits sit on the frame, below their cell's gem.
const EXIT_DROP: Vec2 = Vec2::new(0.0, -0.16);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_out).add_systems(
        Update,
        wear_frost.in_set(FrameSystems::View).run_if(resource_exists_and_changed::<Board>),
    );
}

#[derive(Component)]
struct Tile;

#[derive(Component)]
struct FrostAt(Cell);

fn lay_out(
    _: On<BoardReplaced>,
    mut animator: Animator,
    board: Option<Res<Board>>,
    tiles: Query<Entity, With<Tile>>,
) {
    tiles.iter().for_each(|tile| animator.commands.entity(tile).despawn());
    let Some(board) = board else { return };
    let (grid, side) = (board.grid(), f32::from(SIDE));

    let frame = Art::new(Picture::Frame { holes: grid.holes }, side + 2.0 * RIM);
    animator.sprite(frame, Color::WHITE, Layer::Frame.transform(MIDDLE)).insert(Tile);
    for cell in grid.frost.iter() {
        let frost = Art::new(Picture::Frost { layers: grid.frost_layers(cell) }, 1.0);
        animator
            .sprite(frost, Color::WHITE, Layer::Frost.transform(center(cell)))
            .insert((Tile, FrostAt(cell)));
    }
    if board.goals().any(|goal| matches!(goal, Goal::Keys(_))) {
        for cell in grid.exits().iter() {
            let place = Layer::Marker.transform(center(cell) + EXIT_DROP);
            animator.sprite(Art::new(Picture::Exit, 1.0), Color::WHITE, place).insert(Tile);
        }
    }
}

fn wear_frost(
    mut commands: Commands,
    board: Res<Board>,
    mut frost: Query<(Entity, &FrostAt, &mut Art)>,
) {
    for (entity, &FrostAt(cell), mut art) in &mut frost {
        match board.grid().frost_layers(cell) {
            0 => commands.entity(entity).despawn(),
            layers => _ = art.set_if_neq(Art::new(Picture::Frost { layers }, 1.0)),
        }
    }
}

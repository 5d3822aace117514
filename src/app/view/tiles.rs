//! What lies under the pieces: the board's frame, frost and the keys' exits.

use bevy::prelude::*;

use super::animator::{Animator, Layer};
use crate::app::art::{Art, Picture};
use crate::app::layout::{MIDDLE, RIM, center};
use crate::app::session::CurrentScenery;
use crate::app::stages::{Board, BoardReplaced, Climbed};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::rules::{Cell, Cells, Game, Goal, SIDE};

/// Exits sit on the frame, below their cell's gem.
const EXIT_DROP: Vec2 = Vec2::new(0.0, 0.02);
const EXIT: f32 = 1.4;
/// An ornament's side, and how far its middle is inside the corner of the cells. In cells.
const ORNAMENT: f32 = 1.6;
const ORNAMENT_INSET: f32 = 0.4625;
/// The share of that for a tight corner.
const SMALL_ORNAMENT: f32 = 0.62;

pub(super) const FRAME_SIDE: f32 = SIDE as f32 + 2.0 * RIM;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_out::<BoardReplaced>).add_observer(lay_out::<Climbed>).add_systems(
        Update,
        (wear_frost.run_if(resource_exists_and_changed::<Board>), dress_frame)
            .in_set(FrameSystems::View),
    );
}

#[derive(Component)]
struct Tile;

#[derive(Component)]
struct FrostAt(Cell);

/// The frame, or one of its ornaments.
#[derive(Component)]
struct FramePart;

#[derive(Component)]
pub(super) struct FrameSprite;

fn lay_out<E: Event>(
    _: On<E>,
    mut animator: Animator,
    board: Option<Res<Board>>,
    tiles: Query<Entity, With<Tile>>,
) {
    tiles.iter().for_each(|tile| animator.commands.entity(tile).despawn());
    let Some(board) = board else { return };
    let grid = board.grid();
    for cell in grid.frost.iter() {
        let frost = Art::new(Picture::Frost { layers: grid.frost_layers(cell) }, 1.0);
        animator
            .sprite(frost, Color::WHITE, Layer::Frost.transform(center(cell)))
            .insert((Tile, FrostAt(cell)));
    }
    for cell in shown_exits(&board).iter() {
        let place = Layer::Shine.transform(center(cell) + EXIT_DROP);
        animator.sprite(Art::new(Picture::Exit, EXIT), Color::WHITE, place).insert(Tile);
    }
}

fn shown_exits(game: &Game) -> Cells {
    let has_keys = game.goals().any(|goal| matches!(goal, Goal::Keys(_)));
    if has_keys { game.grid().exits() } else { Cells::NONE }
}

/// The frame is slow to draw, so it stays until its shape, its world or the contrast changes.
fn dress_frame(
    mut animator: Animator,
    board: If<Res<Board>>,
    scenery: Res<CurrentScenery>,
    settings: Res<CurrentSettings>,
    parts: Query<Entity, With<FramePart>>,
    mut dressed: Local<Option<(Picture, Cells, bool)>>,
) {
    let (holes, scenery) = (board.grid().holes, scenery.0);
    let (frame, is_plain) = (Picture::Frame { holes, scenery }, settings.high_contrast);
    let exits = shown_exits(&board);
    if dressed.replace((frame, exits, is_plain)) == Some((frame, exits, is_plain)) {
        return;
    }
    parts.iter().for_each(|part| animator.commands.entity(part).despawn());
    let frame = Art::new(frame, FRAME_SIDE);
    animator
        .sprite(frame, Color::WHITE, Layer::Frame.transform(MIDDLE))
        .insert((FramePart, FrameSprite));
    for (cell, outward) in outer_corners(!holes).filter(|_| !is_plain) {
        // A whole ornament runs along two cells of the frame, and would tangle with an exit.
        let run = Cells::of(cell).with_neighbors() & Cells::row(cell.row());
        let share = if (run - holes - exits).len() > 1 { 1.0 } else { SMALL_ORNAMENT };
        let place = Layer::Light.transform(center(cell) + outward * (0.5 - ORNAMENT_INSET * share));
        let mirrored = place.with_scale(Vec3::new(-outward.x, outward.y, 1.0));
        animator
            .sprite(Art::new(Picture::Ornament(scenery), ORNAMENT * share), Color::WHITE, mirrored)
            .insert(FramePart);
    }
}

/// The ends of the top and the bottom row, each with the way that it points.
fn outer_corners(open: Cells) -> impl Iterator<Item = (Cell, Vec2)> {
    let ends = move |any: Option<Cell>, up: f32| {
        let row = any.map_or(Cells::NONE, |cell| open & Cells::row(cell.row()));
        [
            row.first().map(|it| (it, Vec2::new(-1.0, up))),
            row.last().map(|it| (it, Vec2::new(1.0, up))),
        ]
    };
    [ends(open.first(), 1.0), ends(open.last(), -1.0)].into_iter().flatten().flatten()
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

//! One entity for each piece, for as long as the piece lives.

use bevy::prelude::*;

use super::pose::{Animator, Layer, Pose, Timing, center};
use super::{Art, Picture};
use crate::app::Frame;
use crate::app::screens::Screen;
use crate::app::stages::{Board, BoardReplaced, HoldsStage, Selection};
use crate::rules::{Cell, Cells, Grid};

const SELECTED_SCALE: f32 = 1.1;
const APPEAR: Timing = Timing::now(0.16);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pieces([None; Cell::COUNT]))
        .add_observer(lay_out)
        .add_systems(
            Update,
            follow_grid.in_set(Frame::View).run_if(resource_exists_and_changed::<Board>),
        )
        .add_systems(
            Update,
            emphasize_selection.in_set(Frame::View).run_if(resource_changed::<Selection>),
        );
}

/// The entity that shows each cell's piece.
#[derive(Resource)]
pub(crate) struct Pieces([Option<Entity>; Cell::COUNT]);

impl Pieces {
    pub fn get(&self, cell: Cell) -> Option<Entity> {
        self.0[cell.index()]
    }

    pub(super) fn take(&mut self, cell: Cell) -> Option<Entity> {
        self.0[cell.index()].take()
    }

    pub(super) fn put(&mut self, cell: Cell, entity: Entity) {
        self.0[cell.index()] = Some(entity);
    }

    /// Spawns the piece that `grid` has in `cell`, in `pose`.
    pub(super) fn spawn<'a>(
        &mut self,
        animator: &'a mut Animator,
        grid: &Grid,
        cell: Cell,
        pose: Pose,
    ) -> Option<EntityCommands<'a>> {
        let mut entity =
            animator.sprite(Art::new(Picture::at(grid, cell)?, 1.0), Color::WHITE, pose);
        entity.insert(HoldsStage);
        self.put(cell, entity.id());
        Some(entity)
    }
}

pub(super) fn at_rest(grid: &Grid, cell: Cell) -> Pose {
    Pose::at(
        center(cell),
        if grid.chained.contains(cell) { Layer::RaisedPiece } else { Layer::Piece },
    )
}

/// On a board that is in view, the pieces that differ pop in, which shows what an undo changed.
fn lay_out(
    _: On<BoardReplaced>,
    mut animator: Animator,
    mut pieces: ResMut<Pieces>,
    board: Option<Res<Board>>,
    arts: Query<&Art>,
    screen: Res<State<Screen>>,
) {
    for cell in Cells::ALL.iter() {
        let old = pieces.take(cell);
        let was = old.and_then(|old| arts.get(old).ok()).map(|art| art.picture);
        old.into_iter().for_each(|old| animator.commands.entity(old).despawn());
        let Some(grid) = board.as_ref().map(|board| board.grid()) else { continue };
        let pops = **screen == Screen::Play
            && !animator.is_calm()
            && was.is_some()
            && was != Picture::at(grid, cell);
        let size =
            |progress| Vec2::splat(0.4 + 0.6 * EaseFunction::BackOut.sample_clamped(progress));
        let pose = Pose { scale: if pops { size(0.0) } else { Vec2::ONE }, ..at_rest(grid, cell) };
        if let Some(mut piece) = pieces.spawn(&mut animator, grid, cell, pose).filter(|_| pops) {
            piece.insert(APPEAR.tween(move |pose, progress| pose.scale = size(progress)));
        }
    }
}

/// Shows what changes in place: a cracked stone, a broken chain, a recoloured gem.
fn follow_grid(board: Res<Board>, pieces: Res<Pieces>, mut arts: Query<&mut Art>) {
    for cell in Cells::ALL.iter() {
        let art = pieces.get(cell).and_then(|entity| arts.get_mut(entity).ok());
        if let (Some(mut art), Some(picture)) = (art, Picture::at(board.grid(), cell)) {
            art.set_if_neq(Art::new(picture, 1.0));
        }
    }
}

fn emphasize_selection(
    selection: Res<Selection>,
    pieces: Res<Pieces>,
    mut poses: Query<(Entity, &mut Pose)>,
) {
    let selected = selection.cell().and_then(|cell| pieces.get(cell));
    for (entity, pose) in &mut poses {
        let emphasis = if selected == Some(entity) { SELECTED_SCALE } else { 1.0 };
        pose.map_unchanged(|pose| &mut pose.emphasis).set_if_neq(emphasis);
    }
}

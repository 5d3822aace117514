//! One entity for each piece, for as long as the piece lives.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::animator::{Animator, Layer, flat, resize};
use crate::app::art::{Art, Picture};
use crate::app::layout::{Layout, center};
use crate::app::session::GameOpened;
use crate::app::stages::{Board, BoardReplaced, HoldsStage};
use crate::app::state::{FrameSystems, Screen};
use crate::app::tweens::{PlayTween, Timing, Tweens};
use crate::rules::{Cell, Cells, Grid, Hop, SIDE};

const APPEAR: Timing = Timing::now(0.16);
const APPEARS_FROM: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Pieces([None; Cell::COUNT]))
        .add_observer(lay_out)
        .add_observer(deal_in)
        .add_systems(
            Update,
            (follow_grid.run_if(resource_exists_and_changed::<Board>), crop_entering_pieces)
                .in_set(FrameSystems::View),
        );
}

/// The entity that shows each cell's piece.
#[derive(Resource)]
pub(super) struct Pieces([Option<Entity>; Cell::COUNT]);

/// A new piece is hidden above the top edge of the cell whose middle is at this `y`.
#[derive(Component)]
pub(super) struct EntersAt(pub f32);

impl Pieces {
    pub fn get(&self, cell: Cell) -> Option<Entity> {
        self.0[cell.index()]
    }

    pub fn take(&mut self, cell: Cell) -> Option<Entity> {
        self.0[cell.index()].take()
    }

    /// Files the entities of `hops` under their new cells, all at once, and returns them.
    pub fn relocate(&mut self, hops: &[Hop]) -> Vec<(Hop, Entity)> {
        let moved =
            Vec::from_iter(hops.iter().filter_map(|&hop| Some((hop, self.take(hop.from)?))));
        moved.iter().for_each(|&(hop, entity)| self.0[hop.to.index()] = Some(entity));
        moved
    }

    /// Spawns the piece that `grid` has in `cell`.
    pub fn spawn<'a>(
        &mut self,
        animator: &'a mut Animator,
        grid: &Grid,
        cell: Cell,
    ) -> Option<EntityCommands<'a>> {
        let art = Art::new(Picture::at(grid, cell)?, 1.0);
        let mut piece = animator.sprite(art, Color::WHITE, Layer::Piece.transform(center(cell)));
        self.0[cell.index()] = Some(piece.insert(HoldsStage).id());
        Some(piece)
    }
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
    let animates = screen.shows_board() && !animator.reduced_motion();
    for cell in Cells::ALL.iter() {
        let old = pieces.take(cell);
        let was = old.and_then(|old| arts.get(old).ok()).map(|art| art.picture);
        old.into_iter().for_each(|old| animator.commands.entity(old).despawn());
        let Some(grid) = board.as_ref().map(|board| board.grid()) else { continue };
        let pops = animates && was.is_some() && was != Picture::at(grid, cell);
        if let Some(mut piece) = pieces.spawn(&mut animator, grid, cell).filter(|_| pops) {
            piece
                .insert(Layer::Piece.transform(center(cell)).with_scale(flat(APPEARS_FROM)))
                .play(APPEAR.tween(EaseFunction::BackOut, resize(APPEARS_FROM, 1.0)));
        }
    }
}

/// A new level's gems spring up in a wave, from the bottom. They are in their cells all along, and
/// can be played at once.
fn deal_in(_: On<GameOpened>, mut animator: Animator, pieces: Res<Pieces>, board: Res<Board>) {
    const SECONDS_PER_CELL: f32 = 0.022;
    if board.goals().next().is_none() || board.tally().moves > 0 || animator.reduced_motion() {
        return;
    }
    for (cell, entity) in Cells::ALL.iter().filter_map(|it| Some((it, pieces.get(it)?))) {
        let delay = SECONDS_PER_CELL * f32::from(SIDE - cell.row() + cell.column());
        (animator.commands.entity(entity).despawn_related::<Tweens>())
            .insert(Layer::Piece.transform(center(cell)).with_scale(flat(0.0)))
            .play(Timing { delay, ..APPEAR }.tween(EaseFunction::BackOut, resize(0.0, 1.0)));
    }
}

/// Shows what changes in place: a cracked stone, a broken shackle, a recoloured gem.
fn follow_grid(board: Res<Board>, pieces: Res<Pieces>, mut arts: Query<&mut Art>) {
    for cell in Cells::ALL.iter() {
        let art = pieces.get(cell).and_then(|entity| arts.get_mut(entity).ok());
        if let (Some(mut art), Some(picture)) = (art, Picture::at(board.grid(), cell)) {
            art.set_if_neq(Art::new(picture, 1.0));
        }
    }
}

/// Cropping a sprite clips it at the board's edge without a second camera.
fn crop_entering_pieces(
    mut commands: Commands,
    mut entering: Query<(Entity, &EntersAt, &Transform, &mut Sprite, &mut Anchor, Has<Tweens>)>,
    layout: Res<Layout>,
) {
    let pixels = layout.cell as f32;
    for (entity, enters_at, transform, mut sprite, mut anchor, is_falling) in &mut entering {
        // One that has landed is whole, though the pointer may have lifted it already.
        let above = if is_falling { transform.translation.y - enters_at.0 } else { 0.0 };
        let hidden = above.clamp(0.0, 1.0);
        let shown = 1.0 - hidden;
        sprite.rect = (hidden > 0.0).then(|| Rect::new(0.0, hidden * pixels, pixels, pixels));
        sprite.custom_size = Some(Vec2::new(1.0, shown));
        anchor.0.y = hidden / shown.max(f32::EPSILON) / 2.0;
        if hidden == 0.0 {
            commands.entity(entity).remove::<EntersAt>();
        }
    }
}

//! Moss creeps over its cell, and is torn off in a burst of leaves.

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::{Fixture, standing_at};
use crate::app::art::{Art, Blocker, Picture};
use crate::app::choreography::Step;
use crate::app::layout::center;
use crate::app::particles::leaves;
use crate::app::stages::HoldsStage;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::app::view::animator::{Animator, fade, flat, resize};
use crate::app::view::damage::FADE_SECONDS;
use crate::rules::{Cell, Cells, Grid};

#[derive(Component)]
pub(super) struct MossAt(Cell);

pub(super) fn spawn<'a>(animator: &'a mut Animator, grid: &Grid, cell: Cell) -> EntityCommands<'a> {
    let art = Art::new(Picture::Blocker(Blocker::moss_at(cell)), Blocker::moss_size(grid, cell));
    let mut moss = animator.sprite(art, Color::WHITE, standing_at(center(cell)));
    moss.insert((MossAt(cell), Fixture, HoldsStage));
    moss
}

/// The moss beside `cell` that reaches for it.
pub(super) fn creeps_from(grid: &Grid, cell: Cell) -> Option<Cell> {
    (Cells::of(cell).with_neighbors() & grid.moss).last()
}

/// It comes `from` a neighbour, or else springs up where it is.
pub(super) fn grow(
    animator: &mut Animator,
    grid: &Grid,
    cell: Cell,
    from: Option<Cell>,
    timing: Timing,
) {
    let (home, moves) = (standing_at(center(cell)), !animator.reduced_motion());
    let edge = standing_at(center(cell).midpoint(center(from.unwrap_or(cell))));
    let mut moss = spawn(animator, grid, cell);
    moss.insert(home.with_scale(flat(0.0)));
    if moves {
        let creep = TransformPositionLens { start: edge.translation, end: home.translation };
        moss.play(timing.tween(EaseFunction::QuadraticOut, creep))
            .play(timing.tween(EaseFunction::BackOut, resize(0.2, 1.0)));
    } else {
        moss.play(timing.tween(EaseFunction::Linear, resize(1.0, 1.0)))
            .play(timing.tween(EaseFunction::Linear, fade(Color::WHITE, 0.0, 1.0)));
    }
    animator.scatter(leaves(center(cell), 3, timing.delay + 0.1));
}

pub(super) fn mow(step: On<Step>, mut animator: Animator, all: Query<(Entity, &MossAt)>) {
    const MOST_LEAVES: u32 = 60;
    let (mown, swell) = (step.damage.mown, resize(1.0, 1.0 + 0.3 * animator.flourish()));
    for (entity, &MossAt(cell)) in all.iter().filter(|(_, at)| mown.contains(at.0)) {
        let going = Timing::after(step.breaks_at(cell), FADE_SECONDS).in_chain(step.chain());
        (animator.commands.entity(entity).remove::<MossAt>().insert(DespawnAfterTweens))
            .play(going.tween(EaseFunction::QuadraticOut, swell))
            .play(going.tween(EaseFunction::QuadraticOut, fade(Color::WHITE, 1.0, 0.0)));
        let count = (MOST_LEAVES / mown.len()).clamp(1, 9);
        animator.scatter(leaves(center(cell), count as usize, going.delay));
    }
}

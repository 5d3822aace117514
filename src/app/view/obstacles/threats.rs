//! Marks on the gems that the moss and the guardian take next.

use bevy::prelude::*;

use super::{Breathes, moss};
use crate::app::art::{Art, Blocker, Picture, Shape, palette};
use crate::app::layout::center;
use crate::app::stages::{Board, Stage};
use crate::app::state::FrameSystems;
use crate::app::tweens::{PlayTween, Timing};
use crate::app::view::animator::{Animator, Layer, fade};
use crate::rules::{Cell, Direction};

const APPEAR: Timing = Timing::now(0.25);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_threats.in_set(FrameSystems::View));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Mark {
    blocker: Blocker,
    cell: Cell,
    way: Direction,
}

fn follow_threats(
    mut animator: Animator,
    board: Option<Res<Board>>,
    stage: Res<State<Stage>>,
    marks: Query<(Entity, &Mark)>,
) {
    // The last threats are being carried out, and the next would be mistaken for them.
    let board = board.filter(|_| **stage != Stage::Act);
    let mut due = board.map(|board| marks_on(&board)).unwrap_or_default();
    for (entity, mark) in &marks {
        match due.iter().position(|it| it == mark) {
            Some(place) => _ = due.swap_remove(place),
            None => animator.commands.entity(entity).despawn(),
        }
    }
    for mark in due {
        let turned = Quat::from_rotation_z(mark.way.angle());
        let place = Layer::Shine.transform(center(mark.cell)).with_rotation(turned);
        // A frame sets a sprout off from a green gem.
        let frame = Sprite { color: palette::LEAF, custom_size: Some(Vec2::ONE), ..default() };
        let frame = (
            Art::new(Picture::Shape(Shape::Cursor), 1.0),
            frame,
            Transform::from_xyz(0.0, 0.0, -0.1),
        );
        animator
            .sprite(Art::new(Picture::Blocker(mark.blocker), 1.0), Color::NONE, place)
            .insert((mark, Breathes { swell: 0.1, seconds: 1.1 }))
            .insert_if(children![frame], || mark.blocker == Blocker::Sprout)
            .play(APPEAR.tween(EaseFunction::QuadraticOut, fade(Color::WHITE, 0.0, 1.0)));
    }
}

fn marks_on(board: &Board) -> Vec<Mark> {
    let threats = board.threats();
    let sprout = |cell| {
        let way =
            moss::creeps_from(board.grid(), cell).and_then(|from| Direction::between(from, cell));
        Mark { blocker: Blocker::Sprout, cell, way: way.unwrap_or(Direction::Right) }
    };
    let target = |cell| Mark { blocker: Blocker::Target, cell, way: Direction::Right };
    threats.sprout.iter().map(sprout).chain(threats.targets.iter().map(target)).collect()
}

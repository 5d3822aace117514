//! A fuse rides on its gem's entity, counts down, and goes out in a puff or off with a bang.

use bevy::prelude::*;

use super::Breathes;
use crate::app::animation::Animation;
use crate::app::art::{Art, Blocker, Ink, Picture, Shape, palette};
use crate::app::choreography::Step;
use crate::app::layout::center;
use crate::app::particles::{shards, sparks};
use crate::app::stages::{Acted, Board, HoldsStage};
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::{PlayTween, Skippable, Timing};
use crate::app::view::animator::{Animator, Layer, resize};
use crate::app::view::callouts::words;
use crate::app::view::lights::light_frame;
use crate::app::view::pieces::Pieces;
use crate::rules::{Cell, Fuse};

const TICK: Timing = Timing::now(0.3);
const BANG: Timing = Timing::now(0.9);
/// In cells.
const ONE_DIGIT: f32 = 0.42;
const TWO_DIGITS: f32 = 0.31;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(snuff).add_observer(burn).add_systems(
        Update,
        follow_grid.in_set(FrameSystems::View).run_if(resource_exists_and_changed::<Board>),
    );
}

/// On a gem whose children show a fuse with so many moves left.
#[derive(Component)]
pub(in crate::app::view) struct ShownFuse(pub u8);

fn follow_grid(
    mut animator: Animator,
    board: Res<Board>,
    pieces: Res<Pieces>,
    shown: Query<&ShownFuse>,
) {
    let jump = resize(1.0 + 0.7 * animator.flourish(), 1.0);
    for Fuse { cell, left } in board.grid().fuses.iter() {
        let Some(gem) = pieces.get(cell) else { continue };
        if shown.get(gem).is_ok_and(|shown| shown.0 == left) {
            continue;
        }
        let sprite = |picture, side: f32, color, place: Vec2, depth| {
            let sprite = Sprite { color, custom_size: Some(Vec2::splat(side)), ..default() };
            (Art::new(picture, side), sprite, Transform::from_translation(place.extend(depth)))
        };
        let count = words(
            Phrase::number(left),
            Ink::Silver,
            if left < 10 { ONE_DIGIT } else { TWO_DIGITS },
        );
        let place = Transform::from_translation(Blocker::FUSE_PLATE.extend(0.3));
        let (side, seconds) = if left <= Fuse::URGENT { (0.7, 0.3) } else { (0.42, 0.6) };
        let spark =
            sprite(Picture::Shape(Shape::Flare), side, palette::SUNLIGHT, Blocker::FUSE_TIP, 0.2);
        let is_calm = animator.is_calm();
        let mut gem = animator.commands.entity(gem);
        gem.despawn_children().insert(ShownFuse(left)).with_children(|gem| {
            gem.spawn(sprite(
                Picture::Blocker(Blocker::fuse(left)),
                1.0,
                Color::WHITE,
                Vec2::ZERO,
                0.1,
            ));
            gem.spawn((count, Sprite::default(), place))
                .play(TICK.tween(EaseFunction::BackOut, jump));
            if !is_calm {
                gem.spawn((spark, Breathes { swell: 0.6, seconds }));
            }
        });
    }
}

fn snuff(step: On<Step>, mut animator: Animator) {
    for cell in step.damage.defused.iter() {
        let puff = Animation::new(center(cell), Timing::after(step.breaks_at(cell), 0.7));
        let smoke = puff.drifting(Vec2::Y * 0.9).growing(0.7, 1.7, EaseFunction::CubicOut);
        animator.effect(Shape::Smoke, Layer::Effect, smoke.spinning(0.8));
        let ring = puff.tinted(palette::CURSOR).growing(0.8, 2.4, EaseFunction::CubicOut);
        animator.effect(Shape::Shockwave, Layer::Effect, ring);
    }
}

fn burn(acted: On<Acted>, mut animator: Animator, board: Res<Board>) {
    for fuse in board.grid().fuses.iter().filter(|fuse| (1..=Fuse::URGENT).contains(&fuse.left)) {
        let alarm =
            Animation::new(center(fuse.cell), Timing::now(0.6)).tinted(palette::GAUGE_URGENT);
        animator.effect(
            Shape::Shockwave,
            Layer::Effect,
            alarm.growing(0.8, 2.6, EaseFunction::CubicOut),
        );
    }
    for cell in acted.lit.iter() {
        animator.scatter(sparks(center(cell), palette::EMBER, 10, 1.1, Timing::now(0.5)));
    }
    acted.blown.iter().for_each(|cell| blow(&mut animator, cell));
    if !acted.blown.is_empty() {
        light_frame(&mut animator, &board, palette::GAUGE_URGENT, BANG);
        animator.shake(0.22, 0.0);
    }
}

fn blow(animator: &mut Animator, cell: Cell) {
    let (place, brightness) = (center(cell), animator.brightness(0.0));
    let bang = Animation::new(place, BANG);
    // The mark shows which fuse it was, in calm too, and the loss waits for it.
    let mark = bang.sized(Vec2::splat(1.4)).fading(0.0, 0.2);
    animator
        .show(Picture::Blocker(Blocker::Target), Layer::Overlay, mark)
        .insert((HoldsStage, Skippable));
    let fire = bang.with_opacity(brightness).growing(1.0, 5.0, EaseFunction::QuinticOut);
    animator.effect(Shape::Fireball, Layer::Effect, fire.fading(0.0, 0.7));
    let wave = bang.tinted(palette::EMBER).growing(1.0, 11.0, EaseFunction::CubicOut);
    animator.effect(Shape::Shockwave, Layer::Effect, wave);
    animator.scatter(sparks(place, palette::EMBER, 16, 3.4, BANG));
    animator.scatter(shards(place, palette::BRASS, 8, Vec2::Y, 0.0));
}

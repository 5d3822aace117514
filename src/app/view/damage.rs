//! What a clear does around the pieces that it takes: shards fly, blockers wear down, and the gems
//! beside a blast are dimmed and jolted.

use bevy::prelude::*;
use bevy_tweening::Sequence;
use bevy_tweening::lens::{SpriteColorLens, TransformPositionLens};

use super::animator::{Animator, Layer, fade};
use super::pieces::Pieces;
use crate::app::animation::Animation;
use crate::app::art::{Art, Picture, palette};
use crate::app::choreography::{Shot, Step};
use crate::app::layout::center;
use crate::app::particles::shards;
use crate::app::stages::HoldsStage;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::rules::{BlastShape, Cell, Cells, Pairing, Piece};

/// How long a piece takes to go, once it has been hit.
pub(super) const FADE_SECONDS: f32 = 0.18;
/// Shards are shared out, so that a whole board's clear is as quick to draw as a small one's.
const SHARDS_PER_STEP: u32 = 130;
const MOST_SHARDS_PER_CELL: u32 = 6;

/// What is left of a gem's light beside a combination, and while two prisms draw it in.
const DIMMED: Color = Color::srgb(0.6, 0.57, 0.7);
const DRAINED: Color = Color::srgb(0.42, 0.38, 0.55);
const ICE: Color = Color::srgb(0.78, 0.93, 1.0);
const RUBBLE: Color = Color::srgb(0.62, 0.6, 0.62);

pub(super) fn shatter(animator: &mut Animator, step: &Step, cell: Cell) {
    let Some(piece) = step.before.piece(cell).filter(|_| !animator.is_calm()) else { return };
    let (place, at) = (center(cell), step.breaks_at(cell));
    let glare = Animation::new(place, Timing::after(at, 0.13))
        .tinted(tint_of(piece).mix(&Color::WHITE, 0.9))
        .growing(1.08, 0.3, EaseFunction::QuadraticIn)
        .fading(0.0, 0.15);
    animator.show(Picture::Glare(piece), Layer::Shine, glare);
    let hit_by =
        step.shots.iter().find(|it| it.blast.area.contains(cell) && !step.matched.contains(cell));
    let push = hit_by.map_or(Vec2::ZERO, |shot| (place - shot.source()).normalize_or_zero());
    let count = (SHARDS_PER_STEP / step.damage.cleared.len()).min(MOST_SHARDS_PER_CELL);
    animator.scatter(shards(place, tint_of(piece).lighter(0.08), count as usize, push, at + 0.03));
}

/// The grid has already lost its frost, shackles and stone. Their old pictures stay on top until
/// the blast is there.
pub(super) fn wear_down(animator: &mut Animator, step: &Step) {
    let (grid, damage) = (step.before.grid(), step.damage);
    let frost =
        |cell| (cell, Some(Picture::Frost { layers: grid.frost_layers(cell) }), Layer::Frost, ICE);
    let shackle = |cell| (cell, Some(Picture::Shackle), Layer::Shine, RUBBLE);
    let stone = |cell| (cell, grid.piece(cell).map(Picture::Piece), Layer::Shine, RUBBLE);
    let worn = (damage.thawed.iter().map(frost).chain(damage.unshackled.iter().map(shackle)))
        .chain((damage.struck_stones - damage.cleared).iter().map(stone));
    for (cell, picture, layer, tint) in worn {
        let (Some(picture), at) = (picture, step.breaks_at(cell)) else { continue };
        let going = Timing::after(at, FADE_SECONDS / 2.0).in_chain(step.chain());
        let on_top = Transform::from_translation(layer.at(center(cell)) + Vec3::Z / 2.0);
        animator
            .sprite(Art::new(picture, 1.0), Color::WHITE, on_top)
            .insert((DespawnAfterTweens, HoldsStage))
            .play(going.tween(EaseFunction::Linear, fade(Color::WHITE, 1.0, 0.0)));
        animator.scatter(shards(center(cell), tint, 4, Vec2::ZERO, at));
    }
}

/// While a combination plays, the gems that only look on are dim, so that its light stands out.
pub(super) fn dim_onlookers(animator: &mut Animator, step: &Step, pieces: &Pieces) {
    let Some(dimming) = Dimming::of(animator, step) else { return };
    let waking = Timing::after(step.last_break() - dimming.timing.end(), FADE_SECONDS)
        .in_chain(step.chain());
    for entity in (!step.damage.cleared).iter().filter_map(|cell| pieces.get(cell)) {
        let lens = SpriteColorLens { start: dimming.shade, end: Color::WHITE };
        let tween = dimming.tween().then(waking.tween(EaseFunction::Linear, lens));
        animator.commands.entity(entity).play(tween);
    }
}

/// How a gem loses its light as a combination winds up.
pub(super) struct Dimming {
    timing: Timing,
    shade: Color,
}

impl Dimming {
    pub fn of(animator: &Animator, step: &Step) -> Option<Self> {
        let (pair, opening) = step.combination.zip(step.shots.first())?;
        let shade = if pair.pairing == Pairing::TwoPrisms { DRAINED } else { DIMMED };
        (!animator.is_calm()).then(|| Self { timing: Timing::now(opening.fires_at() * 0.7), shade })
    }

    pub fn tween(&self) -> Sequence {
        let lens = SpriteColorLens { start: Color::WHITE, end: self.shade };
        self.timing.tween(EaseFunction::QuadraticOut, lens)
    }
}

/// The gems just outside a blast are pushed back, and spring into place before the rest have faded.
pub(super) fn jolt_neighbors(animator: &mut Animator, step: &Step, pieces: &Pieces) {
    const JOLT: f32 = 0.16;
    if let Some(opening) = step
        .shots
        .first()
        .filter(|_| step.combination.is_some_and(|it| it.pairing == Pairing::TwoBombs))
    {
        return heave(animator, step, pieces, opening);
    }
    let mut unjolted = !step.damage.cleared - step.before.grid().shackled;
    for shot in step.shots.iter().filter(|it| !matches!(it.blast.shape, BlastShape::Color(_))) {
        for cell in (shot.blast.area.with_neighbors() & unjolted).iter() {
            unjolted -= Cells::of(cell);
            let beside = (Cells::of(cell).with_neighbors() & shot.blast.area).first();
            let Some((entity, hit)) = pieces.get(cell).zip(beside) else { continue };
            let start = Layer::Piece.at(center(cell));
            let push = (center(cell) - center(hit)).extend(0.0) * JOLT * animator.flourish();
            let timing = Timing::after(step.breaks_at(hit), FADE_SECONDS).in_chain(step.chain());
            let lens = TransformPositionLens { start, end: start + push };
            animator.commands.entity(entity).play(timing.there_and_back(
                1,
                EaseFunction::QuadraticOut,
                lens,
            ));
        }
    }
}

/// Two bombs lift all the gems that they leave, in a wave.
fn heave(animator: &mut Animator, step: &Step, pieces: &Pieces, shot: &Shot) {
    const HEAVE: f32 = 0.42;
    for cell in (!step.damage.cleared - step.before.grid().shackled).iter() {
        let Some(entity) = pieces.get(cell) else { continue };
        let (start, way) = (Layer::Piece.at(center(cell)), center(cell) - shot.source());
        let lift = (Vec2::Y + way.normalize_or_zero() / 2.0) * HEAVE * animator.flourish();
        let lens = TransformPositionLens { start, end: start + lift.extend(0.0) };
        let timing = Timing::after(shot.reaches(cell), 0.24).in_chain(step.chain());
        animator.commands.entity(entity).play(timing.there_and_back(
            1,
            EaseFunction::QuadraticOut,
            lens,
        ));
    }
}

pub(super) fn tint_of(piece: Piece) -> Color {
    match piece {
        Piece::Gem(color) | Piece::Special(color, _) => color.light(),
        Piece::Stone { .. } => RUBBLE,
        Piece::Key => palette::GOLD,
        Piece::Prism => Color::WHITE,
    }
}

//! A step's clear: gems fade as the blasts reach them, and new specials gather from their runs.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;

use super::animator::{Animator, Layer, center, fade, resize};
use super::blasts::{self, Arrivals};
use super::particles::{burst, glow};
use super::pieces::Pieces;
use crate::app::art::{Art, Picture, Shape};
use crate::app::stages::{Board, Cleared};
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::rules::{BlastShape, Cell, Cells, Piece, Special};

const FADE_SECONDS: f32 = 0.18;
/// The size to which a cleared gem shrinks.
const COLLAPSED: f32 = 0.1;
/// How far a delivered key sinks as it fades, in cells.
const KEY_EXIT: Vec2 = Vec2::new(0.0, -0.7);
const GATHER: Timing = Timing::now(FADE_SECONDS);
const SPECIAL_APPEARS: Timing = Timing { delay: 0.09, length: 0.15 };
/// Bright light comes at most three times a second, however fast a cascade runs.
const TIME_BETWEEN_FLASHES: Duration = Duration::from_millis(334);
/// Shards are shared out, so that a whole board's clear is as quick to draw as a small one's.
const SHARDS_PER_STEP: u32 = 96;
const MOST_SHARDS_PER_CELL: u32 = 6;

const ICE: Color = Color::srgb(0.78, 0.93, 1.0);
const RUBBLE: Color = Color::srgb(0.62, 0.6, 0.62);
const GOLD: Color = Color::srgb(1.0, 0.84, 0.37);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear);
}

fn clear(
    cleared: On<Cleared>,
    mut animator: Animator,
    mut pieces: ResMut<Pieces>,
    mut arts: Query<&mut Art>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut next_flash: Local<Duration>,
) {
    let flashes = time.elapsed() >= *next_flash && !animator.reduced_motion();
    if flashes {
        *next_flash = time.elapsed() + TIME_BETWEEN_FLASHES;
    }
    let (damage, chain) = (cleared.damage, board.chain());
    let arrivals = Arrivals::of(&cleared);
    let when = |cell, length| Timing { delay: arrivals.at(cell), length }.in_chain(chain);
    let before: Vec<_> =
        Cells::ALL.iter().map(|cell| arts.get(pieces.get(cell)?).ok()?.picture.piece()).collect();
    let color = |cell: Cell| before[cell.index()].and_then(Piece::color);

    for blast in &cleared.blasts {
        let tint = tint_of(before[blast.origin.index()]);
        blasts::show(&mut animator, blast, tint, when(blast.origin, 0.0).delay, chain, flashes);
        // A gem that a prism or the finale armed is shown as what it became.
        let armed = color(blast.origin).zip(special_behind(blast.shape));
        if let (Some((color, special)), Some(Ok(mut art))) =
            (armed, pieces.get(blast.origin).map(|it| arts.get_mut(it)))
        {
            art.picture = Picture::Piece(Piece::Special(color, special));
        }
    }

    let shards = (SHARDS_PER_STEP / damage.cleared.len().max(1)).min(MOST_SHARDS_PER_CELL);
    for cell in damage.cleared.iter() {
        let Some(entity) = pieces.take(cell) else { continue };
        let gathers_at = (cleared.made.iter())
            .filter(|&made| cleared.matched.contains(cell) && color(made) == color(cell))
            .min_by_key(|&made| center(made).distance_squared(center(cell)) as u32)
            .filter(|&made| made.row() == cell.row() || made.column() == cell.column());
        let (from, reduced_motion) = (center(cell), animator.reduced_motion());
        let toward =
            |to| TransformPositionLens { start: Layer::Piece.at(from), end: Layer::Piece.at(to) };
        let timing = gathers_at.map_or(when(cell, FADE_SECONDS), |_| GATHER.in_chain(chain));
        let mut piece = animator.commands.entity(entity);
        match gathers_at {
            _ if reduced_motion => {}
            Some(made) => {
                piece.play(timing.tween(EaseFunction::QuadraticIn, toward(center(made))));
            }
            None if damage.delivered.contains(cell) => {
                piece.play(timing.tween(EaseFunction::QuadraticIn, toward(from + KEY_EXIT)));
            }
            // This easing swells the gem a little before it collapses.
            None => _ = piece.play(timing.tween(EaseFunction::BackIn, resize(1.0, COLLAPSED))),
        }
        piece
            .insert(DespawnAfterTweens)
            .play(timing.tween(EaseFunction::QuadraticIn, fade(Color::WHITE, 1.0, 0.0)));
        if gathers_at.is_none() {
            let tint = tint_of(before[cell.index()]);
            burst(&mut animator, from, tint, shards, when(cell, 0.0).delay);
            if flashes && shards > 2 {
                glow(&mut animator, from, tint, when(cell, 0.3));
            }
        }
    }

    let chipped = [
        (damage.thawed, ICE),
        (damage.unshackled, RUBBLE),
        (damage.struck_stones - damage.cleared, RUBBLE),
    ];
    for (cells, tint) in chipped {
        cells.iter().for_each(|cell| {
            burst(&mut animator, center(cell), tint, shards.min(4), when(cell, 0.0).delay)
        });
    }
    for cell in cleared.made.iter() {
        make_special(&mut animator, &mut pieces, &board, cell, SPECIAL_APPEARS.in_chain(chain));
    }
}

fn make_special(
    animator: &mut Animator,
    pieces: &mut Pieces,
    board: &Board,
    cell: Cell,
    timing: Timing,
) {
    let reduced_motion = animator.reduced_motion();
    let Some(mut special) = pieces.spawn(animator, board.grid(), cell) else { return };
    let unseen = Sprite { color: Color::NONE, custom_size: Some(Vec2::ONE), ..default() };
    special
        .insert((unseen, Layer::RaisedPiece.transform(center(cell))))
        .play(timing.tween(EaseFunction::QuinticOut, fade(Color::WHITE, 0.0, 1.0)));
    if reduced_motion {
        return;
    }
    special.play(timing.tween(EaseFunction::QuadraticOut, resize(1.45, 1.0)));
    let (tint, closing) = (tint_of(board.piece(cell)), Timing::now(timing.delay + timing.length));
    animator
        .effect(Shape::Ring, tint, center(cell))
        .play(closing.tween(EaseFunction::Linear, resize(0.9, 0.3)))
        .play(closing.there_and_back(1, EaseFunction::QuadraticOut, fade(tint, 0.0, 0.8)));
}

fn special_behind(shape: BlastShape) -> Option<Special> {
    match shape {
        BlastShape::Row => Some(Special::RowBlaster),
        BlastShape::Column => Some(Special::ColumnBlaster),
        BlastShape::Square { .. } => Some(Special::Bomb),
        BlastShape::Cross { .. } | BlastShape::Color(_) | BlastShape::Board => None,
    }
}

fn tint_of(piece: Option<Piece>) -> Color {
    match piece {
        Some(Piece::Gem(color) | Piece::Special(color, _)) => color.tint().lighter(0.08).into(),
        Some(Piece::Stone { .. }) => RUBBLE,
        Some(Piece::Key) => GOLD,
        Some(Piece::Prism) | None => Color::WHITE,
    }
}

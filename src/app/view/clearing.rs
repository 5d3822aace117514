//! A step's clear: gems fade as the blasts reach them, and new specials gather from their runs.

use std::time::Duration;

use bevy::prelude::*;

use super::blasts::{self, Arrivals};
use super::particles::{burst, glow};
use super::pieces::{Pieces, at_rest};
use super::pose::{Animator, Fleeting, Layer, Pose, Timing, center};
use super::{Art, Picture, Shape};
use crate::app::stages::{Board, Cleared};
use crate::rules::{BlastShape, Cell, Cells, Piece, Special};

const FADE_SECONDS: f32 = 0.18;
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
    let flashes = time.elapsed() >= *next_flash && !animator.is_calm();
    if flashes {
        *next_flash = time.elapsed() + TIME_BETWEEN_FLASHES;
    }
    let (damage, chain) = (cleared.damage, cleared.chain);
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
        let (from, calm) = (center(cell), animator.is_calm());
        let tween = match gathers_at.filter(|_| !calm) {
            Some(made) => GATHER.in_chain(chain).tween(move |pose, progress| {
                pose.position = from.lerp(center(made), progress * progress);
                pose.alpha = 1.0 - progress.powi(3);
            }),
            None if damage.delivered.contains(cell) => {
                when(cell, FADE_SECONDS).tween(move |pose, progress| {
                    pose.position.y = from.y + 0.7 * progress * progress;
                    pose.alpha = 1.0 - progress * progress;
                })
            }
            None => when(cell, FADE_SECONDS).tween(move |pose, progress| {
                // It swells a little before it collapses.
                pose.scale = Vec2::splat(if calm {
                    1.0
                } else {
                    1.0 + 1.1 * progress - 1.8 * progress * progress
                });
                pose.alpha = 1.0 - progress * progress;
            }),
        };
        animator.commands.entity(entity).insert((Fleeting, tween));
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
        (damage.unchained, RUBBLE),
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
    let calm = animator.is_calm();
    let pose = Pose { alpha: 0.0, layer: Layer::RaisedPiece, ..at_rest(board.grid(), cell) };
    if let Some(mut special) = pieces.spawn(animator, board.grid(), cell, pose) {
        special.insert(timing.tween(move |pose, progress| {
            pose.alpha = (progress * 3.0).min(1.0);
            pose.scale =
                Vec2::splat(if calm { 1.0 } else { 1.0 + 0.45 * (1.0 - progress).powi(2) });
            pose.layer = if progress < 1.0 { Layer::RaisedPiece } else { Layer::Piece };
        }));
    }
    if !calm {
        let closing = Timing::now(timing.delay + timing.length);
        animator.effect(
            Shape::Ring,
            tint_of(board.piece(cell)),
            center(cell),
            closing,
            |pose, progress| {
                pose.scale = Vec2::splat(0.9 - 0.6 * progress);
                pose.alpha = 3.2 * progress * (1.0 - progress);
            },
        );
    }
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

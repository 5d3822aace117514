//! An Ascent on the board: a floor is cleared, the next is laid out, and the phoenix rises.

use bevy::prelude::*;

use super::animator::{Animator, Layer, flat, resize};
use super::announcements::{announce, celebrate};
use super::callouts::ShownPraise;
use super::lights::{light_frame, ripple};
use super::pieces::Pieces;
use crate::app::animation::Animation;
use crate::app::art::{Ink, Picture, palette};
use crate::app::layout::{MIDDLE, center};
use crate::app::particles::sparks;
use crate::app::session::{FloorCleared, GameOpened};
use crate::app::stages::{Board, Climbed, HoldsStage, MatchesFound};
use crate::app::text::Phrase;
use crate::app::tweens::{PlayTween, Skippable, Timing};
use crate::rules::{Cells, Charm, Game};

/// The wait lets the move's points be seen.
const CLEARED: Timing = Timing::after(0.15, 1.0);
const ARRIVING: Timing = Timing::after(0.2, 0.3);
const BEGUN: Timing = Timing::now(1.2);
const RISEN: Timing = Timing::now(1.7);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cleared).add_observer(climbed).add_observer(phoenix).add_observer(
        |_: On<GameOpened>, mut animator: Animator, board: Res<Board>| {
            if board.tally().moves == 0 {
                introduce(&mut animator, &board, BEGUN);
            }
        },
    );
}

fn cleared(
    floor: On<FloorCleared>,
    mut animator: Animator,
    board: Res<Board>,
    praise: ShownPraise,
) {
    let headline = Phrase::new("floor-cleared").with("number", floor.0.to_string());
    let spare = board.moves_left().filter(|&moves| moves > 0);
    let detail = spare.map(|moves| Phrase::new("moves-carried").with("moves", moves));
    praise.remove(&mut animator);
    announce(&mut animator, headline, Ink::Gold, detail, CLEARED, (HoldsStage, Skippable));
    celebrate(&mut animator, CLEARED);
    ripple(&mut animator, &board);
    light_frame(&mut animator, &board, palette::GOLD, CLEARED);
}

/// What a twist or a charm has brought lands first, and then the floor is named.
fn climbed(climb: On<Climbed>, mut animator: Animator, board: Res<Board>, pieces: Res<Pieces>) {
    let (before, grid) = (&climb.0, board.grid());
    let changed: Cells =
        Cells::ALL.iter().filter(|&it| Picture::at(before, it) != Picture::at(grid, it)).collect();
    for cell in (changed | grid.frost).iter() {
        let glints = Timing::after(ARRIVING.delay, 0.5);
        animator.scatter(sparks(center(cell), palette::GOLD, 5, 0.9, glints));
    }
    let moves = !animator.reduced_motion();
    for (cell, entity) in
        changed.iter().filter(|_| moves).filter_map(|it| Some((it, pieces.get(it)?)))
    {
        (animator.commands.entity(entity))
            .insert(Layer::Piece.transform(center(cell)).with_scale(flat(0.0)))
            .play(ARRIVING.tween(EaseFunction::BackOut, resize(0.0, 1.0)));
    }
    let wait = if (changed | grid.frost).is_empty() { 0.0 } else { ARRIVING.end() };
    introduce(&mut animator, &board, Timing { delay: wait, ..BEGUN });
}

/// Play goes on under it.
fn introduce(animator: &mut Animator, game: &Game, timing: Timing) {
    let Some(run) = game.run() else { return };
    let floor = run.floor();
    let target = Phrase::new("floor-target").with("points", floor.target());
    let detail = match run.twist_on(floor) {
        Some(twist) => Phrase::new("floor-tasks")
            .with("task", Phrase::task(twist.goal()))
            .with("points", floor.target()),
        None => target,
    };
    announce(animator, Phrase::floor(floor), Ink::Gold, Some(detail), timing, Skippable);
}

fn phoenix(_: On<MatchesFound>, mut animator: Animator, board: Res<Board>, praise: ShownPraise) {
    if board.run().is_none_or(|run| !run.acted().has(Charm::Phoenix)) || board.chain() > 0 {
        return;
    }
    let detail = Phrase::new("moves-to-go").with("moves", board.moves_left().unwrap_or(0));
    praise.remove(&mut animator);
    let held = (HoldsStage, Skippable);
    announce(&mut animator, "phoenix-rises".into(), Ink::Flame, Some(detail), RISEN, held);
    celebrate(&mut animator, RISEN);
    let bird =
        Animation::new(MIDDLE + Vec2::Y * 2.2, RISEN).sized(Vec2::splat(2.4)).fading(0.1, 0.2);
    let bird = bird.drifting(Vec2::Y * 0.6 * animator.flourish());
    animator.show(Picture::Charm(Charm::Phoenix), Layer::Points, bird).insert(Skippable);
}

//! A won level's finale. Its volleys come faster and faster among fireworks, and it ends on a salvo
//! and the sum that it has added.

use bevy::prelude::*;
use bevy_tweening::lens::TransformPositionLens;
use rand::random_range;

use super::animator::{Animator, Layer, fade, resize};
use super::announcements::{announce, celebrate};
use super::callouts::{Praise, ShownPraise, words};
use super::exposure::{Exposure, light_world};
use super::lights::{light_frame, ripple};
use super::pieces::Pieces;
use crate::app::animation::Animation;
use crate::app::art::{Art, Ink, Picture, Ribbon, palette};
use crate::app::choreography::Step;
use crate::app::layout::{MIDDLE, center};
use crate::app::particles::{confetti_cannons, firework};
use crate::app::session::{LevelWon, Playback, is_looking_back};
use crate::app::stages::{Board, BoardReplaced, HoldsStage, Scored, Stage};
use crate::app::state::Screen;
use crate::app::text::Phrase;
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Skippable, Timing};
use crate::rules::{Cells, Mode, Supply};

const VICTORY: Timing = Timing::now(1.8);
const SALVO: Timing = Timing::now(1.25);
/// How fast the first volley plays, what each spare move adds to that, and the limit.
const FIRST_PACE: f32 = 1.1;
const PACE_PER_MOVE: f32 = 0.13;
const FASTEST_PACE: f32 = 2.8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(won)
        .add_observer(volley)
        .add_observer(keep_tally)
        .add_observer(|_: On<BoardReplaced>, mut commands: Commands| {
            commands.remove_resource::<Finale>()
        })
        .add_systems(OnEnter(Stage::Over), salvo);
}

/// Exists while a finale plays. To skip it is to replace the board, which ends it with no salvo.
#[derive(Resource)]
pub(super) struct Finale {
    score_before: u64,
    /// How many times faster than usual the board plays.
    pub pace: f32,
}

fn won(_: On<LevelWon>, mut animator: Animator, board: Res<Board>, praise: ShownPraise) {
    let spare = board.moves_left().filter(|&moves| moves > 0 && board.supply() == Supply::Streams);
    let detail = spare.map(|moves| Phrase::new("callout-finale").with("moves", moves));
    announce(
        &mut animator,
        if board.mode() == Mode::Puzzle { "puzzle-solved" } else { "callout-victory" }.into(),
        Ink::Gold,
        detail,
        VICTORY,
        (HoldsStage, Skippable),
    );
    praise.remove(&mut animator);
    celebrate(&mut animator, VICTORY);
    cheer(&mut animator, Ribbon::Rose, VICTORY);
    ripple(&mut animator, &board);
    light_frame(&mut animator, &board, palette::GOLD, VICTORY);
    animator.scatter(confetti_cannons(MIDDLE, 26));
    if board.has_finale() {
        animator.commands.insert_resource(Finale { score_before: board.score(), pace: 1.0 });
    }
}

/// A ribbon unfurls behind an announcement, and the traveller leaps up from behind it.
fn cheer(animator: &mut Animator, cloth: Ribbon, timing: Timing) {
    const RIBBON: Vec2 = Vec2::new(8.3, 1.66);
    const TRAVELLER: f32 = 3.4;
    let still = |rise: f32| Animation::new(MIDDLE + Vec2::Y * rise, timing).fading(0.05, 0.12);
    let (mut ribbon, mut traveller) = (still(0.16), still(2.45));
    if !animator.reduced_motion() {
        ribbon = ribbon
            .stretching(Vec2::new(0.3, 1.0), Vec2::ONE, EaseFunction::BackOut)
            .settling_in(0.3);
        traveller = still(0.8)
            .moving_by(Vec2::Y * 1.65, EaseFunction::BackOut)
            .growing(0.3, 1.0, EaseFunction::BackOut)
            .settling_in(0.45);
    }
    for (art, animation, depth) in [
        (Art::new(Picture::CheeringTraveller, TRAVELLER), traveller, 0.0),
        (Art { picture: Picture::Ribbon(cloth), size: RIBBON }, ribbon, 0.5),
    ] {
        let place = Transform::from_translation(Layer::Points.at(MIDDLE) + Vec3::Z * depth);
        animator.sprite(art, Color::WHITE, place).insert((animation, Skippable));
    }
}

fn volley(step: On<Step>, mut animator: Animator, mut finale: If<ResMut<Finale>>) {
    if step.before.finale_bonus().is_none() {
        return;
    }
    let spent = step.before.tally().finale_moves as f32;
    finale.pace = (FIRST_PACE + PACE_PER_MOVE * spent).min(FASTEST_PACE);
    animator.scatter(confetti_cannons(MIDDLE, 9));
    for shot in step.shots.iter().filter(|it| it.armed_at.is_some()) {
        animator.scatter(firework(shot.source(), shot.fires_at()));
    }
}

impl Finale {
    fn sum(&self, board: &Board) -> Phrase {
        Phrase::gain(board.score().saturating_sub(self.score_before))
    }
}

/// The finale's sum so far stands on a ribbon over the board, and grows with its pace.
fn keep_tally(
    _: On<Scored>,
    mut animator: Animator,
    board: Res<Board>,
    finale: If<Res<Finale>>,
    praise: ShownPraise,
) {
    if board.tally().is_in_finale() {
        praise.remove(&mut animator);
        let (place, timing) = (Praise::Top.place(), Timing::now(2.5));
        let plaque = Art { picture: Picture::Ribbon(Ribbon::Gold), size: Vec2::new(6.5, 1.3) };
        let still = Animation::new(place - Vec2::Y * 0.1, timing).fading(0.0, 0.1);
        let over_points = Transform::from_translation(Layer::Points.at(place) + Vec3::Z / 2.0);
        animator.sprite(plaque, Color::WHITE, over_points).insert((still, Praise::Top));
        let sum = words(finale.sum(&board), Ink::Gold, 0.7 + 0.06 * finale.pace);
        animator.write(sum, Layer::Lettering, place, 0.0, timing).insert(Praise::Top);
        light_frame(&mut animator, &board, palette::GOLD, Timing::now(1.8));
        // Ever more fireworks go up, on both sides of the board.
        for (index, side) in (0..finale.pace.ceil() as u8).zip([1.0, -1.0, 1.0]) {
            let place = MIDDLE + Vec2::new(side * random_range(3.2..5.6), random_range(-3.0..3.0));
            animator.scatter(firework(place, 0.2 * f32::from(index)));
        }
    }
}

fn salvo(
    mut animator: Animator,
    board: Res<Board>,
    finale: If<Res<Finale>>,
    praise: ShownPraise,
    mut pieces: ResMut<Pieces>,
    playback: Option<Res<Playback>>,
    screen: Res<State<Screen>>,
) {
    animator.commands.remove_resource::<Finale>();
    let detail = Some("callout-finale-bonus".into());
    announce(
        &mut animator,
        finale.sum(&board),
        Ink::Rainbow,
        detail,
        SALVO,
        (HoldsStage, Skippable),
    );
    praise.remove(&mut animator);
    celebrate(&mut animator, SALVO);
    cheer(&mut animator, Ribbon::Gold, SALVO);
    light_world(&mut animator, Exposure { start: 2.6, end: 1.0 }, SALVO);
    // A board that is being watched stays in view.
    if !is_looking_back(playback, screen) && !animator.is_calm() {
        sweep_away(&mut animator, &mut pieces);
    }
    light_frame(&mut animator, &board, palette::GOLD, SALVO);
    animator.shake(0.14, 0.0);
    animator.scatter(confetti_cannons(MIDDLE, 30));
    for (index, across) in (0u8..).zip([-3.0, 3.0, -1.2, 1.2]) {
        animator.scatter(firework(MIDDLE + Vec2::new(across, -2.6), 0.1 * f32::from(index)));
    }
}

/// The last blast throws every gem out of the window. The results come next, so none is missed.
fn sweep_away(animator: &mut Animator, pieces: &mut Pieces) {
    const THROWN: f32 = 11.0;
    for (cell, entity) in Cells::ALL.iter().filter_map(|it| Some((it, pieces.take(it)?))) {
        let (place, way) = (center(cell), center(cell) - MIDDLE);
        let timing = Timing::after(0.05 * way.length(), 0.95);
        let flight = TransformPositionLens {
            start: Layer::Core.at(place),
            end: Layer::Core.at(place + way.normalize_or_zero() * THROWN),
        };
        (animator.commands.entity(entity).insert((Skippable, DespawnAfterTweens)))
            .play(timing.tween(EaseFunction::SineIn, flight))
            .play(timing.tween(EaseFunction::Linear, resize(1.0, 1.9)))
            .play(timing.tween(EaseFunction::QuinticIn, fade(Color::WHITE, 1.0, 0.0)));
    }
}

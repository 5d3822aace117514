//! Words across the board: a new stage, a shuffle and the game's end.

use bevy::prelude::*;

use super::animator::{Animator, Layer};
use super::callouts::{ShownPraise, words};
use super::exposure::{Exposure, light_world};
use super::lights::light_frame;
use crate::app::animation::Animation;
use crate::app::art::{Ink, Picture, Shape, palette};
use crate::app::layout::MIDDLE;
use crate::app::particles::firework;
use crate::app::session::{
    LastSecondTicked, MovesRunningOut, Session, StageReached, is_looking_back,
};
use crate::app::stages::{Board, HoldsStage, Shuffled, Stage};
use crate::app::state::CurrentSettings;
use crate::app::text::Phrase;
use crate::app::tweens::{Skippable, Timing};
use crate::rules::SIDE;

const BRIEF: Timing = Timing::now(1.0);
const GRAND: Timing = Timing::now(1.6);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Shuffled>, mut animator: Animator| {
        announce(&mut animator, "callout-shuffle".into(), Ink::Silver, None, BRIEF, HoldsStage);
    })
    .add_observer(new_stage)
    .add_observer(count_down)
    .add_observer(warn_of_last_moves)
    .add_systems(OnEnter(Stage::Over), ended.run_if(not(is_looking_back)));
}

/// A headline and a line under it, on a dark band. Each part gets `extra`.
pub(super) fn announce(
    animator: &mut Animator,
    headline: Phrase,
    ink: Ink,
    detail: Option<Phrase>,
    timing: Timing,
    extra: impl Bundle + Clone,
) {
    let shade = Animation::new(MIDDLE, timing).tinted(palette::SHADE).fading(0.08, 0.15);
    let band = shade.sized(Vec2::new(SIDE.into(), if detail.is_some() { 3.8 } else { 2.6 }));
    animator.show(Picture::Shape(Shape::Band), Layer::Overlay, band).insert(extra.clone());
    let raised = MIDDLE + Vec2::Y * if detail.is_some() { 0.3 } else { 0.0 };
    animator
        .write(words(headline, ink, 1.15), Layer::Lettering, raised, 0.0, timing)
        .insert(extra.clone());
    if let Some(detail) = detail {
        let timing = Timing::after(timing.delay + 0.2, timing.length - 0.2);
        animator
            .write(
                words(detail, Ink::Silver, 0.48),
                Layer::Lettering,
                MIDDLE - Vec2::Y * 0.9,
                0.0,
                timing,
            )
            .insert(extra);
    }
}

/// Rays and fireworks for an announcement.
pub(super) fn celebrate(animator: &mut Animator, timing: Timing) {
    let rays =
        Animation::new(MIDDLE, timing).tinted(palette::SUNLIGHT).spinning(0.9).fading(0.15, 0.3);
    if !animator.is_calm() {
        let rays = rays.growing(3.0, 8.5, EaseFunction::CubicOut);
        animator.show(Picture::Shape(Shape::Rays), Layer::Effect, rays).insert(Skippable);
    }
    for side in [-1.0, 1.0] {
        animator.scatter(firework(
            MIDDLE + Vec2::new(2.4 * side, 2.4),
            timing.delay + 0.3 + 0.15 * side,
        ));
    }
}

/// It comes with the new scenery, in place of any praise, and play goes on under it.
fn new_stage(
    reached: On<StageReached>,
    mut animator: Animator,
    praise: ShownPraise,
    settings: Res<CurrentSettings>,
) {
    praise.remove(&mut animator);
    let (headline, world) = (Phrase::stage(reached.0.number), reached.0.scenery(&settings).name());
    announce(&mut animator, headline, Ink::Gold, Some(world.into()), GRAND, Skippable);
    celebrate(&mut animator, GRAND);
}

/// The frame beats with each of the last seconds. The beats overlap, so that it stays red. With the
/// very last, the world darkens and the board trembles.
fn count_down(
    _: On<LastSecondTicked>,
    mut animator: Animator,
    board: Res<Board>,
    session: Res<Session>,
) {
    const VERY_LAST: u64 = 3;
    light_frame(&mut animator, &board, palette::GAUGE_URGENT, Timing::now(2.0));
    if session.seconds_left() <= Some(VERY_LAST) {
        light_world(&mut animator, Exposure { start: 0.12, end: 0.3 }, Timing::now(1.0));
        animator.shake(0.04, 0.0);
    }
}

fn warn_of_last_moves(_: On<MovesRunningOut>, mut animator: Animator, board: Res<Board>) {
    light_frame(&mut animator, &board, palette::GAUGE_URGENT, GRAND);
}

fn ended(mut animator: Animator, board: Res<Board>, session: Res<Session>) {
    let Some(headline) = session.ending(&board) else { return };
    // Against the clock, a press is more likely a late move than a wish to go on.
    if session.save.is_timed() {
        announce(&mut animator, headline.into(), Ink::Flame, None, BRIEF, HoldsStage);
    } else {
        announce(&mut animator, headline.into(), Ink::Silver, None, BRIEF, (HoldsStage, Skippable));
    }
}

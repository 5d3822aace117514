//! Words on the board: floating points, the chain, a shuffle and the game's end.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::lens::{TextColorLens, TransformPositionLens};

use super::animator::{Animator, Layer, MIDDLE, center, fade, flat, resize};
use crate::app::art::{Art, Picture, Shape, palette};
use crate::app::layout::Layout;
use crate::app::session::{Playback, Session};
use crate::app::stages::{Board, Cleared, HoldsStage, Shuffled, Stage};
use crate::app::text::{Localization, Phrase, grouped};
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};
use crate::rules::{SIDE, Scoring, Status};

const POINTS: Timing = Timing::now(0.62);
const ANNOUNCEMENT: Timing = Timing::now(1.0);
const POP_IN: Timing = Timing::now(0.16);
const POPS_FROM: f32 = 0.4;
const FADE_SECONDS: f32 = 0.15;
/// The size, in interface units, at which lettering is rasterised. It is animated by scale alone.
const FONT_UNITS: f32 = 40.0;
const OUTLINE: Color = Color::srgb(0.06, 0.03, 0.16);
/// The outline is this many shifted copies behind the text.
const OUTLINE_COPIES: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(points)
        .add_observer(|_: On<Shuffled>, mut callouts: Callouts| {
            callouts.announce("callout-shuffle")
        })
        .add_systems(OnEnter(Stage::Over), ending.run_if(not(resource_exists::<Playback>)));
}

#[derive(Component)]
struct Lettering;

struct Callout {
    text: String,
    color: Color,
    position: Vec2,
    /// In cells.
    height: f32,
    rise: f32,
    timing: Timing,
}

#[derive(SystemParam)]
struct Callouts<'w, 's> {
    animator: Animator<'w, 's>,
    localization: Res<'w, Localization>,
    layout: Res<'w, Layout>,
}

impl Callouts<'_, '_> {
    fn call_out(
        &mut self,
        Callout { text, color, position, height, rise, timing }: Callout,
    ) -> Entity {
        let font_size = FONT_UNITS * self.layout.unit / self.layout.scale_factor;
        let font = self.localization.font(font_size, true);
        let full_size = height / font_size;
        let place = Layer::Lettering.transform(position).with_scale(flat(full_size));
        let reduced_motion = self.animator.reduced_motion();
        let mut callout =
            self.animator.spawn((Lettering, DespawnAfterTweens, place, Visibility::default()));
        let rise = Vec3::Y * if reduced_motion { 0.0 } else { rise };
        let drift =
            TransformPositionLens { start: place.translation, end: place.translation + rise };
        callout.play(timing.tween(EaseFunction::Linear, drift));
        if !reduced_motion {
            let small = POPS_FROM * full_size;
            callout
                .insert(place.with_scale(flat(small)))
                .play(POP_IN.tween(EaseFunction::BackOut, resize(small, full_size)));
        }

        let fading = Timing { delay: timing.length - FADE_SECONDS, length: FADE_SECONDS };
        callout.with_children(|layers| {
            let mut layer = |color: Color, offset: Vec3, ease: EaseFunction| {
                let lens = TextColorLens { start: color, end: color.with_alpha(0.0) };
                layers
                    .spawn((Text2d::new(&text), font.clone(), TextColor(color)))
                    .insert(Transform::from_translation(offset))
                    .play(fading.tween(ease, lens));
            };
            for copy in 0..OUTLINE_COPIES {
                let heading = Vec2::from_angle(TAU * f32::from(copy) / f32::from(OUTLINE_COPIES));
                // The copies overlap, so they must fade faster to keep pace with the face.
                layer(OUTLINE, (heading * font_size * 0.085).extend(0.0), EaseFunction::QuarticOut);
            }
            layer(color, Vec3::Z * 0.5, EaseFunction::Linear);
        });
        callout.id()
    }

    /// A line across the board, for which the stage waits.
    fn announce(&mut self, id: &'static str) {
        let band = Layer::Overlay.transform(MIDDLE).with_scale(Vec3::new(SIDE.into(), 3.0, 1.0));
        let in_and_out = fade(OUTLINE, 0.0, 1.0);
        self.animator
            .sprite(Art::new(Picture::Shape(Shape::Beam), 1.0), OUTLINE.with_alpha(0.0), band)
            .insert(DespawnAfterTweens)
            .play(ANNOUNCEMENT.there_and_back(1, EaseFunction::QuinticOut, in_and_out));
        let text = self.localization.get(id);
        let callout = Callout {
            text,
            color: palette::GOLD,
            position: MIDDLE,
            height: 0.66,
            rise: 0.0,
            timing: ANNOUNCEMENT,
        };
        let callout = self.call_out(callout);
        self.animator.commands.entity(callout).insert(HoldsStage);
    }
}

/// Shows a step's points where its gems break, ahead of the scoring stage that adds them.
fn points(
    cleared: On<Cleared>,
    mut callouts: Callouts,
    board: Res<Board>,
    earlier: Query<Entity, With<Lettering>>,
) {
    let Scoring { chain, points } = board.scoring_due();
    let cells = if cleared.matched.is_empty() { cleared.damage.cleared } else { cleared.matched };
    let mean = cells.iter().map(center).sum::<Vec2>() / cells.len() as f32;
    // The mean of runs that lie apart is over gems that have nothing to do with them.
    let nearer = |one: &Vec2, other: &Vec2| one.distance(mean).total_cmp(&other.distance(mean));
    let Some(nearest) = cells.iter().map(center).min_by(nearer) else { return };
    let middle = if nearest.distance(mean) <= 0.5 { mean } else { nearest };
    // In a fast cascade, the last step's words would still be in the way.
    earlier.iter().for_each(|entity| callouts.animator.commands.entity(entity).try_despawn());
    let growth = (chain.min(8) - 1) as f32 * 0.04;
    let inset = Vec2::new(if chain > 1 { 0.6 + 2.0 * growth } else { 0.2 }, 0.3);
    let reach = MIDDLE.abs() - inset;
    let position = middle.clamp(MIDDLE - reach, MIDDLE + reach);
    let text = format!("+{}", grouped(points));
    let points = Callout {
        text,
        color: Color::WHITE,
        position,
        height: 0.46 + growth,
        rise: 0.4,
        timing: POINTS,
    };
    if chain > 1 {
        let text = callouts.localization.say(&Phrase::new("chain").with("chain", chain));
        let position = position - Vec2::Y * (0.48 + growth);
        callouts.call_out(Callout {
            text,
            color: palette::GOLD,
            position,
            height: 0.3 + growth,
            ..points
        });
    }
    callouts.call_out(points);
}

fn ending(mut callouts: Callouts, board: Res<Board>, session: Res<Session>) {
    callouts.announce(match board.status() {
        Status::Won => "callout-won",
        _ if board.moves_left() == Some(0) => "callout-out-of-moves",
        Status::Lost => "callout-stuck",
        _ if session.seconds_left() == Some(0) => "callout-time-up",
        _ => "callout-finished",
    });
}

//! Words on the board: floating points, the chain, a shuffle and the game's end.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pose::{Animator, Fleeting, Layer, Pose, Timing, center};
use super::{Art, Layout, Picture, Shape};
use crate::app::Frame;
use crate::app::session::{Playback, Session};
use crate::app::stages::{Board, Cleared, HoldsStage, Shuffled, Stage};
use crate::app::ui::{Phrase, Words, grouped, palette};
use crate::rules::{SIDE, Status};

const POINTS: Timing = Timing::now(0.62);
const ANNOUNCEMENT: Timing = Timing::now(1.0);
/// The size, in interface units, at which lettering is rasterised. It is animated by scale alone.
const FONT_UNITS: f32 = 40.0;
const OUTLINE: Color = Color::srgb(0.06, 0.03, 0.16);
/// The outline is this many shifted copies behind the text.
const OUTLINE_COPIES: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(points)
        .add_observer(|_: On<Shuffled>, mut letterer: Letterer| {
            letterer.announce("callout-shuffle")
        })
        .add_systems(OnEnter(Stage::Over), ending.run_if(not(resource_exists::<Playback>)))
        .add_systems(Update, fade.in_set(Frame::Paint));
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
struct Letterer<'w, 's> {
    animator: Animator<'w, 's>,
    words: Res<'w, Words>,
    layout: Res<'w, Layout>,
}

impl Letterer<'_, '_> {
    fn call_out(
        &mut self,
        Callout { text, color, position, height, rise, timing }: Callout,
    ) -> Entity {
        let font_size = FONT_UNITS * self.layout.unit / self.layout.scale_factor;
        let font = self.words.font(font_size, true);
        let calm = self.animator.is_calm();
        let draw = move |pose: &mut Pose, progress: f32| {
            let arrival = EaseFunction::BackOut.sample_clamped(progress * timing.length / 0.16);
            pose.scale =
                Vec2::splat(height / font_size * if calm { 1.0 } else { 0.4 + 0.6 * arrival });
            pose.position = position - Vec2::Y * if calm { 0.0 } else { rise * progress };
            pose.alpha = ((1.0 - progress) * timing.length / 0.15).min(1.0);
        };
        let pose = Pose { alpha: 0.0, ..Pose::at(position, Layer::Lettering) };
        let mut callout = self.animator.add((Lettering, Fleeting, pose, timing.tween(draw)));
        let layer = |color, offset: Vec3| {
            (
                Text2d::new(&text),
                font.clone(),
                TextColor(color),
                Transform::from_translation(offset),
            )
        };
        for copy in 0..OUTLINE_COPIES {
            let heading = Vec2::from_angle(
                std::f32::consts::TAU * f32::from(copy) / f32::from(OUTLINE_COPIES),
            );
            callout.with_child(layer(OUTLINE, (heading * font_size * 0.085).extend(0.0)));
        }
        callout.with_child(layer(color, Vec3::Z * 0.5)).id()
    }

    /// A line across the board, for which the stage waits.
    fn announce(&mut self, id: &'static str) {
        let middle = Vec2::splat(f32::from(SIDE - 1) / 2.0);
        let band = Pose {
            alpha: 0.0,
            scale: Vec2::new(SIDE.into(), 3.0),
            ..Pose::at(middle, Layer::Overlay)
        };
        let fade = ANNOUNCEMENT
            .tween(|pose, progress| pose.alpha = (8.0 * progress * (1.0 - progress)).min(1.0));
        self.animator
            .sprite(Art::new(Picture::Shape(Shape::Beam), 1.0), OUTLINE, band)
            .insert((Fleeting, fade));
        let text = self.words.get(id);
        let callout = Callout {
            text,
            color: palette::GOLD,
            position: middle,
            height: 0.66,
            rise: 0.0,
            timing: ANNOUNCEMENT,
        };
        let callout = self.call_out(callout);
        self.animator.commands.entity(callout).insert(HoldsStage);
    }
}

fn points(cleared: On<Cleared>, mut letterer: Letterer, earlier: Query<Entity, With<Lettering>>) {
    let cells = if cleared.matched.is_empty() { cleared.damage.cleared } else { cleared.matched };
    let mean = cells.iter().map(center).sum::<Vec2>() / cells.len() as f32;
    // The mean of runs that lie apart is over gems that have nothing to do with them.
    let nearer = |one: &Vec2, other: &Vec2| one.distance(mean).total_cmp(&other.distance(mean));
    let Some(nearest) = cells.iter().map(center).min_by(nearer) else { return };
    let middle = if nearest.distance(mean) <= 0.5 { mean } else { nearest };
    // In a fast cascade, the last step's words would still be in the way.
    earlier.iter().for_each(|entity| letterer.animator.commands.entity(entity).try_despawn());
    let growth = (cleared.chain.min(8) - 1) as f32 * 0.04;
    let inset = Vec2::new(if cleared.chain > 1 { 0.6 + 2.0 * growth } else { 0.2 }, 0.3);
    let position = middle.clamp(inset, Vec2::splat(f32::from(SIDE - 1)) - inset);
    let text = format!("+{}", grouped(cleared.points));
    let points = Callout {
        text,
        color: Color::WHITE,
        position,
        height: 0.46 + growth,
        rise: 0.4,
        timing: POINTS,
    };
    if cleared.chain > 1 {
        let text = letterer.words.say(&Phrase::new("chain").with("chain", cleared.chain));
        let position = position + Vec2::Y * (0.48 + growth);
        letterer.call_out(Callout {
            text,
            color: palette::GOLD,
            position,
            height: 0.3 + growth,
            ..points
        });
    }
    letterer.call_out(points);
}

fn ending(mut letterer: Letterer, board: Res<Board>, session: Res<Session>) {
    letterer.announce(match board.status() {
        Status::Won => "callout-won",
        _ if board.moves_left() == Some(0) => "callout-out-of-moves",
        Status::Lost => "callout-stuck",
        _ if session.seconds_left() == Some(0) => "callout-time-up",
        _ => "callout-finished",
    });
}

fn fade(
    callouts: Query<(&Pose, &Children), (With<Lettering>, Changed<Pose>)>,
    mut colors: Query<&mut TextColor>,
) {
    for (pose, layers) in &callouts {
        for (index, layer) in layers.iter().enumerate() {
            // The outline's copies overlap, so they must fade faster to keep pace with the face.
            let alpha =
                if index < usize::from(OUTLINE_COPIES) { pose.alpha.powi(4) } else { pose.alpha };
            if let Ok(mut color) = colors.get_mut(layer) {
                color.set_if_neq(TextColor(color.with_alpha(alpha)));
            }
        }
    }
}

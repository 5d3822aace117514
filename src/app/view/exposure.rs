//! How bright the scenery is. It is dark between one screen's scene and the next, and the greatest
//! blast drains and floods it. A tint does this, which costs nothing to draw.

use bevy::prelude::*;

use super::animator::Animator;
use super::backdrop::{Backdrop, BackdropSystems, Scenic};
use crate::app::animation::{Progress, ProgressLens};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::tweens::{DespawnAfterTweens, PlayTween, Timing};

/// In linear light, like every exposure.
const BETWEEN_SCENES: f32 = 0.06;
const DAWN: Timing = Timing::now(0.3);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, expose.after(BackdropSystems).in_set(FrameSystems::Paint));
}

/// Multiplies the scenery's light, while it goes from `start` to `end`.
#[derive(Component)]
#[require(Progress, DespawnAfterTweens)]
pub(super) struct Exposure {
    pub start: f32,
    pub end: f32,
}

pub(super) fn light_world(animator: &mut Animator, exposure: Exposure, timing: Timing) {
    if !animator.is_calm() {
        animator.spawn(exposure).play(timing.tween(EaseFunction::QuadraticOut, ProgressLens));
    }
}

fn expose(
    mut commands: Commands,
    mut scene: Query<&mut Sprite, With<Scenic>>,
    exposures: Query<(&Exposure, &Progress)>,
    backdrop: Res<Backdrop>,
    settings: Res<CurrentSettings>,
    mut was_dark: Local<bool>,
) {
    let is_dark = backdrop.is_left_behind() && !settings.is_calm();
    let lights = exposures.iter().filter_map(|(it, done)| Some(it.start.lerp(it.end, done.0?)));
    let light = if is_dark || *was_dark { BETWEEN_SCENES } else { lights.product() };
    if std::mem::replace(&mut *was_dark, is_dark) && !is_dark {
        commands
            .spawn(Exposure { start: BETWEEN_SCENES, end: 1.0 })
            .play(DAWN.tween(EaseFunction::QuadraticIn, ProgressLens));
    }
    for mut sprite in &mut scene {
        sprite.color = LinearRgba::new(light, light, light, sprite.color.alpha()).into();
    }
}

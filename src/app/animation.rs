//! A brief picture that moves, grows, turns and fades, and is then gone. Every blast, shard, word
//! and scrap of confetti is one, on the board as a sprite or in the interface as an image node.
//!
//! One tween drives its [`Progress`], so it pauses, hurries and wakes the loop as any tween does.

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::state::FrameSystems;
use super::tweens::{DespawnAfterTweens, PlayTween, Timing};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_systems(Update, (pose_sprites, pose_nodes).in_set(FrameSystems::View));
}

/// Places are in cells for a sprite and in interface units for a node, with `y` up in both.
#[derive(Component, Clone, Copy, Debug)]
#[require(Progress, DespawnAfterTweens)]
pub(crate) struct Animation {
    timing: Timing,
    tint: Color,
    place: Change,
    /// How far from the straight way it is at halfway.
    bow: Vec2,
    /// How far it goes besides, evenly over its whole life.
    drift: Vec2,
    scale: Change,
    /// The share of its life within which it arrives and reaches its size.
    settles: f32,
    angle: f32,
    spin: f32,
    /// Both are shares of its life.
    fade_in: f32,
    fade_out: f32,
}

#[derive(Clone, Copy, Debug)]
struct Change {
    start: Vec2,
    end: Vec2,
    ease: EaseFunction,
}

impl Change {
    fn none(value: Vec2) -> Self {
        Self { start: value, end: value, ease: EaseFunction::Linear }
    }

    fn times(self, factor: Vec2) -> Self {
        Self { start: self.start * factor, end: self.end * factor, ..self }
    }

    fn at(self, share: f32) -> Vec2 {
        self.start.lerp(self.end, self.ease.sample_clamped(share))
    }
}

impl Animation {
    /// It stands at `place`, and fades over the second half of its life.
    pub fn new(place: Vec2, timing: Timing) -> Self {
        Self {
            timing,
            tint: Color::WHITE,
            place: Change::none(place),
            bow: Vec2::ZERO,
            drift: Vec2::ZERO,
            scale: Change::none(Vec2::ONE),
            settles: 1.0,
            angle: 0.0,
            spin: 0.0,
            fade_in: 0.0,
            fade_out: 0.5,
        }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn with_opacity(self, opacity: f32) -> Self {
        self.tinted(self.tint.with_alpha(self.tint.alpha() * opacity))
    }

    pub fn moving_to(self, end: Vec2, ease: EaseFunction) -> Self {
        Self { place: Change { end, ease, ..self.place }, ..self }
    }

    pub fn moving_by(self, offset: Vec2, ease: EaseFunction) -> Self {
        self.moving_to(self.place.start + offset, ease)
    }

    pub fn bowed(self, bow: Vec2) -> Self {
        Self { bow, ..self }
    }

    pub fn drifting(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }

    pub fn sized(self, scale: Vec2) -> Self {
        Self { scale: Change::none(scale), ..self }
    }

    pub fn growing(self, start: f32, end: f32, ease: EaseFunction) -> Self {
        self.stretching(Vec2::splat(start), Vec2::splat(end), ease)
    }

    pub fn stretching(self, start: Vec2, end: Vec2, ease: EaseFunction) -> Self {
        Self { scale: Change { start, end, ease }, ..self }
    }

    /// It arrives and reaches its size in `seconds`, and stays for the rest of its life.
    pub fn settling_in(self, seconds: f32) -> Self {
        Self { settles: (seconds / self.timing.length).clamp(f32::EPSILON, 1.0), ..self }
    }

    /// In radians, anticlockwise, like `spinning`.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn spinning(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    /// The shares of its life over which it comes, and goes.
    pub fn fading(self, fade_in: f32, fade_out: f32) -> Self {
        Self { fade_in, fade_out, ..self }
    }

    pub fn delayed(self, seconds: f32) -> Self {
        Self { timing: Timing { delay: self.timing.delay + seconds, ..self.timing }, ..self }
    }

    /// It is never seen, and ends when it would have begun.
    pub fn unseen(self) -> Self {
        Self { timing: Timing { length: 0.0, ..self.timing }, ..self.tinted(Color::NONE) }
    }

    /// The same in other units: its places are multiplied by `distance`, and its scale by `size`.
    pub fn rescaled(self, distance: f32, size: Vec2) -> Self {
        let (place, scale) = (self.place.times(Vec2::splat(distance)), self.scale.times(size));
        Self { place, scale, bow: self.bow * distance, drift: self.drift * distance, ..self }
    }

    fn pose(&self, progress: f32) -> Pose {
        let settled = (progress / self.settles).min(1.0);
        let ramp = |share: f32, length: f32| if share < length { share / length } else { 1.0 };
        let opacity = ramp(progress, self.fade_in) * ramp(1.0 - progress, self.fade_out);
        Pose {
            place: self.place.at(settled)
                + self.bow * 4.0 * settled * (1.0 - settled)
                + self.drift * progress,
            scale: self.scale.at(settled),
            angle: self.angle + self.spin * progress,
            // Blending is in linear light, in which an even fade seems to linger and then vanish.
            color: self.tint.with_alpha(self.tint.alpha() * opacity * opacity),
        }
    }
}

struct Pose {
    place: Vec2,
    scale: Vec2,
    angle: f32,
    color: Color,
}

/// How much of a tween has passed, from 0 to 1. It is `None` during the tween's delay.
#[derive(Component, Default)]
pub(crate) struct Progress(pub Option<f32>);

pub(crate) struct ProgressLens;

impl Lens<Progress> for ProgressLens {
    fn lerp(&mut self, mut target: Mut<Progress>, ratio: f32) {
        target.0 = Some(ratio);
    }
}

fn start(
    add: On<Add, Animation>,
    mut commands: Commands,
    mut all: Query<(&Animation, &mut Progress)>,
) {
    let Ok((Animation { timing, .. }, mut progress)) = all.get_mut(add.entity) else { return };
    // Its tween first runs in the next frame.
    progress.0 = (timing.delay <= 0.0).then_some(0.0);
    commands
        .entity(add.entity)
        .insert(Visibility::Hidden)
        .play(timing.tween(EaseFunction::Linear, ProgressLens));
}

fn pose_sprites(
    mut sprites: Query<(&Animation, &Progress, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (animation, progress, mut transform, mut sprite, mut visibility) in &mut sprites {
        let Some(pose) = progress.0.map(|it| animation.pose(it)) else { continue };
        *transform = Transform {
            translation: pose.place.extend(transform.translation.z),
            rotation: Quat::from_rotation_z(pose.angle),
            scale: pose.scale.extend(1.0),
        };
        sprite.color = pose.color;
        visibility.set_if_neq(Visibility::Inherited);
    }
}

fn pose_nodes(
    mut nodes: Query<(&Animation, &Progress, &mut UiTransform, &mut ImageNode, &mut Visibility)>,
) {
    for (animation, progress, mut transform, mut image, mut visibility) in &mut nodes {
        let Some(pose) = progress.0.map(|it| animation.pose(it)) else { continue };
        *transform = UiTransform {
            translation: Val2::px(pose.place.x, -pose.place.y),
            rotation: Rot2::radians(-pose.angle),
            scale: pose.scale,
        };
        image.color = pose.color;
        visibility.set_if_neq(Visibility::Inherited);
    }
}

//! Poses and tweens. An entity holds one tween, so one component gathers all that a tween may
//! change, and a system turns it into a transform and a colour.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::{Art, BoardRoot, Layout, Picture, Shape};
use crate::app::Frame;
use crate::app::stages::BoardReplaced;
use crate::app::storage::Preferences;
use crate::rules::Cell;

/// Each step of a chain plays this much faster than the first, up to the limit.
const HASTE_PER_CHAIN: f32 = 0.09;
const MOST_HASTE: f32 = 1.45;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sweep_away)
        .add_systems(Update, despawn_finished.in_set(Frame::View))
        .add_systems(Update, apply.in_set(Frame::Paint));
}

/// Back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Frame,
    Frost,
    Marker,
    Selection,
    Piece,
    /// Chained gems, which others fall behind, and the gem that the player moves.
    RaisedPiece,
    Effect,
    Overlay,
    Lettering,
}

/// In cells: `x` is the column and `y` the row, so `y` grows downward.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub(super) struct Pose {
    pub position: Vec2,
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub alpha: f32,
    pub layer: Layer,
    /// The selected gem's growth, kept apart from `scale` so that a tween cannot undo it.
    pub emphasis: f32,
    /// Nothing is drawn above this `y`. New gems enter through it.
    pub ceiling: Option<f32>,
}

impl Pose {
    pub fn at(position: Vec2, layer: Layer) -> Self {
        Self {
            position,
            scale: Vec2::ONE,
            angle: 0.0,
            alpha: 1.0,
            layer,
            emphasis: 1.0,
            ceiling: None,
        }
    }
}

pub(super) fn center(cell: Cell) -> Vec2 {
    Vec2::new(cell.column().into(), cell.row().into())
}

/// Goes when its tween ends.
#[derive(Component)]
pub(super) struct Fleeting;

struct Keyframes<F>(F);

impl<T, F: FnMut(&mut T, f32)> Lens<T> for Keyframes<F> {
    fn lerp(&mut self, mut target: Mut<T>, progress: f32) {
        self.0(&mut target, progress);
    }
}

/// A tween that calls `draw` with its progress from 0 to 1, and last of all with exactly 1.
pub(crate) fn tween<T: Component>(
    seconds: f32,
    draw: impl FnMut(&mut T, f32) + Send + Sync + 'static,
) -> TweenAnim {
    // A tween of no length would never write its end value.
    let duration = Duration::from_secs_f32(seconds.max(0.001));
    TweenAnim::new(Tween::new(EaseFunction::Linear, duration, Keyframes(draw)))
}

/// Puts things on the board and sets them moving.
#[derive(SystemParam)]
pub(super) struct Animator<'w, 's> {
    pub commands: Commands<'w, 's>,
    root: Res<'w, BoardRoot>,
    preferences: Res<'w, Preferences>,
}

/// When an animation plays, in seconds from now.
#[derive(Clone, Copy)]
pub(super) struct Timing {
    pub delay: f32,
    pub length: f32,
}

impl Timing {
    pub const fn now(length: f32) -> Self {
        Self { delay: 0.0, length }
    }

    /// The same, as fast as step `chain` of a cascade plays.
    pub fn in_chain(self, chain: u32) -> Self {
        let haste = (1.0 + HASTE_PER_CHAIN * chain.saturating_sub(1) as f32).min(MOST_HASTE);
        Self { delay: self.delay / haste, length: self.length / haste }
    }

    /// A tween that calls `draw` only once the delay is over.
    pub fn tween(self, mut draw: impl FnMut(&mut Pose, f32) + Send + Sync + 'static) -> TweenAnim {
        let total = self.delay + self.length;
        tween(total, move |pose, progress| {
            let left = (1.0 - progress) * total;
            if left <= self.length {
                draw(pose, 1.0 - left / self.length);
            }
        })
    }
}

impl Animator<'_, '_> {
    /// Whether the player asked for reduced motion.
    pub fn is_calm(&self) -> bool {
        self.preferences.reduced_motion
    }

    pub fn add(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.root.0)))
    }

    pub fn sprite(&mut self, art: Art, tint: Color, pose: Pose) -> EntityCommands<'_> {
        self.add((art, pose, Sprite { color: tint, custom_size: Some(art.size), ..default() }))
    }

    /// A shape that is unseen until `draw` gives it an alpha, and gone when `draw` is done.
    pub fn effect(
        &mut self,
        shape: Shape,
        tint: Color,
        position: Vec2,
        timing: Timing,
        draw: impl FnMut(&mut Pose, f32) + Send + Sync + 'static,
    ) {
        // Drawn about as large as they get, so that they stay sharp.
        let side = match shape {
            Shape::Shard | Shape::Spark => 0.4,
            Shape::Ring => 3.0,
            _ => 1.0,
        };
        let pose = Pose { alpha: 0.0, ..Pose::at(position, Layer::Effect) };
        self.sprite(Art::new(Picture::Shape(shape), side), tint, pose)
            .insert((Fleeting, timing.tween(draw)));
    }
}

fn despawn_finished(
    mut commands: Commands,
    finished: Query<Entity, (With<Fleeting>, Without<TweenAnim>)>,
) {
    finished.iter().for_each(|entity| commands.entity(entity).despawn());
}

fn sweep_away(
    _: On<BoardReplaced>,
    mut commands: Commands,
    fleeting: Query<Entity, With<Fleeting>>,
) {
    fleeting.iter().for_each(|entity| commands.entity(entity).try_despawn());
}

fn apply(
    layout: Res<Layout>,
    mut posed: Query<(
        Ref<Pose>,
        &mut Transform,
        &mut Visibility,
        Option<(&Art, &mut Sprite, &mut Anchor)>,
    )>,
) {
    for (pose, mut transform, mut visibility, sprite) in &mut posed {
        if !pose.is_changed() && !layout.is_changed() {
            continue;
        }
        *transform = Transform {
            translation: Vec3::new(pose.position.x, -pose.position.y, pose.layer as u8 as f32),
            rotation: Quat::from_rotation_z(-pose.angle),
            scale: (pose.scale * pose.emphasis).extend(1.0),
        };
        let hidden =
            pose.ceiling.map_or(0.0, |ceiling| (ceiling - (pose.position.y - 0.5)).clamp(0.0, 1.0));
        let seen = pose.alpha > 0.0 && hidden < 1.0;
        visibility.set_if_neq(if seen { Visibility::Inherited } else { Visibility::Hidden });
        let Some((art, mut sprite, mut anchor)) = sprite else { continue };
        sprite.color.set_alpha(pose.alpha);
        // Cropping the sprite clips it at the board's edge without a second camera.
        let (shown, pixels) = ((1.0 - hidden).max(f32::EPSILON), layout.cell as f32);
        sprite.rect = (hidden > 0.0).then(|| Rect::new(0.0, hidden * pixels, pixels, pixels));
        sprite.custom_size = Some(art.size * Vec2::new(1.0, shown));
        anchor.0.y = hidden / shown / 2.0;
    }
}

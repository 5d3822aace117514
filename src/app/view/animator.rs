//! Puts sprites, lights and words on the board, and gives the few tweens that many of them share.
//!
//! Positions are in the board's own space: a cell is one unit, a1 is at zero, and `y` is up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::lens::{SpriteColorLens, TransformScaleLens};

use super::root::{BoardRoot, Tremor};
use crate::app::animation::{Animation, ProgressLens};
use crate::app::art::{Art, Lettering, Picture, Shape};
use crate::app::particles::Particle;
use crate::app::state::CurrentSettings;
use crate::app::tweens::{PlayTween, Timing};

/// Bright light comes at most three times a second, however fast a cascade runs.
const SECONDS_BETWEEN_FLASHES: f64 = 0.38;
/// Lights that come this close together are one flash.
const SAME_FLASH_SECONDS: f64 = 0.005;
/// The opacity of light that comes too soon after the last flash.
const DIMMED: f32 = 0.28;
const TREMOR_SECONDS: f32 = 0.34;
/// Sprites of one shape lie together within their layer, so that they are drawn in one go.
const DEPTH_PER_SHAPE: f32 = 0.01;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Flashes>();
}

/// Back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Frame,
    Frost,
    /// What darkens the frost under a light.
    Dimming,
    /// Light that falls on the board, under the gems.
    Light,
    Marker,
    Selection,
    Piece,
    /// Shackled gems, which others fall behind, and the gem that the player moves.
    RaisedPiece,
    Shine,
    Effect,
    /// The white-hot middle of an effect.
    Core,
    Overlay,
    Points,
    Lettering,
}

impl Layer {
    /// `position`, at this layer's depth.
    pub fn at(self, position: Vec2) -> Vec3 {
        position.extend(f32::from(self as u8))
    }

    pub fn transform(self, position: Vec2) -> Transform {
        Transform::from_translation(self.at(position))
    }
}

/// A scale that leaves depth alone.
pub(super) fn flat(scale: f32) -> Vec3 {
    Vec3::new(scale, scale, 1.0)
}

pub(super) fn resize(start: f32, end: f32) -> TransformScaleLens {
    TransformScaleLens { start: flat(start), end: flat(end) }
}

pub(super) fn fade(tint: Color, start: f32, end: f32) -> SpriteColorLens {
    SpriteColorLens { start: tint.with_alpha(start), end: tint.with_alpha(end) }
}

/// When the recent and the coming flashes are, in seconds on the real clock.
#[derive(Resource, Default)]
struct Flashes(Vec<f64>);

/// Spawns things on the board.
#[derive(SystemParam)]
pub(super) struct Animator<'w, 's> {
    pub commands: Commands<'w, 's>,
    root: Res<'w, BoardRoot>,
    settings: Res<'w, CurrentSettings>,
    flashes: ResMut<'w, Flashes>,
    real_time: Res<'w, Time<Real>>,
    time: Res<'w, Time<Virtual>>,
}

impl Animator<'_, '_> {
    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion
    }

    pub fn is_calm(&self) -> bool {
        self.settings.is_calm()
    }

    /// Scales a lift, a shake or a squash. Reduced motion stills them and keeps their time, which
    /// would otherwise be more moves against the clock.
    pub fn flourish(&self) -> f32 {
        if self.reduced_motion() { 0.0 } else { 1.0 }
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.root.0)))
    }

    pub fn sprite(&mut self, art: Art, tint: Color, transform: Transform) -> EntityCommands<'_> {
        self.spawn((
            art,
            transform,
            Sprite { color: tint, custom_size: Some(art.size), ..default() },
        ))
    }

    /// Plays `animation` with a picture. Its scale is its size in cells.
    pub fn show(
        &mut self,
        picture: Picture,
        layer: Layer,
        animation: Animation,
    ) -> EntityCommands<'_> {
        let order = if let Picture::Shape(shape) = picture { shape as u8 + 1 } else { 0 };
        let depth = layer.at(Vec2::ZERO) + Vec3::Z * DEPTH_PER_SHAPE * f32::from(order);
        let sprite = Sprite { custom_size: Some(Vec2::ONE), ..default() };
        self.spawn((
            Art::stretchable(picture),
            sprite,
            Transform::from_translation(depth),
            animation,
        ))
    }

    /// Shows a light or a scrap, unless the player wants calm.
    pub fn effect(&mut self, shape: Shape, layer: Layer, animation: Animation) {
        if !self.is_calm() {
            self.show(Picture::Shape(shape), layer, animation);
        }
    }

    pub fn scatter(&mut self, particles: impl Iterator<Item = Particle>) {
        particles.for_each(|it| self.effect(it.shape, Layer::Core, it.animation));
    }

    /// The opacity for a wide light that comes in `delay` seconds: full, unless that would be more
    /// than three flashes a second.
    pub fn brightness(&mut self, delay: f32) -> f32 {
        let now = self.real_time.elapsed_secs_f64();
        let at = now + f64::from(delay / self.time.relative_speed());
        let booked = &mut self.flashes.0;
        booked.retain(|&other| other > now - SECONDS_BETWEEN_FLASHES);
        match booked.iter().map(|other| (other - at).abs()).fold(f64::INFINITY, f64::min) {
            ..SAME_FLASH_SECONDS => 1.0,
            SAME_FLASH_SECONDS..SECONDS_BETWEEN_FLASHES => DIMMED,
            _ => {
                booked.push(at);
                1.0
            }
        }
    }

    /// Whether a wide light can come at full brightness in `delay` seconds.
    pub fn may_flash(&mut self, delay: f32) -> bool {
        self.brightness(delay) > DIMMED
    }

    /// A pool of light on the board's floor, of `size` in cells, unless that would be a flash too
    /// many.
    pub fn light(&mut self, place: Vec2, size: Vec2, tint: Color, timing: Timing) {
        if self.may_flash(timing.delay) {
            let pool = Animation::new(place, timing).tinted(tint).sized(size).fading(0.0, 1.0);
            self.effect(Shape::Glow, Layer::Light, pool.with_opacity(0.9));
        }
    }

    /// Shakes the board by `strength` cells, in `delay` seconds.
    pub fn shake(&mut self, strength: f32, delay: f32) {
        if !self.is_calm() {
            let timing = Timing::after(delay, TREMOR_SECONDS + strength);
            self.spawn(Tremor(strength)).play(timing.tween(EaseFunction::Linear, ProgressLens));
        }
    }

    /// Words that pop in at `place`, rise by `rise` and fade. With reduced motion they only fade.
    pub fn write(
        &mut self,
        words: Lettering,
        layer: Layer,
        place: Vec2,
        rise: f32,
        timing: Timing,
    ) -> EntityCommands<'_> {
        const POP_SECONDS: f32 = 0.24;
        const FADE_SECONDS: f32 = 0.2;
        let still = Animation::new(place, timing).fading(0.0, FADE_SECONDS / timing.length);
        let popping = still.growing(0.6, 1.0, EaseFunction::BackOut).settling_in(POP_SECONDS);
        let animation =
            if self.reduced_motion() { still } else { popping.drifting(Vec2::Y * rise) };
        self.spawn((words, Sprite::default(), layer.transform(place), animation))
    }
}

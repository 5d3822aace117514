//! Puts sprites on the board, and gives the few tweens that many of them share.
//!
//! Positions are in the board's own space: a cell is one unit, a1 is at zero, and `y` is up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::lens::{SpriteColorLens, TransformScaleLens};

use super::BoardRoot;
use crate::app::art::{Art, Picture, Shape};
use crate::app::stages::BoardReplaced;
use crate::app::state::CurrentSettings;
use crate::app::tweens::{DespawnAfterTweens, Timing};
use crate::rules::{Cell, SIDE};

/// Each step of a chain plays this much faster than the first, up to the limit.
const HASTE_PER_CHAIN: f32 = 0.09;
const MOST_HASTE: f32 = 1.45;

/// The middle of the board.
pub(super) const MIDDLE: Vec2 = Vec2::new((SIDE - 1) as f32 / 2.0, (SIDE - 1) as f32 / -2.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sweep_away_effects);
}

/// Back to front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Frame,
    Frost,
    Marker,
    Selection,
    Piece,
    /// Shackled gems, which others fall behind, and the gem that the player moves.
    RaisedPiece,
    Effect,
    Overlay,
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

pub(super) fn center(cell: Cell) -> Vec2 {
    Vec2::new(cell.column().into(), -f32::from(cell.row()))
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

impl Timing {
    /// The same, as fast as step `chain` of a cascade plays.
    pub(super) fn in_chain(self, chain: u32) -> Self {
        let haste = (1.0 + HASTE_PER_CHAIN * chain.saturating_sub(1) as f32).min(MOST_HASTE);
        Self { delay: self.delay / haste, length: self.length / haste }
    }
}

/// Spawns things on the board.
#[derive(SystemParam)]
pub(super) struct Animator<'w, 's> {
    pub commands: Commands<'w, 's>,
    root: Res<'w, BoardRoot>,
    settings: Res<'w, CurrentSettings>,
}

impl Animator<'_, '_> {
    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion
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

    /// A shape that has no size until a tween gives it one, and is gone when its tweens are.
    pub fn effect(&mut self, shape: Shape, tint: Color, position: Vec2) -> EntityCommands<'_> {
        // Drawn about as large as they get, so that they stay sharp.
        let side = match shape {
            Shape::Shard | Shape::Spark => 0.4,
            Shape::Ring => 3.0,
            _ => 1.0,
        };
        let unseen = Layer::Effect.transform(position).with_scale(flat(0.0));
        let mut effect = self.sprite(Art::new(Picture::Shape(shape), side), tint, unseen);
        effect.insert(DespawnAfterTweens);
        effect
    }
}

fn sweep_away_effects(
    _: On<BoardReplaced>,
    mut commands: Commands,
    effects: Query<Entity, (With<DespawnAfterTweens>, Without<Node>)>,
) {
    effects.iter().for_each(|entity| commands.entity(entity).try_despawn());
}

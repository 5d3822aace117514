//! Motion in the interface: particles, pops, and what turns or bobs while the player is there.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::lens::{UiTransformScaleLens, UiTransformTranslationPxLens};

use super::picture::Ornamental;
use super::{sized_picture, tinted_picture};
use crate::app::animation::Animation;
use crate::app::art::{Art, Picture, Shape};
use crate::app::decoration::Decoration;
use crate::app::particles::Particle;
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::tweens::{PlayTween, Skippable, Timing, Tweens};

/// A particle's lengths are in cells. In the interface a cell counts as this many units.
pub(crate) const UNITS_PER_CELL: f32 = 66.0;
/// In radians a second.
const RAYS_TURN: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (turn_rays, bob).in_set(FrameSystems::View));
}

#[derive(SystemParam)]
pub(crate) struct Flourishes<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub settings: Res<'w, CurrentSettings>,
}

impl Flourishes<'_, '_> {
    /// Throws `particles` about the middle of `node`, unless the player wants calm.
    pub fn scatter(&mut self, node: Entity, particles: impl Iterator<Item = Particle>) {
        for Particle { shape, animation } in particles.filter(|_| !self.settings.is_calm()) {
            let art =
                Art { picture: Picture::Shape(shape), size: shape.drawn_size() * UNITS_PER_CELL };
            let animation = animation.rescaled(UNITS_PER_CELL, shape.drawn_size().recip());
            self.commands.spawn((animated(art, animation), Skippable, ChildOf(node)));
        }
    }

    /// `node` jumps to `scale` times its size, and settles back. With reduced motion it stays.
    pub fn pop(&mut self, node: Entity, scale: f32) {
        self.enter(node, scale, EaseFunction::QuadraticOut, Timing::now(0.22));
    }

    /// `node` is at `scale` until `timing` brings it to its own size.
    pub fn enter(&mut self, node: Entity, scale: f32, ease: EaseFunction, timing: Timing) {
        if !self.settings.reduced_motion {
            let lens = UiTransformScaleLens { start: Vec2::splat(scale), end: Vec2::ONE };
            (self.commands.entity(node).despawn_related::<Tweens>())
                .insert(UiTransform::from_scale(lens.start))
                .play(timing.tween(ease, lens));
        }
    }

    /// `node` shakes its head.
    pub fn rattle(&mut self, node: Entity) {
        if !self.settings.reduced_motion {
            let lens = UiTransformTranslationPxLens { start: Vec2::ZERO, end: Vec2::X * 6.0 };
            (self.commands.entity(node).despawn_related::<Tweens>())
                .play(Timing::now(0.3).there_and_back(3, EaseFunction::SineInOut, lens));
        }
    }
}

/// A picture that plays `animation` over its parent, from whose middle its places count.
pub(crate) fn animated(art: Art, animation: Animation) -> impl Bundle {
    (sized_picture(art), centred(art.size), animation, ZIndex(1))
}

/// Outside the flow, with its middle on its parent's.
pub(crate) fn centred(size: Vec2) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(50),
        top: percent(50),
        margin: UiRect { left: px(-size.x / 2.0), top: px(-size.y / 2.0), ..default() },
        ..default()
    }
}

#[derive(Component)]
struct Rays;

/// A sunburst, `side` across, that turns slowly behind its parent's other children.
pub(crate) fn rays(side: f32, tint: Color) -> impl Bundle {
    // It is soft, so a small picture serves.
    const DRAWN: f32 = 256.0;
    let art = Art::new(Picture::Shape(Shape::Rays), DRAWN);
    let grown = UiTransform::from_scale(Vec2::splat(side / DRAWN));
    (Rays, Ornamental, tinted_picture(art, tint), centred(art.size), grown, ZIndex(-1))
}

fn turn_rays(mut all: Query<&mut UiTransform, With<Rays>>, decoration: Res<Decoration>) {
    for transform in &mut all {
        transform
            .map_unchanged(|it| &mut it.rotation)
            .set_if_neq(Rot2::radians(decoration.clock * RAYS_TURN));
    }
}

/// Floats up by this many units, and down again.
#[derive(Component)]
pub(crate) struct Bobs(pub f32);

fn bob(mut all: Query<(&Bobs, &mut UiTransform)>, decoration: Res<Decoration>) {
    for (bobs, transform) in &mut all {
        let risen = Val2::px(0.0, -bobs.0 * decoration.pulse(2.2, 0.0));
        transform.map_unchanged(|it| &mut it.translation).set_if_neq(risen);
    }
}

//! Lets one entity play several tweens at once, such as a fade beside a shrink.
//!
//! An entity holds one `TweenAnim` at most. So each tween is an entity of its own, aimed at its
//! target with bevy_tweening's `AnimTarget`, and related to it so that both go together.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{
    AnimCompletedEvent, AnimTarget, AnimationSystem, Delay, EaseMethod, IntoBoxedTweenable, Lens,
    PlaybackState, RepeatStrategy, Sequence, Tween, TweenAnim, TweeningPlugin,
};

use super::redraw::Redraw;
use super::state::{FrameSystems, LastInput};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(FrameSystems::Time))
        .add_observer(despawn_completed)
        .add_systems(Update, despawn_after_tweens.in_set(FrameSystems::View))
        .add_systems(
            Update,
            skip.in_set(FrameSystems::Session).run_if(resource_changed::<LastInput>),
        )
        .add_systems(PostUpdate, keep_drawing);
}

#[derive(Component)]
#[relationship(relationship_target = Tweens)]
pub(crate) struct TweenOf(pub Entity);

/// The tweens that an entity is playing. Bevy removes this component with the last of them.
#[derive(Component)]
#[relationship_target(relationship = TweenOf, linked_spawn)]
pub(crate) struct Tweens(Vec<Entity>);

/// The entity goes once it has no tween left.
#[derive(Component, Default)]
pub(crate) struct DespawnAfterTweens;

/// Any press plays the entity's tweens to their end at once, and still does what it would have
/// done.
#[derive(Component, Clone, Default)]
pub(crate) struct Skippable;

pub(crate) trait PlayTween {
    /// Starts `tween` on this entity, beside any others.
    fn play(&mut self, tween: impl IntoBoxedTweenable) -> &mut Self;
}

impl PlayTween for EntityCommands<'_> {
    fn play(&mut self, tween: impl IntoBoxedTweenable) -> &mut Self {
        // The lens alone decides which component changes, whatever type is named here.
        let target = AnimTarget::component::<Transform>(self.id());
        self.with_related::<TweenOf>((TweenAnim::new(tween), target))
    }
}

/// When a tween plays, in seconds from now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub delay: f32,
    pub length: f32,
}

impl Timing {
    pub const fn now(length: f32) -> Self {
        Self { delay: 0.0, length }
    }

    pub const fn after(delay: f32, length: f32) -> Self {
        Self { delay, length }
    }

    pub const fn end(self) -> f32 {
        self.delay + self.length
    }

    /// A tween from the lens's start to its end. The lens is not applied during the delay.
    pub fn tween<T: 'static>(
        self,
        ease: impl Into<EaseMethod>,
        lens: impl Lens<T> + Send + Sync + 'static,
    ) -> Sequence {
        // `Tween` cannot take a length of zero.
        let length = Duration::from_secs_f32(self.length.max(0.001));
        self.after_delay(Tween::new(ease, length, lens))
    }

    /// A tween to the lens's end and back to its start, `times` over.
    pub fn there_and_back<T: 'static>(
        self,
        times: u32,
        ease: EaseFunction,
        lens: impl Lens<T> + Send + Sync + 'static,
    ) -> Sequence {
        let one_way = Duration::from_secs_f32(self.length) / (2 * times);
        let tween = Tween::new(ease, one_way, lens);
        self.after_delay(tween.with_repeat(2 * times, RepeatStrategy::MirroredRepeat))
    }

    fn after_delay(self, tween: Tween) -> Sequence {
        match Duration::from_secs_f32(self.delay.max(0.0)) {
            // `Delay` refuses a length of zero.
            Duration::ZERO => Sequence::from_single(tween),
            delay => Delay::new(delay).then(tween),
        }
    }
}

fn despawn_completed(completed: On<AnimCompletedEvent>, mut commands: Commands) {
    commands.entity(completed.anim_entity).try_despawn();
}

fn despawn_after_tweens(
    mut commands: Commands,
    finished: Query<Entity, (With<DespawnAfterTweens>, Without<Tweens>)>,
) {
    finished.iter().for_each(|entity| commands.entity(entity).try_despawn());
}

fn skip(mut tweens: Query<(&mut TweenAnim, &TweenOf)>, skippable: Query<(), With<Skippable>>) {
    const IN_ONE_FRAME: f64 = 10_000.0;
    for (mut tween, _) in tweens.iter_mut().filter(|(_, of)| skippable.contains(of.0)) {
        tween.speed = IN_ONE_FRAME;
    }
}

fn keep_drawing(tweens: Query<&TweenAnim>, mut redraw: ResMut<Redraw>) {
    if tweens.iter().any(|tween| tween.playback_state == PlaybackState::Playing) {
        redraw.request();
    }
}

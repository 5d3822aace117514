//! An event that is triggered after a wait, in step with the tweens.

use bevy::prelude::*;

use super::redraw::Redraw;
use super::state::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_down.in_set(FrameSystems::Time))
        .add_systems(PostUpdate, keep_counting.run_if(any_with_component::<Later>));
}

/// Despawning its entity calls the event off.
#[derive(Component)]
pub(crate) struct Later {
    seconds: f32,
    trigger: Box<dyn Fn(&mut Commands) + Send + Sync>,
}

impl Later {
    pub fn new<E>(seconds: f32, event: E) -> Self
    where
        E: for<'a> Event<Trigger<'a>: Default> + Clone,
    {
        Self { seconds, trigger: Box::new(move |commands| commands.trigger(event.clone())) }
    }
}

fn count_down(mut commands: Commands, mut waiting: Query<(Entity, &mut Later)>, time: Res<Time>) {
    for (entity, mut later) in &mut waiting {
        later.seconds -= time.delta_secs();
        if later.seconds <= 0.0 {
            commands.entity(entity).try_despawn();
            (later.trigger)(&mut commands);
        }
    }
}

fn keep_counting(mut redraw: ResMut<Redraw>) {
    redraw.request();
}

//! When states change, what comes before a key, and which thread runs the systems.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::input_focus::InputFocusSystems;
use bevy::picking::PickingSystems;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;

pub(super) fn plugin(app: &mut App) {
    // A key can despawn a widget, and Bevy panics if it was about to mark that one as hovered.
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.after(PickingSystems::Hover));
    // Every system here is brief, so handing them out to threads costs more than it saves.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Applies a pending change of state. Bevy would wait for the next frame, which would draw one
/// stale frame, and cost a frame for each stage that has nothing to show.
pub(crate) fn apply_state_now<S: FreelyMutableState>(world: &mut World) {
    if !matches!(world.resource::<NextState<S>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}

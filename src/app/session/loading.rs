//! Slow work that leads to another screen: proving a deal, finding a win or opening a record.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use crate::app::notices::Notices;
use crate::app::state::{FrameSystems, Screen};
use crate::app::tasks::{BackgroundTask, Tasks};
use crate::app::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish.in_set(FrameSystems::Session).run_if(screen_stays)).add_systems(
        StateTransition,
        call_off
            .after(StateTransitionSystems::ExitSchedules)
            .run_if(on_message::<StateTransitionEvent<Screen>>),
    );
}

/// Triggers the event that the work ended with.
type Trigger = Box<dyn FnOnce(&mut Commands) + Send>;

/// The work under way. There is one at most, so the latest request wins and two never arrive
/// together. Leaving the screen calls it off.
#[derive(Resource)]
pub(super) struct Loading(BackgroundTask<Result<Trigger, Phrase>>);

impl Loading {
    /// `work` gives the event to trigger, or the warning that says why there is none.
    pub fn start<E>(
        tasks: &Tasks,
        work: impl FnOnce() -> Result<E, Phrase> + Send + 'static,
    ) -> Self
    where
        E: for<'a> Event<Trigger<'a>: Default>,
    {
        Self(tasks.spawn(|| {
            let event = work()?;
            Ok(Box::new(|commands: &mut Commands| commands.trigger(event)) as Trigger)
        }))
    }
}

fn screen_stays(next: Res<NextState<Screen>>) -> bool {
    matches!(*next, NextState::Unchanged)
}

/// The outcome takes the place of the last refusal, which would now seem to be about this work.
fn finish(
    mut commands: Commands,
    loading: If<Res<Loading>>,
    mut notices: ResMut<Notices>,
    mut refusal: Local<Option<Phrase>>,
) {
    let Some(result) = loading.0.0.take() else { return };
    commands.remove_resource::<Loading>();
    if let Some(old) = std::mem::replace(&mut *refusal, result.as_ref().err().cloned()) {
        notices.withdraw(old.id());
    }
    match result {
        Ok(trigger) => trigger(&mut commands),
        Err(warning) => notices.warn(warning),
    }
}

fn call_off(mut commands: Commands) {
    commands.remove_resource::<Loading>();
}

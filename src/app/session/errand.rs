//! Slow work that leads to another screen: proving a deal, finding a win or opening a record.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use crate::app::Frame;
use crate::app::job::{Job, Waker};
use crate::app::screens::Screen;
use crate::app::ui::{Banner, Phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, collect.in_set(Frame::Session).run_if(screen_stays)).add_systems(
        StateTransition,
        call_off
            .after(StateTransitionSystems::ExitSchedules)
            .run_if(on_message::<StateTransitionEvent<Screen>>),
    );
}

type Arrival = Box<dyn FnOnce(&mut Commands) + Send>;

/// There is one at most, so the latest request wins and two never arrive together. Leaving the
/// screen calls it off.
#[derive(Resource)]
pub(super) struct Errand(Job<Result<Arrival, Phrase>>);

impl Errand {
    /// `work` gives the event to trigger, or the notice that says why there is none.
    pub fn start<E>(
        waker: &Waker,
        work: impl FnOnce() -> Result<E, Phrase> + Send + 'static,
    ) -> Self
    where
        E: for<'a> Event<Trigger<'a>: Default>,
    {
        Self(Job::spawn(waker, || {
            let event = work()?;
            Ok(Box::new(|commands: &mut Commands| commands.trigger(event)) as Arrival)
        }))
    }
}

fn screen_stays(next: Res<NextState<Screen>>) -> bool {
    matches!(*next, NextState::Unchanged)
}

fn collect(mut commands: Commands, errand: If<Res<Errand>>, mut banner: ResMut<Banner>) {
    let Some(result) = errand.0.0.take() else { return };
    commands.remove_resource::<Errand>();
    match result {
        Ok(arrive) => arrive(&mut commands),
        Err(notice) => banner.warn(notice),
    }
}

fn call_off(mut commands: Commands) {
    commands.remove_resource::<Errand>();
}

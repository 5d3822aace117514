//! Buttons that ask: the session whether they may, and the player whether they mean it.

use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::{Activate, observe};

use super::{confirmation, on_press, set_enabled};
use crate::app::notices::Question;
use crate::app::session::requests::{Request, Situation};
use crate::app::state::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_permissions.in_set(FrameSystems::View));
}

/// The session's answer to what this button asks.
#[derive(Component)]
struct EnabledWhen(fn(&Situation) -> bool);

/// Makes a button send `request` to the session, and be disabled while that would refuse it.
pub(crate) fn asks<R: Request>(request: R) -> impl Bundle {
    let press = move |_: On<Activate>, mut commands: Commands, now: Situation| match request
        .question(&now)
        .filter(|_| R::is_allowed(&now))
    {
        Some(question) => _ = commands.spawn(confirmation(question, on_press(request))),
        None => commands.trigger(request),
    };
    (EnabledWhen(R::is_allowed), observe(press))
}

/// Makes a button trigger `event`, once the player has said yes to `question`.
pub(crate) fn once_confirmed<E>(question: Question, event: E) -> impl Bundle
where
    E: for<'a> Event<Trigger<'a>: Default> + Clone,
{
    observe(move |_: On<Activate>, mut commands: Commands| {
        commands.spawn(confirmation(question.clone(), on_press(event.clone())));
    })
}

fn follow_permissions(
    mut commands: Commands,
    buttons: Query<(Entity, &EnabledWhen, Has<InteractionDisabled>)>,
    now: Situation,
) {
    for (button, allowed, disabled) in &buttons {
        if allowed.0(&now) == disabled {
            set_enabled(&mut commands.entity(button), disabled);
        }
    }
}

//! Asks before a game from outside is opened, if it would show the gems of another.

use bevy::prelude::*;

use crate::app::session::Spoiler;
use crate::app::state::FrameSystems;
use crate::app::ui::{confirmation, on_press};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask.in_set(FrameSystems::Screens));
}

fn ask(mut commands: Commands, spoiler: If<Res<Spoiler>>) {
    commands.spawn(confirmation(spoiler.question.clone(), on_press(spoiler.game.clone())));
    commands.remove_resource::<Spoiler>();
}

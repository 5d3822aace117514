//! Leaving the game, by its button, a chord or the window's own. It asks first if that loses moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use bevy::window::WindowCloseRequested;

use crate::app::notices::Question;
use crate::app::state::{FrameSystems, Quit};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::confirmation;

/// A write that is merely slow is waited for afterwards, once the window has closed.
const LONGEST_WAIT_FOR_DISK: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let on_close = |mut commands: Commands| commands.trigger(Quit);
    app.add_observer(quit).add_systems(
        Update,
        on_close.in_set(FrameSystems::Input).run_if(on_message::<WindowCloseRequested>),
    );
}

fn quit(_: On<Quit>, mut commands: Commands, storage: Res<Storage>) {
    storage.pending_writes().wait(LONGEST_WAIT_FOR_DISK);
    let Some(cause) = storage.pending_writes().failure() else {
        commands.write_message(AppExit::Success);
        return;
    };
    let detail = Phrase::new("quit-unsaved-detail").with("cause", cause);
    let question =
        Question { name: "quit", title: "quit-unsaved-question", detail, go_ahead: "quit-anyway" };
    let exit = |_: On<Activate>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    commands.spawn(confirmation(question, observe(exit)));
}

//! The window: everything that knows Bevy.
//!
//! The modules form layers, and each imports only from its own and those below:
//!
//! ```text
//! screens, speech, trace, platform             what is shown and said, and the real window
//! view, ui, audio                              pictures and sound out
//! input, choreography                          devices in, and the timing of a clear
//! session, storage                             what may be done now, saving, the clock, the coach
//! stages                                       Board, Stage, and one system a step
//! state, layout, text, art, notices, tasks,    what the others share
//! tweens, animation, particles, decoration,
//! later, redraw, workarounds
//! ```

mod animation;
mod art;
mod audio;
mod choreography;
mod decoration;
#[cfg(any(test, feature = "measure"))]
pub(crate) mod headless;
mod input;
mod later;
mod layout;
mod notices;
mod particles;
mod platform;
mod redraw;
mod screens;
mod session;
mod speech;
pub(crate) mod stages;
mod state;
mod storage;
mod tasks;
#[cfg(test)]
mod tests;
mod text;
mod trace;
mod tweens;
mod ui;
mod view;
mod workarounds;

use std::io::Write;
use std::num::NonZeroU8;

use bevy::prelude::*;

use crate::store::{PlayerData, Save, Writer};
pub(crate) use platform::{attach_to_terminal, report_failures, tell_if_unseen};
use session::{OpenLaunched, Shows};

/// What the command line hands to the window.
pub(crate) struct Launch {
    pub player: PlayerData,
    pub writer: Writer,
    pub first_screen: FirstScreen,
    pub trace: Option<Box<dyn Write + Send + Sync>>,
    /// It and the seed are handed in, so that a test is the same on every run.
    pub calendar: storage::Calendar,
    /// Decides the seeds of all the new games of this sitting.
    pub seed: u64,
}

pub(crate) enum FirstScreen {
    Title,
    Play(Save),
    Results(Save),
}

/// Opens the window, and returns when it closes.
pub(crate) fn run(launch: Launch) -> Result<(), NonZeroU8> {
    let mut app = App::new();
    platform::add_engine(&mut app, &launch);
    add_game(&mut app, launch);
    app.add_plugins(platform::plugin);
    let writes = app.world().resource::<storage::Storage>().pending_writes().clone();
    let exit = app.run();
    // A signal, unlike the player, is not asked first.
    if let Some(cause) = writes.failure() {
        _ = writeln!(std::io::stderr(), "gemfall: the latest changes were not saved: {cause}");
    }
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(status) => Err(status),
    }
}

/// The whole game but for its devices. Tests run this on an engine with no window.
fn add_game(app: &mut App, launch: Launch) {
    app.insert_resource(state::CurrentSettings(launch.player.settings.clone()));
    app.add_plugins((state::plugin, layout::plugin, redraw::plugin, tweens::plugin)).add_plugins((
        notices::plugin,
        text::plugin,
        art::plugin,
        tasks::plugin,
        animation::plugin,
        decoration::plugin,
        later::plugin,
    ));
    storage::install(app, launch.player, launch.writer, launch.calendar);
    app.insert_resource(session::Seeds::new(launch.seed));
    app.add_plugins((stages::plugin, session::plugin, choreography::plugin, input::plugin))
        .add_plugins((view::plugin, ui::plugin, audio::plugin, screens::plugin, speech::plugin));
    if let Some(out) = launch.trace {
        trace::install(app, out);
    }
    match launch.first_screen {
        FirstScreen::Title => _ = app.insert_resource(NextState::Pending(state::Screen::Title)),
        FirstScreen::Play(save) => session::launch(app, OpenLaunched { save, shows: Shows::Board }),
        FirstScreen::Results(save) => {
            session::launch(app, OpenLaunched { save, shows: Shows::Results })
        }
    }
    app.add_plugins(workarounds::plugin);
}

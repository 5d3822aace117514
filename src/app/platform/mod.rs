//! What only a real window has: the engine itself, the window's size and icon, sleep, and crashes.

mod crash;
mod sleep;
#[cfg(test)]
mod tests;
mod window;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

#[cfg(any(test, feature = "measure"))]
pub(super) use sleep::decide_on_sleep;

use super::{Launch, workarounds};

/// Enough that a long review and a large backdrop together never keep a deal waiting.
const FEWEST_BACKGROUND_THREADS: usize = 3;

pub(super) fn add_engine(app: &mut App, launch: &Launch) {
    crash::install_hook(launch.writer.folder().root(), default());
    #[cfg(target_os = "linux")]
    app.insert_resource(workarounds::fonts::linux::discover());
    let window = window::describe(&launch.player.settings);
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = FEWEST_BACKGROUND_THREADS;
    let filter = workarounds::platform::HARMLESS_ERRORS.into();
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        // `RUST_LOG` brings the engine's own notes back.
        .set(LogPlugin { level: Level::ERROR, filter, ..default() });
    app.add_plugins(workarounds::platform::adjust(engine));
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((workarounds::platform::plugin, workarounds::sleeping::plugin)).add_plugins((
        crash::plugin,
        sleep::plugin,
        window::plugin,
    ));
}

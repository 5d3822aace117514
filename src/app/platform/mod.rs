//! What only a real window has: its size and icon, sleep, and ways to fail.

pub(crate) mod crash;
mod sleep;
mod window;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use super::Launch;

pub(super) fn add_engine(app: &mut App, launch: &Launch) {
    crash::install_hook(launch.writer.folder().root());
    // ALSA prints a dozen lines when there is no sound card, which is no fault. This swallows them.
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window::describe(&launch.stored.settings)),
                ..default()
            })
            // `RUST_LOG` brings the engine's own notes back.
            .set(LogPlugin { level: Level::ERROR, ..default() })
            // A shader that finished in the background would not wake the loop to be drawn with.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            // It would show every response a frame late.
            .disable::<PipelinedRenderingPlugin>(),
    );
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((crash::plugin, sleep::plugin, window::plugin));
}

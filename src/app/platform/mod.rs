//! What only a real window has: its size and icon, sleep, and ways to fail.

pub(crate) mod crash;
mod sleep;
#[cfg(target_os = "linux")]
mod system_fonts;
mod window;

use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};

use super::Launch;

/// Wayland's title bar reports a desktop that has no preference for light or dark.
const HARMLESS_ERRORS: &str = "sctk_adwaita=off";

pub(super) fn add_engine(app: &mut App, launch: &Launch) {
    crash::install_hook(launch.writer.folder().root());
    #[cfg(target_os = "linux")]
    app.insert_resource(system_fonts::discover());
    let window = window::describe(&launch.stored.settings);
    // Small blocks of graphics memory can be given back after a resize.
    let graphics = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // `RUST_LOG` brings the engine's own notes back.
        .set(LogPlugin { level: Level::ERROR, filter: HARMLESS_ERRORS.into(), ..default() })
        // A shader that finished in the background would not wake the loop to be drawn with.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: graphics.into(),
            ..default()
        })
        // It would show every response a frame late.
        .disable::<PipelinedRenderingPlugin>();
    app.add_plugins(if may_have_speakers() { engine } else { engine.disable::<AudioPlugin>() });
}

/// With no sound card or server, which is no fault, the engine would try every ALSA plug-in in
/// turn, and some of them complain on standard error.
#[cfg(target_os = "linux")]
fn may_have_speakers() -> bool {
    // This swallows ALSA's own complaints.
    drop(alsa::Output::local_error_handler());
    alsa::card::Iter::new().any(|card| card.is_ok())
        || alsa::PCM::new("default", alsa::Direction::Playback, true).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn may_have_speakers() -> bool {
    true
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((crash::plugin, sleep::plugin, window::plugin));
}

//! Starting on a machine that lacks something, and what Bevy's window leaves out.

use std::panic::PanicHookInfo;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::PluginGroupBuilder;
use bevy::audio::AudioPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::winit::WINIT_WINDOWS;

/// For the log's filter. Wayland's title bar reports, as an error, a desktop that has no preference
/// for light or dark.
pub(crate) const HARMLESS_ERRORS: &str = "sctk_adwaita=off";

static FIRST_FRAME_DRAWN: AtomicBool = AtomicBool::new(false);

/// Only a real window has this plugin.
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, |mut has_run: Local<bool>| {
        FIRST_FRAME_DRAWN.store(std::mem::replace(&mut has_run, true), Ordering::Relaxed);
    });
}

/// Changes those of Bevy's defaults that do not suit a loop that sleeps, or this machine.
pub(crate) fn adjust(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    // Small blocks of graphics memory can be given back after a resize.
    let graphics = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    let engine = engine
        // A shader that finished in the background would not wake the loop to be drawn with.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: graphics.into(),
            ..default()
        })
        // It would show every response a frame late.
        .disable::<PipelinedRenderingPlugin>();
    if may_have_speakers() { engine } else { engine.disable::<AudioPlugin>() }
}

/// With no sound card or server, which is no fault, Bevy would try every ALSA plug-in in turn, and
/// some of them complain on standard error.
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

pub(crate) enum Missing {
    Display,
    GraphicsDriver,
}

/// Bevy reports a missing display or driver by a panic. This tells such a panic from a real crash,
/// by when and where it happened.
pub(crate) fn missing_at_start(panic: &PanicHookInfo) -> Option<Missing> {
    let file = panic.location().filter(|_| !FIRST_FRAME_DRAWN.load(Ordering::Relaxed))?.file();
    let from = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
    if from(&["winit", "xkbcommon", "x11", "wayland"]) {
        Some(Missing::Display)
    } else {
        from(&["bevy_render", "wgpu"]).then_some(Missing::GraphicsDriver)
    }
}

/// Bevy's `Window` has no icon, so winit's own is set. The marker keeps the calling system on the
/// main thread, which alone holds the windows.
pub(crate) fn set_window_icon(image: Image, _: NonSendMarker) {
    let size = image.size();
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}

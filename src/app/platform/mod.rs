//! What only a real window has: the engine and its devices, the window's size, sleep, and failures.

mod crash;
mod failure;
mod reader;
mod renderer;
mod size;
mod sleep;
mod terminal;
#[cfg(test)]
mod tests;
mod window;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

pub(crate) use crash::report_failures;
#[cfg(any(test, feature = "measure"))]
pub(super) use sleep::decide_on_sleep;
pub(crate) use terminal::{attach_to_terminal, tell_if_unseen};

use super::session::FileDialogs;
use super::stages::Board;
use super::view::Backdrop;
use super::workarounds::sleeping::Shaders;
use super::{Launch, art, audio, workarounds};

/// Enough that a long review and a large backdrop together never keep a deal waiting.
const FEWEST_BACKGROUND_THREADS: usize = 3;

pub(super) fn add_engine(app: &mut App, launch: &Launch) {
    let settings = &launch.player.settings;
    report_failures(launch.writer.folder().root(), settings.language);
    workarounds::memory::keep_large_blocks_apart();
    #[cfg(target_os = "linux")]
    app.insert_resource(workarounds::fonts::linux::discover());
    let primary_window = Some(window::describe(settings));
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = FEWEST_BACKGROUND_THREADS;
    let filter = workarounds::platform::HARMLESS_ERRORS.into();
    app.add_plugins(
        DefaultPlugins
            // Closing may have to ask first.
            .set(WindowPlugin { primary_window, close_when_requested: false, ..default() })
            .set(TaskPoolPlugin { task_pool_options })
            // `RUST_LOG` brings the engine's own notes back.
            .set(LogPlugin { level: Level::ERROR, filter, ..default() })
            .add_before::<RenderPlugin>(renderer::Renderer)
            .disable::<RenderPlugin>()
            // It would show every response a frame late.
            .disable::<PipelinedRenderingPlugin>(),
    );
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileDialogs {
        open: |title| file_dialog(title).pick_file(),
        save: |title, name| file_dialog(title).set_file_name(name).save_file(),
    });
    app.add_observer(workarounds::platform::outlive_the_monitor)
        .add_plugins((workarounds::sleeping::plugin, audio::device::plugin))
        .add_plugins((crash::plugin, reader::plugin, size::plugin, sleep::plugin, window::plugin))
        .add_systems(Last, art::draw_ahead.run_if(resource_exists::<Board>.and_then(has_launched)));
}

fn file_dialog(title: &str) -> rfd::FileDialog {
    rfd::FileDialog::new().set_title(title).add_filter("Gemfall", &["toml"])
}

/// Work that can wait leaves both of a small computer's cores to the first picture.
fn has_launched(shaders: Res<Shaders>, backdrop: Res<Backdrop>) -> bool {
    shaders.are_ready() && backdrop.is_ready()
}

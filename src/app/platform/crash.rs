//! The engine panics when it finds no display or driver. This turns that, and any real crash, into
//! a message that a player can act on.

use std::backtrace::Backtrace;
use std::io::Write;
use std::panic::PanicHookInfo;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

static FIRST_FRAME_DRAWN: AtomicBool = AtomicBool::new(false);

const NO_DISPLAY: &str = "cannot open a window. Run Gemfall in an X11 or Wayland desktop (DISPLAY or \
    WAYLAND_DISPLAY must be set).\nOn Debian or Ubuntu it needs: sudo apt install libxkbcommon-x11-0 \
    libxcursor1 libxi6 libx11-xcb1 libwayland-client0";
const NO_DRIVER: &str = "found no usable graphics driver. Install or update one for Vulkan, Metal or \
    DirectX 12.\nOn Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, |mut frames: Local<bool>| {
        FIRST_FRAME_DRAWN.store(std::mem::replace(&mut frames, true), Ordering::Relaxed);
    });
}

pub(crate) fn install_hook(data_folder: &Path) {
    let log = data_folder.join("crash.log");
    std::panic::set_hook(Box::new(move |panic| {
        let message = missing_piece(panic).map_or_else(|| report_crash(panic, &log), String::from);
        _ = writeln!(std::io::stderr(), "gemfall: {message}");
        // Saves are whole at every moment, so there is nothing to wait for.
        std::process::exit(1);
    }));
}

/// What the machine lacks, if the panic came from the window or graphics code during start-up.
fn missing_piece(panic: &PanicHookInfo) -> Option<&'static str> {
    let file = panic.location().filter(|_| !FIRST_FRAME_DRAWN.load(Ordering::Relaxed))?.file();
    let from = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
    if from(&["winit", "xkbcommon", "x11", "wayland"]) {
        Some(NO_DISPLAY)
    } else {
        from(&["bevy_render", "wgpu"]).then_some(NO_DRIVER)
    }
}

fn report_crash(panic: &PanicHookInfo, log: &Path) -> String {
    let report = format!(
        "Gemfall {}\n{panic}\n\n{}\n",
        env!("CARGO_PKG_VERSION"),
        Backtrace::force_capture()
    );
    let folder = log.parent().unwrap_or(log);
    match std::fs::create_dir_all(folder).and_then(|()| std::fs::write(log, &report)) {
        Ok(()) => format!(
            "sorry, it crashed. Your game is saved, and the details are in {}",
            log.display()
        ),
        Err(error) => {
            format!("sorry, it crashed, and cannot write {}: {error}\n{report}", log.display())
        }
    }
}

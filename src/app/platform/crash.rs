//! Turns a missing display or driver, and any real crash, into a message that a player can act on.

use std::backtrace::Backtrace;
use std::io::Write;
use std::panic::PanicHookInfo;
use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::storage::Storage;
use crate::app::workarounds::platform::{Missing, missing_at_start};
use crate::store::PendingWrites;

const NO_DISPLAY: &str = "cannot open a window. Run Gemfall in an X11 or Wayland desktop (DISPLAY or \
    WAYLAND_DISPLAY must be set).\nOn Debian or Ubuntu it needs: sudo apt install libxkbcommon-x11-0 \
    libxcursor1 libxi6 libx11-xcb1 libwayland-client0";
const NO_DRIVER: &str = "found no usable graphics driver. Install or update one for Vulkan, Metal or \
    DirectX 12.\nOn Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers";

/// How long a crash waits for the last move to reach a slow disk.
const LONGEST_WAIT_FOR_DISK: Duration = Duration::from_secs(5);

/// Replaces the hook that served while the engine started, now that there can be moves to save.
pub(super) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>();
    install_hook(storage.folder.root(), storage.pending_writes());
}

pub(super) fn install_hook(data_folder: &Path, saves: PendingWrites) {
    let log = data_folder.join("crash.log");
    std::panic::set_hook(Box::new(move |panic| {
        let message = match missing_at_start(panic) {
            Some(Missing::Display) => NO_DISPLAY.into(),
            Some(Missing::GraphicsDriver) => NO_DRIVER.into(),
            None => report_crash(panic, &log),
        };
        _ = writeln!(std::io::stderr(), "gemfall: {message}");
        saves.wait(LONGEST_WAIT_FOR_DISK);
        std::process::exit(1);
    }));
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

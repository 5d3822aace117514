//! Ends the program on any panic, once the moves are saved, a log is written and the player is told.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use bevy::prelude::*;

use super::failure::Failure;
use super::terminal::tell_if_unseen;
use crate::app::state::OperatingSystem;
use crate::app::storage::Storage;
use crate::app::text::{Catalog, Phrase, system_language};
use crate::store::{Language, PendingWrites};

/// How long a crash waits for the last move to reach a slow disk.
const LONGEST_WAIT_FOR_DISK: Duration = Duration::from_secs(5);
/// The log has the whole of a longer cause.
const LONGEST_CAUSE: usize = 200;

/// Unset while the engine starts, when there can be no move to save.
static SAVES: OnceLock<PendingWrites> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    _ = SAVES.set(app.world().resource::<Storage>().pending_writes().clone());
}

pub(crate) fn report_failures(data_folder: &Path, language: Option<Language>) {
    let data_folder = data_folder.to_owned();
    std::panic::set_hook(Box::new(move |panic| {
        let failure = Failure::of(panic);
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let log = write_log(&data_folder, &report(&failure, &place));
        let is_saved = SAVES.get().map(|saves| saves.wait(LONGEST_WAIT_FOR_DISK));

        let words = Catalog::new(language.unwrap_or_else(system_language), OperatingSystem::THIS);
        let message = message(&failure, is_saved, log, &words);
        _ = writeln!(io::stderr(), "gemfall: {message}");
        tell_if_unseen(&message);
        std::process::exit(1);
    }));
}

fn report(failure: &Failure, place: &str) -> String {
    use std::env::consts::{ARCH, OS};
    let (version, cause) = (env!("CARGO_PKG_VERSION"), failure.cause());
    format!(
        "Gemfall {version} on {OS} {ARCH}\n{cause}\nat {place}\n\n{}\n",
        Backtrace::force_capture()
    )
}

/// Into the data folder, or else among the system's temporary files.
fn write_log(folder: &Path, report: &str) -> io::Result<PathBuf> {
    let usual = folder.join("crash.log");
    if std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&usual, report)).is_ok() {
        return Ok(usual);
    }
    let mut file = tempfile::Builder::new().prefix("gemfall-crash-").suffix(".log").tempfile()?;
    file.write_all(report.as_bytes())?;
    Ok(file.keep()?.1)
}

pub(super) fn message(
    failure: &Failure,
    is_saved: Option<bool>,
    log: io::Result<PathBuf>,
    words: &Catalog,
) -> String {
    let first_line = failure.cause().lines().next().unwrap_or_default();
    let cause = String::from_iter(first_line.chars().take(LONGEST_CAUSE));
    let lines = [
        Some(failure.advice()),
        is_saved.map(|it| Phrase::new(if it { "failure-saved" } else { "failure-unsaved" })),
        Some(Phrase::new("failure-cause").with("cause", cause)),
        Some(match log {
            Ok(path) => Phrase::new("failure-log").with("path", path.display().to_string()),
            Err(error) => Phrase::new("failure-no-log").with("cause", error.to_string()),
        }),
    ];
    Vec::from_iter(lines.iter().flatten().map(|line| words.say(line))).join("\n")
}

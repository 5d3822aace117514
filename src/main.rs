//! The `gemfall` executable.

// Windows would otherwise open a console behind the window.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    gemfall::run()
}

//! Tests from outside: the executable as a script uses it, and the library's public API.

mod allocation;
mod commands;
mod errors;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod real_window;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

fn cases_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")
}

/// A working directory, which also holds the data folder.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With `text` in `game.toml`.
    fn with_file(text: &str) -> Self {
        let sandbox = Self::new();
        std::fs::write(sandbox.0.path().join("game.toml"), text).unwrap();
        sandbox
    }

    /// It has no display, unless the caller adds one.
    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gemfall"));
        command.current_dir(self.0.path()).args(args.split_whitespace());
        command.args(["--data-dir", "data"]).env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("RUST_LOG");
        command
    }

    fn run(&self, args: &str) -> Output {
        self.command(args).output().unwrap()
    }

    /// The standard output of a command that must succeed in silence.
    #[track_caller]
    fn output(&self, args: &str) -> String {
        let Output { status, stdout, stderr } = self.run(args);
        assert_eq!((status.code(), text(stderr).as_str()), (Some(0), ""), "{args}");
        text(stdout)
    }

    #[track_caller]
    fn json(&self, args: &str) -> Vec<Value> {
        json_lines(&self.output(&format!("{args} --json")))
    }
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

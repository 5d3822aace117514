//! The command line: one file per command.

mod acts;
mod args;
mod charms;
mod failure;
mod levels;
mod manual;
#[cfg(feature = "gui")]
mod play;
mod progress;
mod reasons;
pub(crate) mod replay;
mod review;
mod share;
mod simulate;
mod solve;
mod streams;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use failure::Failure;

/// Runs the `gemfall` executable with this process's arguments.
pub fn run() -> ExitCode {
    #[cfg(feature = "gui")]
    crate::app::attach_to_terminal();
    let Cli { command, data_dir, trace } = Cli::parse();
    // Not locked for good: the window writes its trace through a handle of its own.
    let out = &mut BufWriter::new(io::stdout());
    let outcome = match command {
        None => window(None, trace, data_dir),
        Some(Command::Play(args)) => window(Some(args.game), trace || args.trace, data_dir),
        Some(_) if trace => Err(Failure::Refused("--trace is only for the window".into())),
        Some(Command::Replay(args)) => replay::run(&args, out),
        Some(Command::Simulate(args)) => simulate::run(&args, out),
        Some(Command::Review(args)) => review::run(&args, out),
        Some(Command::Solve(args)) => solve::run(&args, out),
        Some(Command::Share { file }) => share::run(&file, out),
        Some(Command::Levels(args)) => levels::run(&args, out),
        Some(Command::Charms(args)) => charms::run(&args, out),
        Some(Command::Streams(args)) => streams::run(&args, out),
        Some(Command::Manual { form }) => manual::run(form, out),
    };
    outcome.and_then(|()| Ok(out.flush()?)).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

#[cfg(feature = "gui")]
use play::window;

#[cfg(not(feature = "gui"))]
fn window(
    _: Option<args::WhichGame>,
    _: bool,
    _: Option<std::path::PathBuf>,
) -> Result<(), Failure> {
    Err(Failure::Unable("this build has no window; build it with the `gui` feature".into()))
}

fn write_json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

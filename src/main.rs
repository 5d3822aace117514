//! The `gemfall` executable.

fn main() -> std::process::ExitCode {
    gemfall::run()
}

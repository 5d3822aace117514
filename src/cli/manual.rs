//! `gemfall manual`: the man page and shell completions, made from the commands themselves.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Failure;
use super::args::{Cli, ManualForm};

pub(super) fn run(form: ManualForm, out: &mut impl Write) -> Result<(), Failure> {
    let shell = match form {
        ManualForm::Man => return write_man_page(out),
        ManualForm::Bash => Shell::Bash,
        ManualForm::Zsh => Shell::Zsh,
        ManualForm::Fish => Shell::Fish,
    };
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gemfall", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page for the whole program, with a section for each command.
fn write_man_page(out: &mut impl Write) -> Result<(), Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone()).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH \"GEMFALL {}\"\n{about}.", command.get_name().to_uppercase())?;
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        out.write_all(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").as_bytes())?;
    }
    Ok(())
}

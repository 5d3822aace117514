//! `gemfall share`: a game file as one line.

use std::io::Write;
use std::path::Path;

use super::Failure;
use crate::files::GameFile;

pub(super) fn run(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(out, "{}", GameFile::open(file)?.code())?)
}

//! `gemfall streams`: the gems that fall into each column, in order.

use std::io::Write;

use super::{Failure, args};
use crate::rules::{SIDE, Streams};

pub(super) fn run(args: &args::Streams, out: &mut impl Write) -> Result<(), Failure> {
    let file = args.game.open()?;
    let setup = file.setup();
    let mut streams = Streams::new(setup.seed, setup.colors, setup.script.clone());
    for (column, name) in (0..SIDE).zip('a'..) {
        write!(out, "{name} ")?;
        (0..args.count).try_for_each(|_| write!(out, "{}", streams.draw(column)))?;
        writeln!(out)?;
    }
    Ok(())
}

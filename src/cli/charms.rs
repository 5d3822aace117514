//! `gemfall charms`: what each of the Ascent's charms is worth, as `search` measures it.

use std::io::Write;

use serde_json::json;

use super::args::Charms;
use super::progress::Progress;
use super::{Failure, write_json_line};
use crate::bots::{CharmReport, measure_charms};

pub(super) fn run(args: &Charms, out: &mut impl Write) -> Result<(), Failure> {
    let progress = Progress::counting(args.games.into(), "runs");
    let seed = args.seed.unsigned_abs();
    let mut reports = measure_charms(args.games.into(), seed, |runs| progress.advance(runs))?;
    drop(progress);
    reports.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    if !args.json {
        writeln!(out, "charm      offered  best pick  moves saved")?;
    }
    for CharmReport { charm, offered, best, gain, error } in reports {
        if args.json {
            let row = json!({
                "charm": charm, "offered": offered, "best": best, "gain": gain, "error": error,
            });
            write_json_line(out, &row)?;
        } else {
            let best = best * 100.0;
            writeln!(out, "{charm:<10} {offered:>7} {best:>9.0}% {gain:>6.1} ± {error:.1}")?;
        }
    }
    Ok(())
}

//! `gemfall review`: a game's moves beside the coach's.

use std::io::{self, Write};

use serde_json::json;

use super::args::OneFile;
use super::progress::Progress;
use super::replay::write_board;
use super::{Failure, write_json_line};
use crate::bots::{Reason, Review, Verdict};
use crate::files::GameFile;
use crate::rules::Goal;

/// Moves judged at once: enough for every core, and few enough that a long game streams.
const BATCH: usize = 128;

pub(super) fn run(args: &OneFile, out: &mut impl Write) -> Result<(), Failure> {
    let file = GameFile::open(&args.file)?;
    let mut turns = file.timeline().turns().peekable();
    let mut review = Review::default();
    if !args.json {
        writeln!(out, "{:>6}  move   points  expected  best   expected", "")?;
    }
    let progress = Progress::counting(file.timeline().played().len() as u64, "moves");
    while turns.peek().is_some() {
        let verdicts = review.judge(turns.by_ref().take(BATCH).collect());
        progress.advance(verdicts.len() as u64);
        progress.aside(|| {
            for verdict in &verdicts {
                if args.json { write_json(verdict, out)? } else { write_row(verdict, out)? }
            }
            out.flush()
        })?;
    }
    drop(progress);
    if !args.json {
        write_summary(&review, out)?;
    }
    Ok(())
}

fn write_json(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    let line = json!({
        "move": verdict.played.to_string(),
        "points": verdict.points,
        "expected_points": tenths(verdict.expected_points),
        "expected": tenths(verdict.expected),
        "best": verdict.best.swap.to_string(),
        "best_expected": tenths(verdict.best_expected),
    });
    write_json_line(out, &line)
}

fn write_row(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    const CHART: f64 = 20.0;
    let Verdict { played, points, expected, best, best_expected, .. } = verdict;
    let filled = if *best_expected > 0.0 { CHART * expected / best_expected } else { CHART };
    let (number, best, bar) = (verdict.number(), best.swap, "█".repeat(filled.round() as usize));
    writeln!(
        out,
        "{number:>6}  {played} {points:>7} {expected:>9.0}  {best} {best_expected:>9.0}  {bar}"
    )
}

fn write_summary(review: &Review, out: &mut impl Write) -> io::Result<()> {
    let Review { points, expected_points, .. } = review;
    writeln!(out, "\nAccuracy {}%", review.accuracy())?;
    writeln!(
        out,
        "Luck {:+}%: {points} points, against {expected_points:.0} expected",
        review.luck()
    )?;
    review.costliest.iter().try_for_each(|verdict| {
        let Verdict { played, best, .. } = verdict;
        let (number, cost, reason) = (verdict.number(), verdict.cost(), explain(best.reason));
        writeln!(
            out,
            "\nMove {number}, {played}, cost about {cost:.0}. Better was {}: it {reason}.",
            best.swap
        )?;
        write_board(&verdict.before.grid().rows(), out)
    })
}

fn explain(reason: Reason) -> String {
    match reason {
        Reason::Wins => "wins the level",
        Reason::ClearsFloor => "clears the floor",
        Reason::Combines => "sets off a combination",
        Reason::MakesPrism => "makes a prism",
        Reason::MakesBomb => "makes a bomb",
        Reason::MakesBlaster => "makes a blaster",
        Reason::FiresSpecial => "fires a special",
        Reason::Serves(Goal::Frost) => "wears away frost",
        Reason::Serves(Goal::Stones) => "hits a stone",
        Reason::Serves(Goal::Shackles) => "breaks a shackle",
        Reason::Serves(Goal::Keys(_)) => "brings a key down",
        Reason::Serves(Goal::Collect(..) | Goal::Score(_)) => "collects gems that the level needs",
        Reason::StartsChain => "starts a chain",
        Reason::Clears(gems) => return format!("clears {gems} gems and has the best outlook"),
    }
    .into()
}

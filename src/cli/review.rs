//! `gemfall review`: a game's moves beside the coach's.

use std::io::{self, Write};

use rayon::prelude::*;
use serde_json::json;

use super::args::OneFile;
use super::progress::Progress;
use super::reasons::{cost, maybe, surely};
use super::replay::write_board;
use super::{Failure, write_json_line};
use crate::bots::Effort;
use crate::coach::{Review, Verdict};
use crate::files::{GameFile, printable};

/// Moves judged at once: enough for every core, and few enough that a long game streams.
const BATCH: usize = 32;
const COSTLIEST: usize = 3;

pub(super) fn run(args: &OneFile, out: &mut impl Write) -> Result<(), Failure> {
    let file = GameFile::open(&args.file)?;
    if file.setup().puzzle.is_some() {
        let name = printable(&args.file.to_string_lossy());
        return Err(Failure::Refused(format!(
            "{name}: a puzzle has no luck to weigh, so it has no review; `gemfall solve` finds its par"
        )));
    }
    let mut turns = file.timeline().turns().peekable();
    let (mut review, mut written) = (Review::default(), 0);
    if !args.json {
        writeln!(out, "{:>6}  move   points  best   grade", "")?;
    }
    let progress = Progress::counting(file.timeline().played().len() as u64, "moves");
    while turns.peek().is_some() {
        let batch = Vec::from_iter(turns.by_ref().take(BATCH));
        let judged = batch.into_par_iter().filter_map(|turn| Verdict::of(turn, Effort::FULL));
        judged
            .inspect(|_| progress.advance(1))
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|it| review.add(it));
        let settled = if turns.peek().is_some() { review.settled() } else { review.verdicts.len() };
        progress.aside(|| {
            for verdict in &review.verdicts[written..settled] {
                if args.json { write_json(verdict, out)? } else { write_row(verdict, out)? }
            }
            out.flush()
        })?;
        written = settled;
    }
    drop(progress);
    if !args.json {
        write_summary(&review, out)?;
    }
    Ok(())
}

fn write_json(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let Verdict { played, best, .. } = verdict;
    let rounded = |value: f64, parts: f64| (value * parts).round() / parts;
    let mut line = json!({
        "move": played.advice.swap.to_string(),
        "points": verdict.points,
        "expected_points": rounded(played.points, 10.0),
        "expected": rounded(played.value, 10.0),
        "best": best.advice.swap.to_string(),
        "best_expected": rounded(best.value, 10.0),
        "grade": verdict.grade.name(),
        "counted_at": verdict.counted_at,
    });
    if let Some((own, best)) = played.win_chance.zip(best.win_chance) {
        line["win_chance"] = rounded(own, 1000.0).into();
        line["best_win_chance"] = rounded(best, 1000.0).into();
    }
    write_json_line(out, &line)
}

fn write_row(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let (played, best) = (verdict.played.advice.swap, verdict.best.advice.swap);
    let grade = match verdict.counted_at {
        Some(number) => format!("the same oversight as move {number}"),
        None if verdict.grade.is_fault() => {
            format!("{}: {}", verdict.grade.name(), cost(verdict.cost))
        }
        None => verdict.grade.name(),
    };
    writeln!(out, "{:>6}  {played} {:>7}  {best}  {grade}", verdict.number(), verdict.points)
}

fn write_summary(review: &Review, out: &mut impl Write) -> io::Result<()> {
    let (accuracy, points, expected) =
        (review.accuracy(), review.points(), review.expected_points());
    writeln!(out, "\nAccuracy {}%: {}", accuracy.percent(), accuracy.word())?;
    writeln!(out, "Luck {:+}%: {points} points, against {expected:.0} expected", review.luck())?;
    review.costliest().into_iter().take(COSTLIEST).try_for_each(|verdict| {
        let (played, best) = (verdict.played.advice.swap, &verdict.best.advice);
        writeln!(
            out,
            "\nMove {}, {played}: {}. Better was {}.",
            verdict.number(),
            cost(verdict.cost),
            best.swap
        )?;
        writeln!(out, "  For sure, it {}.", surely(&best.facts))?;
        if !best.hopes.is_empty() {
            writeln!(out, "  With new gems, it {}.", maybe(&best.hopes))?;
        }
        write_board(&verdict.before.grid().rows(), out)
    })
}

//! `gemfall simulate`: a bot's figures over many games.

use std::io::{self, Write};
use std::time::Instant;

use indicatif::HumanCount;
use serde_json::json;

use super::args::Simulate;
use super::progress::Progress;
use super::{Failure, write_json_line};
use crate::bots::{Batch, Bot, Report, mean, percentile};

const DEFAULT_MOVES: u32 = 30;
const DEFAULT_MOVES_UNTIL_STUCK: u32 = 10_000;
/// An Ascent has no limit of its own, since charms give moves back.
const LONG_ASCENT: u32 = 300;

pub(super) fn run(args: &Simulate, out: &mut impl Write) -> Result<(), Failure> {
    let file = args.game.open()?;
    let default_cap = if args.until_stuck { DEFAULT_MOVES_UNTIL_STUCK } else { DEFAULT_MOVES };
    let batch = Batch {
        opening: file.timeline(),
        seed: file.setup().seed,
        bot: args.bot,
        games: args.games as usize,
        move_cap: args.moves.unwrap_or(default_cap),
        until_stuck: args.until_stuck,
    };
    let game = file.game();
    if game.status().is_over() {
        return Err(Failure::Refused(
            "the file's game has ended, so there is nothing to play".into(),
        ));
    }
    let limit = if game.run().is_some() { Some(LONG_ASCENT) } else { game.moves_left() };
    refuse_absurd(args.bot, args.games, limit.unwrap_or(batch.move_cap))?;
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build();
    let pool =
        pool.map_err(|error| Failure::Unable(format!("cannot start the threads: {error}")))?;

    let progress = Progress::counting(args.games.into(), "games");
    let started = Instant::now();
    let report = pool.install(|| batch.run(|games| progress.advance(games)))?;
    let seconds = started.elapsed().as_secs_f64();
    drop(progress);

    let win_rate = game.goals().next().map(|_| report.win_rate());
    if args.json {
        let mut figures = json!({
            "games": args.games, "moves": report.moves, "seconds": seconds,
            "score": spread(&report.scores), "win_rate": win_rate,
        });
        if game.run().is_some() {
            figures["floor"] = spread(&report.floors);
        }
        if win_rate.is_some() {
            figures["moves_to_win"] = spread(&report.moves_to_win);
        }
        return Ok(write_json_line(out, &figures)?);
    }
    writeln!(
        out,
        "{} bot, {}, {} colours\n",
        args.bot.name(),
        game.mode(),
        file.setup().colors.get()
    )?;
    write_table(&report, seconds, win_rate, out)?;
    Ok(write_histogram(&report.scores, out)?)
}

fn spread(sorted: &[u64]) -> serde_json::Value {
    if sorted.is_empty() {
        return serde_json::Value::Null;
    }
    let [p10, median, p90] = [10, 50, 90].map(|percent| percentile(sorted, percent));
    json!({ "mean": mean(sorted), "p10": p10, "median": median, "p90": p90 })
}

/// Refuses what would keep a core busy for more than about a day.
fn refuse_absurd(bot: Bot, games: u32, moves: u32) -> Result<(), Failure> {
    let most = match bot {
        Bot::Random => 100_000_000_000,
        Bot::Greedy => 10_000_000_000,
        Bot::Search => 20_000_000,
        Bot::Expert => 1_000_000,
    };
    let asked = u64::from(games) * u64::from(moves);
    if asked <= most {
        return Ok(());
    }
    let (asked, most, bot) = (HumanCount(asked), HumanCount(most), bot.name());
    Err(Failure::Refused(format!(
        "that is up to {asked} moves, and the {bot} bot's limit is {most}; lower --games or --moves"
    )))
}

fn write_table(
    report: &Report,
    seconds: f64,
    win_rate: Option<f64>,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut row = |name: &str, value: String| writeln!(out, "{name:<16}{value:>14}");
    let count = |count: u64| HumanCount(count).to_string();
    row("games", count(report.scores.len() as u64))?;
    row("moves", count(report.moves))?;
    row("seconds", format!("{seconds:.3}"))?;
    row("moves a second", count((report.moves as f64 / seconds) as u64))?;
    row("mean score", format!("{:.1}", report.mean()))?;
    row("10th percentile", count(report.percentile(10)))?;
    row("median", count(report.percentile(50)))?;
    row("90th percentile", count(report.percentile(90)))?;
    let Report { floors, moves_to_win, .. } = report;
    for (name, figures) in [("median floors", floors), ("moves to win", moves_to_win)] {
        if !figures.is_empty() {
            row(name, count(percentile(figures, 50)))?;
        }
    }
    win_rate.map_or(Ok(()), |rate| row("win rate", format!("{:.1}%", rate * 100.0)))
}

fn write_histogram(sorted: &[u64], out: &mut impl Write) -> io::Result<()> {
    const BARS: u64 = 12;
    const LONGEST_BAR: usize = 40;
    let Some(&lowest) = sorted.first() else { return Ok(()) };
    // The last bar takes the top percent, whose long tail would squeeze the others flat.
    let high = sorted[(sorted.len() - 1) * 99 / 100];
    let width = ((high - lowest) / BARS + 1).next_multiple_of(10);
    let below = |bar: u64| sorted.partition_point(|&score| score < lowest + bar * width);
    let count = |bar| (if bar + 1 == BARS { sorted.len() } else { below(bar + 1) }) - below(bar);
    let tallest = (0..BARS).map(count).max().unwrap_or(1);
    writeln!(out, "\n{:>12}  games", "score from")?;
    (0..BARS).take_while(|&bar| below(bar) < sorted.len()).try_for_each(|bar| {
        let drawn = "█".repeat((count(bar) * LONGEST_BAR).div_ceil(tallest));
        let from = HumanCount(lowest + bar * width).to_string();
        writeln!(out, "{from:>12}  {drawn} {}", HumanCount(count(bar) as u64))
    })
}

//! `gemfall levels`: the Journey's difficulty, as the bots measure it.

use std::io::Write;

use serde_json::json;

use super::args::Levels;
use super::progress::Progress;
use super::{Failure, write_json_line};
use crate::bots::{Batch, Bot, Report};
use crate::files::levels;
use crate::rules::{LevelNumber, Timeline};

pub(super) fn run(args: &Levels, out: &mut impl Write) -> Result<(), Failure> {
    if !args.json {
        writeln!(out, "{:<31} {:^20}  {:^20}", "", "games won", "median moves to win")?;
        let bots = "random greedy search";
        writeln!(out, "level  {:<24} {bots}  {bots}  limit  search's p75  three stars", "name")?;
    }
    let games_a_level = u64::from(2 * args.games + args.search_games);
    let progress = Progress::counting(games_a_level * LevelNumber::all().count() as u64, "games");
    for number in LevelNumber::all() {
        let opening = Timeline::new(levels::setup(number)?)?;
        let play = |bot, games: u32| {
            let games = games as usize;
            Batch { opening: &opening, seed: 0, bot, games, move_cap: 0, until_stuck: false }
                .run(|games| progress.advance(games))
        };
        let searched = play(Bot::Search, args.search_games)?;
        let reports = [&play(Bot::Random, args.games)?, &play(Bot::Greedy, args.games)?, &searched];
        let [random, greedy, search] = reports.map(Report::win_rate);
        let (moves, p75) = (reports.map(Report::median_moves_to_win), searched.percentile(75));
        let level = opening.setup().level.as_ref();
        let name = level.and_then(|level| level.name.as_deref()).unwrap_or_default();
        let three_stars = level.and_then(|level| level.stars).map_or(0, |stars| stars.three);
        let limit = level.map_or(0, |level| level.move_limit);
        progress.aside(|| {
            if args.json {
                let row = json!({
                    "level": number, "name": name, "random": random, "greedy": greedy,
                    "search": search, "search_p75": p75, "three_stars": three_stars,
                    "move_limit": limit,
                    "moves_to_win": { "random": moves[0], "greedy": moves[1], "search": moves[2] },
                });
                write_json_line(out, &row)?;
            } else {
                let rates = [random, greedy, search]
                    .map(|rate| format!("{:>5.0}%", rate * 100.0))
                    .join(" ");
                let moves = moves
                    .map(|it| it.map_or(format!("{:>6}", "-"), |it| format!("{it:>6}")))
                    .join(" ");
                write!(out, "{number:>5}  {name:<24} {rates}  {moves} {limit:>6}")?;
                writeln!(out, " {p75:>13} {three_stars:>12}")?;
            }
            out.flush()
        })?;
    }
    Ok(())
}

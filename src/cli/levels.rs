//! `gemfall levels`: the Journey's difficulty, as the bots measure it.

use std::io::Write;

use serde_json::json;

use super::args::Levels;
use super::progress::Progress;
use super::{Failure, write_json_line};
use crate::bots::{Batch, Bot};
use crate::files::levels;
use crate::rules::{LevelNumber, Timeline};

pub(super) fn run(args: &Levels, out: &mut impl Write) -> Result<(), Failure> {
    if !args.json {
        writeln!(out, "level  {:<24} random greedy search  search's p75  three stars", "name")?;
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
        let random = play(Bot::Random, args.games)?.win_rate();
        let greedy = play(Bot::Greedy, args.games)?.win_rate();
        let searched = play(Bot::Search, args.search_games)?;
        let (search, p75) = (searched.win_rate(), searched.percentile(75));
        let level = opening.setup().level.as_ref();
        let name = level.and_then(|level| level.name.as_deref()).unwrap_or_default();
        let three_stars = level.and_then(|level| level.stars).map_or(0, |stars| stars.three);
        progress.aside(|| {
            if args.json {
                let row = json!({
                    "level": number, "name": name, "random": random, "greedy": greedy,
                    "search": search, "search_p75": p75, "three_stars": three_stars,
                });
                write_json_line(out, &row)?;
            } else {
                let rates = [random, greedy, search]
                    .map(|rate| format!("{:>5.0}%", rate * 100.0))
                    .join(" ");
                writeln!(out, "{number:>5}  {name:<24} {rates} {p75:>13} {three_stars:>12}")?;
            }
            out.flush()
        })?;
    }
    Ok(())
}

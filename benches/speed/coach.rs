//! How long the coach takes, and how right it is.

use gemfall::{Bot, Game, measure};
use rayon::prelude::*;

use super::{moves_a_second, played, row, spread, time};

const KINDS: [&str; 6] = [
    "mode = 'daily'",
    "mode = 'classic'",
    "mode = 'zen'\ncolors = 4",
    "level = 30",
    "level = 60",
    "mode = 'ascent'",
];

/// The position of `kind` after so many `moves` by the greedy bot.
fn position(kind: &str, seed: u64, moves: usize) -> Game {
    played(&format!("{kind}\nseed = {seed}"), Bot::Greedy, moves).game()
}

pub fn speed() {
    let rate = moves_a_second("mode = 'daily'", Bot::Search, 10, 1);
    row("search on Daily rules, a move", format!("{:.2} ms", 1000.0 / rate));
    for kind in KINDS {
        let games = (0..24).map(|seed| position(kind, seed, seed as usize / 2));
        let games = games.filter(|game| game.legal_moves().next().is_some());
        let times = games.map(|game| time(|| Bot::Expert.choose(&game, 0)));
        row(&format!("expert, {}", kind.replace('\n', ", ")), spread(times.collect()));
    }
    let daily = played("mode = 'daily'", Bot::Random, 30);
    row("review of 30 moves", format!("{:.2?}", time(|| measure::review(&daily))));
}

pub fn regret() {
    let dailies = Vec::from_iter((0..60).map(|seed| position(KINDS[0], seed, seed as usize % 30)));
    let levels = Vec::from_iter(
        (21..=60).map(|level| position(&format!("level = {level}"), level, level as usize % 12)),
    );
    for (name, games) in [("60 Daily positions", dailies), ("40 positions in levels", levels)] {
        let regrets: Vec<_> = games.par_iter().filter_map(measure::regret).collect();
        let [expert, search] = [0, 1].map(|bot| {
            let sum = |part: fn(&measure::Regret) -> f64| {
                regrets.iter().map(|it| part(&it[bot])).sum::<f64>()
            };
            100.0 * sum(|it| it.lost) / sum(|it| it.value)
        });
        row(name, format!("expert loses {expert:.1}% of the value, and search {search:.1}%"));
    }
}

pub fn chances() {
    const GAMES: u64 = 200;
    let levels =
        (13..=60).step_by(2).map(|level| played(&format!("level = {level}"), Bot::Greedy, 200));
    let all = Vec::from_iter(levels.flat_map(|level| measure::forecasts(&level, GAMES)));
    for tenth in 0..10 {
        let own =
            Vec::from_iter(all.iter().filter(|it| ((it.chance * 10.0) as u32).min(9) == tenth));
        let mean = |part: fn(&measure::Forecast) -> f64| {
            100.0 * own.iter().map(|it| part(it)).sum::<f64>() / own.len() as f64
        };
        let figures = format!(
            "said {:.1}%, won {:.1}%, {} moves",
            mean(|it| it.chance),
            mean(|it| it.won),
            own.len()
        );
        row(&format!("chances from {}%", 10 * tenth), figures);
    }
}

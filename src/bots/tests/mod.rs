//! The bots and bulk simulation.

mod ascent;
mod levels;

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::bots::{Batch, Effort, Report, expert_move, par};
use crate::rules::{Outlook, Status, Timeline};
use crate::test_positions::*;
use crate::{Bot, GameFile, Mode};

pub fn simulate(opening: &Timeline, bot: Bot, games: usize) -> Report {
    Batch { opening, seed: 0, bot, games, move_cap: 30, until_stuck: false }.run(|_| {}).unwrap()
}

#[test]
fn the_hidden_future_never_changes_a_choice() {
    for opening in [dealt(Mode::Daily, 4), file("level = 40").timeline().clone()] {
        for turn in played_on(opening, Bot::Random, 8).turns() {
            for bot in Bot::ALL {
                let other_future = turn.before.reseeded(12345);
                assert_eq!(bot.choose(&turn.before, 1), bot.choose(&other_future, 1));
            }
        }
    }
}

#[test]
fn a_scripted_refill_is_hidden_too() {
    let board = "a1:R b1:R d1:R  a8:W b8:W d8:W";
    let plain = quiet_board(board).split("refill").next().unwrap().to_owned();
    let jackpot = format!("{plain}refill = ['RRRR', 'RRRR', 'RRRR', '', '', '', '', '']");
    for bot in Bot::ALL {
        assert_eq!(bot.choose(&file(&plain).game(), 0), bot.choose(&file(&jackpot).game(), 0));
    }
}

fn choices(bot: Bot, file: &GameFile, seeds: u64) -> BTreeMap<String, u64> {
    let (game, mut counts) = (file.game(), BTreeMap::new());
    for seed in 0..seeds {
        *counts.entry(bot.choose(&game, seed).unwrap().to_string()).or_default() += 1;
    }
    counts
}

#[test]
fn random_picks_every_legal_move_about_equally() {
    let moves = file("").game().legal_moves().count() as u64;
    let counts = choices(Bot::Random, &file(""), moves * 400);
    assert_eq!(counts.len() as u64, moves);
    assert!(counts.values().all(|count| (320..480).contains(count)), "{counts:?}");
}

const THREE_AND_FOUR: &str = "a1:R b1:R d1:R  a8:W b8:W d8:W c7:W";

#[test]
fn greedy_takes_the_most_points_and_breaks_ties_at_random() {
    assert_eq!(Vec::from_iter(choices(Bot::Greedy, &zen(THREE_AND_FOUR), 20).keys()), ["c7-c8"]);
    let tied = choices(Bot::Greedy, &zen("a1:R b1:R d1:R  a8:W b8:W d8:W"), 200);
    assert!(tied.len() == 2 && tied.values().all(|&count| count > 70), "{tied:?}");
}

#[test]
fn greedy_puts_a_goal_before_points() {
    let file = level(&format!("{THREE_AND_FOUR} a1:~ h4:~"), 9, "frost = true");
    assert_eq!(Vec::from_iter(choices(Bot::Greedy, &file, 20).keys()), ["c1-d1"]);
}

#[test]
fn search_and_the_expert_try_both_directions_of_a_combination() {
    let frost_in =
        |column: &str| level(&format!("c4:R- d4:W- {column}:~"), 1, "frost = true").game();
    for bot in [Bot::Search, Bot::Expert] {
        assert_eq!(bot.choose(&frost_in("c1..c8"), 0), Some(swap("d4-c4")));
        assert_eq!(bot.choose(&frost_in("d1..d8"), 0), Some(swap("c4-d4")));
    }
}

#[test]
fn on_daily_rules_search_beats_greedy_by_a_quarter_and_greedy_beats_random() {
    let mean = |bot, games| simulate(&dealt(Mode::Daily, 0), bot, games).mean();
    let greedy = mean(Bot::Greedy, 300);
    assert!(mean(Bot::Search, 8) > 1.25 * greedy);
    assert!(greedy > 1.1 * mean(Bot::Random, 300));
}

#[test]
fn a_batch_gives_the_same_figures_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let report = pool.install(|| simulate(&dealt(Mode::Zen, 0), Bot::Random, 2500));
        (report.moves, report.scores)
    };
    assert_eq!(on(1).0, 75_000);
    assert_eq!(on(1), on(3));
}

#[test]
fn the_par_is_what_the_expert_scores_on_the_same_gems() {
    let mut game = dealt(Mode::Daily, 20261225).position();
    let par = par(&game, Effort::SLIGHT);
    while let Some(swap) = expert_move(Outlook::of(&game), Effort::SLIGHT) {
        game.play(swap).unwrap();
    }
    assert_eq!((game.score(), game.moves_left()), (par, Some(0)));
}

#[test]
fn with_a_quarter_of_its_work_the_expert_still_beats_search_by_a_tenth() {
    let effort = Effort { work: Effort::FULL.work / 4, ..Effort::FULL };
    let days =
        (0..24).into_par_iter().map(|seed| par(&dealt(Mode::Daily, seed).position(), effort));
    let search = simulate(&dealt(Mode::Daily, 0), Bot::Search, 48).mean();
    let expert = days.sum::<u64>() as f64 / 24.0;
    assert!(expert > 1.1 * search, "{expert} against {search}");
}

#[test]
fn the_expert_solves_a_puzzle_in_par() {
    let won = played_on(file("puzzle = 91").timeline().clone(), Bot::Expert, 99);
    assert_eq!((won.position().status(), won.played().len()), (Status::Won, 8));
}

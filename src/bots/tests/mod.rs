//! The bots, the coach and bulk simulation.

mod ascent;
mod levels;

use std::collections::BTreeMap;

use crate::bots::{Batch, Reason, Report, Review, advise, par};
use crate::rules::{Goal, Outlook, Timeline};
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
fn search_tries_both_directions_of_a_combination() {
    let frost_in =
        |column: &str| level(&format!("c4:R- d4:W- {column}:~"), 1, "frost = true").game();
    assert_eq!(Bot::Search.choose(&frost_in("c1..c8"), 0), Some(swap("d4-c4")));
    assert_eq!(Bot::Search.choose(&frost_in("d1..d8"), 0), Some(swap("c4-d4")));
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
fn the_par_is_what_search_scores_on_the_same_gems() {
    let daily = dealt(Mode::Daily, 20261225);
    assert_eq!(par(&daily.position()), played_on(daily, Bot::Search, 30).position().score());
}

#[test]
fn the_coach_gives_a_true_reason() {
    let frost = level("a8:R~ b8:R d8:R h4:~", 9, "frost = true");
    for (file, name, reason) in [
        (level("a8:R b8:R d8:R", 9, "score = 30"), "d8-c8", Reason::Wins),
        (zen("c4:R- d4:W-"), "c4-d4", Reason::Combines),
        (zen("b4:R c4:R e4:R f4:R d3:R"), "d3-d4", Reason::MakesPrism),
        (zen("d2:R d3:R e4:R f4:R c4:R"), "c4-d4", Reason::MakesBomb),
        (zen("b4:R c4:R e4:R d3:R"), "d3-d4", Reason::MakesBlaster),
        (zen("a8:R* b8:R d8:R"), "d8-c8", Reason::FiresSpecial),
        (frost, "d8-c8", Reason::Serves(Goal::Frost)),
        (zen("a8:R b8:R d8:R  b7:W c7:W c8:W"), "d8-c8", Reason::StartsChain),
        (classic("b1:R c1:R e1:R d2:R"), "d2-d1", Reason::Clears(4)),
    ] {
        assert_eq!(Reason::of(Outlook::of(&file.game()), swap(name)), reason);
    }
    let last_move = level("a1:W b1:W d1:W  b6:R c6:R e6:R f6:R d5:R", 1, "score = 9000").game();
    assert_eq!(advise(Outlook::of(&last_move)).unwrap().reason, Reason::MakesPrism);
}

fn review_of(bot: Bot) -> Review {
    let timeline = played_on(dealt(Mode::Daily, 5), bot, 12);
    let mut review = Review::default();
    let verdicts = review.judge(timeline.turns().collect());
    assert_eq!((verdicts.len(), review.points), (12, timeline.position().score()));
    assert!(verdicts.iter().all(|it| it.cost() >= 0.0 && it.before.is_legal(it.best.swap)));
    let worst = verdicts.iter().map(|verdict| verdict.cost()).fold(0.0, f64::max);
    assert_eq!(review.costliest.first().map_or(0.0, |verdict| verdict.cost()), worst);
    review
}

#[test]
fn a_review_finds_no_fault_with_the_coach_and_three_with_random_play() {
    let (coach, random) = (review_of(Bot::Search), review_of(Bot::Random));
    assert_eq!((coach.accuracy(), coach.costliest.len()), (100, 0));
    assert!(random.accuracy() < 80);
    assert_eq!(random.costliest.len(), 3);
}

#[test]
fn a_lucky_refill_raises_the_points_but_not_the_expectation() {
    let plain = quiet_board("a1:R b1:R d1:R").split("refill").next().unwrap().to_owned();
    let judge = |gems: [&str; 3]| {
        let refill = [&gems[..], &[""; 5]].concat();
        let file = file(&format!("{plain}refill = {refill:?}\nmoves = ['d1-c1']"));
        let mut review = Review::default();
        review.judge(file.timeline().turns().collect());
        review
    };
    let (dull, lucky) = (judge(["W", "R", "W"]), judge(["RRW", "RRR", "RRW"]));
    assert_eq!(dull.expected_points, lucky.expected_points);
    assert!(dull.luck() < 0 && lucky.luck() > 100, "{} {}", dull.luck(), lucky.luck());
}

//! The sixty shipped levels, and the solver that proves each deal.

use std::collections::HashSet;

use rayon::prelude::*;

use super::simulate;
use crate::bots::{find_win, most_steps, prove_deal, solve_reporting};
use crate::files::levels;
use crate::rules::{Cells, Grid, LevelNumber, Setup, Timeline};
use crate::test_positions::{file, level};
use crate::{Bot, GameFile, Status, solve};

fn shipped() -> Vec<Setup> {
    LevelNumber::all().map(|number| levels::setup(number).unwrap()).collect()
}

#[test]
fn every_level_is_solved_on_several_seeds_and_each_win_replays() {
    shipped().par_iter().for_each(|setup| {
        for seed in [0, 1, 20261225] {
            let proof = prove_deal(&setup.with_seed(seed)).expect("a deal can be won");
            // "Show me" must find a win in every deal that a player is given.
            assert_eq!(find_win(&proof.timeline.position()).as_ref(), Some(&proof.win));
            let mut timeline = proof.timeline;
            timeline.load(&proof.win).unwrap();
            assert_eq!(
                file(&GameFile::of(timeline, false).to_string()).game().status(),
                Status::Won
            );
        }
    });
}

#[test]
fn the_solver_moves_on_to_derived_seeds_unless_the_file_states_one() {
    // Few deals have five reds to clear in a single move.
    let rare = "colors = 7\nmove_limit = 1\ngoals.collect.R = 5\n";
    let won = solve(&file(rare)).unwrap();
    assert_eq!(won.game().status(), Status::Won);
    assert_ne!(won.setup().seed, 0);
    assert!(solve(&file(&format!("{rare}seed = 0"))).is_none());
}

#[test]
fn the_solver_gives_up_on_a_hopeless_level() {
    assert!(solve(&level("a8:R b8:R d8:R", 1, "score = 99999")).is_none());
}

#[test]
fn every_level_has_its_own_name_and_board_and_its_star_scores() {
    let setups = shipped();
    let levels = || setups.iter().map(|setup| setup.level.as_ref().unwrap());
    assert_eq!(
        levels().map(|level| level.name.as_ref().unwrap()).collect::<HashSet<_>>().len(),
        60
    );
    assert_eq!(setups.iter().map(|setup| setup.board.grid).collect::<HashSet<_>>().len(), 60);
    assert!(levels().all(|level| level.stars.is_some_and(|stars| stars.two < stars.three)));
}

fn greedy_win_rate(setup: &Setup, deals: usize) -> f64 {
    simulate(&Timeline::new(setup.clone()).unwrap(), Bot::Greedy, deals).win_rate()
}

#[test]
fn each_mechanic_arrives_in_an_easy_level_with_a_lesson() {
    let mechanics: [fn(&Grid) -> Cells; 5] =
        [|grid| grid.holes, |grid| grid.frost, Grid::stones, |grid| grid.shackled, Grid::keys];
    for cells_of in mechanics {
        let first = shipped().into_iter().find(|it| !cells_of(&it.board.grid).is_empty()).unwrap();
        assert!(first.level.as_ref().unwrap().lesson.is_some(), "{:?}", first.level);
        assert!(greedy_win_rate(&first, 200) >= 0.8, "{:?}", first.level);
    }
}

#[test]
fn difficulty_rises_with_no_wall_on_the_way() {
    let rates: Vec<_> = shipped().iter().map(|setup| greedy_win_rate(setup, 1000)).collect();
    let mean = |rates: &[f64]| rates.iter().sum::<f64>() / rates.len() as f64;
    assert!(mean(&rates[..10]) >= 0.85, "{rates:?}");
    assert!(mean(&rates[50..]) <= 0.5, "{rates:?}");
    assert!(rates.iter().all(|&rate| rate >= 0.15), "{rates:?}");
    assert!(rates.windows(2).all(|pair| pair[0].max(pair[1]) >= 0.4), "{rates:?}");
}

#[test]
fn skill_matters_on_the_last_level() {
    let opening = Timeline::new(levels::setup(LevelNumber::LAST).unwrap()).unwrap();
    let rate = |bot, deals| simulate(&opening, bot, deals).win_rate();
    let greedy = rate(Bot::Greedy, 300);
    assert!(rate(Bot::Random, 300) < greedy - 0.1 && rate(Bot::Search, 6) > greedy + 0.2);
}

#[test]
fn the_solver_reports_its_steps_up_to_the_most_that_it_foretold() {
    let solved = |text: &str| {
        let (level, steps) = (file(text), std::cell::Cell::new(0));
        let won = solve_reporting(&level, &|done| steps.set(steps.get() + done));
        (won.is_some(), steps.get(), most_steps(&level))
    };
    for seed in ["", "seed = 1"] {
        let (won, steps, most) = solved(&format!("{seed}\nmove_limit = 2\ngoals.score = 900000"));
        assert_eq!((won, steps), (false, most));
    }
    let (won, steps, most) = solved("level = 1");
    assert!(won && (1..most).contains(&steps));
}

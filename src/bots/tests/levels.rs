//! The shipped levels, and the solver that proves each deal.

use std::collections::HashSet;

use rayon::prelude::*;

use super::simulate;
use crate::bots::{find_win, most_steps, prove_deal, solve_reporting};
use crate::coach::Power;
use crate::files::levels;
use crate::rules::{Cells, Grid, LevelNumber, Setup, Timeline, Weapon};
use crate::test_positions::{file, level, played_on};
use crate::{Bot, Game, GameFile, Status, solve};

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
        setups.len()
    );
    assert_eq!(
        setups.iter().map(|setup| setup.board.grid).collect::<HashSet<_>>().len(),
        setups.len()
    );
    assert!(levels().all(|level| level.stars.is_some_and(|stars| stars.two < stars.three)));
}

fn greedy_win_rate(setup: &Setup, deals: usize) -> f64 {
    simulate(&Timeline::new(setup.clone()).unwrap(), Bot::Greedy, deals).win_rate()
}

#[test]
fn each_mechanic_arrives_in_an_easy_level_with_a_lesson() {
    let mechanics: [fn(&Grid) -> Cells; 8] = [
        |grid| grid.holes,
        |grid| grid.frost,
        Grid::stones,
        |grid| grid.shackled,
        Grid::keys,
        |grid| grid.moss,
        |grid| grid.fuses.cells(),
        |grid| grid.conveyors.cells(),
    ];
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
    assert!(mean(&rates[50..60]) <= 0.5, "{rates:?}");
    for chapter in rates[60..].chunks(LevelNumber::PER_CHAPTER) {
        assert!((0.25..=0.65).contains(&mean(chapter)), "{chapter:?}");
    }
    assert!(rates.iter().all(|&rate| rate >= 0.15), "{rates:?}");
    assert!(rates.windows(2).all(|pair| pair[0].max(pair[1]) >= 0.4), "{rates:?}");
}

#[test]
fn each_late_chapter_closes_with_its_own_guardian_and_its_lessons_are_easy() {
    let late = shipped().split_off(LevelNumber::CROWN.count().into());
    let closing = late.chunks(LevelNumber::PER_CHAPTER).map(|it| it.last().unwrap());
    let guardians = closing.map(|it| (it.level.as_ref().unwrap().goals.guardian, it.weapon()));
    assert_eq!(Vec::from_iter(guardians), Weapon::ALL.map(|weapon| (true, weapon)));
    for lesson in late.iter().filter(|it| it.lesson().is_some()) {
        assert!(greedy_win_rate(lesson, 1000) >= 0.7, "{:?}", lesson.name());
    }
}

#[test]
fn a_win_with_many_moves_to_spare_earns_more_stars_than_one_with_few() {
    for setup in shipped() {
        let level = setup.level.clone().unwrap();
        let play = |seed| {
            let timeline = Timeline::new(setup.with_seed(seed)).unwrap();
            played_on(timeline, Bot::Greedy, 99).position()
        };
        let mut wins = Vec::from_iter((0..300).map(play).filter(|it| it.status() == Status::Won));
        wins.sort_by_key(|game| game.tally().moves);
        let stars = |games: &[Game]| {
            games.iter().map(|it| f64::from(level.stars_for(it.score()))).sum::<f64>()
                / games.len() as f64
        };
        let quarter = wins.len() / 4;
        let (quick, slow) = (stars(&wins[..quarter]), stars(&wins[wins.len() - quarter..]));
        assert!(quick >= 2.3 && slow <= 1.6, "{:?}: {quick} and {slow}", level.name);
        if level.name.as_deref() == Some("Berry Picking") {
            let mut in_six = wins.iter().filter(|game| game.tally().moves == 6).peekable();
            assert!(in_six.peek().is_some() && in_six.all(|it| level.stars_for(it.score()) >= 2));
        }
    }
}

#[test]
fn each_guided_move_shows_its_special_on_every_deal() {
    let guided = Vec::from_iter(
        shipped().into_iter().filter_map(|it| Some((it.level.as_ref()?.guide?, it))),
    );
    let shown = guided.iter().map(|(swap, setup)| {
        let powers = HashSet::<_>::from_iter((0..200).map(|seed| {
            let game = setup.with_seed_for_guide(seed).start().unwrap();
            assert!(game.is_legal(*swap), "{:?}", setup.name());
            format!("{:?}", Power::of_move(&game, *swap))
        }));
        Vec::from_iter(powers).join(" or ")
    });
    // The last level's move only brings two prisms together.
    let due = ["Blaster", "Bomb", "Prism", "Combination", "Combination", "PrismCombination"];
    assert_eq!(Vec::from_iter(shown.take(due.len())), due.map(|it| format!("Some({it})")));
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

//! The solver, the hundred shipped puzzles and the daily one.

use std::collections::HashSet;

use rayon::prelude::*;

use super::stencil::Stencil;
use super::survey::Survey;
use super::{Idea, NoWin, daily, last_winnable, solve, solve_within};
use crate::bots::Batch;
use crate::files::puzzles;
use crate::rules::{Dice, Game, Outlook, Purpose, PuzzleNumber, Setup, Status, Timeline};
use crate::test_positions::{file, played_on, puzzle, puzzle_text, swap};
use crate::{Bot, GameFile};

/// Every order of moves, with no memory and no shortcut.
fn plain_par(game: &Game) -> Option<usize> {
    if game.status() == Status::Won {
        return Some(0);
    }
    let both_ways = game.legal_moves().flat_map(|swap| [swap, swap.reversed()]);
    let pars = both_ways.filter_map(|swap| {
        let mut next = game.clone();
        next.play(swap).unwrap();
        plain_par(&next)
    });
    pars.min().map(|rest| rest + 1)
}

fn random_puzzle(seed: u64) -> Option<GameFile> {
    const TOKENS: [&str; 16] =
        ["R", "R", "R", "R", "B", "B", "B", "B", "B", "G", "G", "R-", "B*", "@", "S", "S+"];
    let mut dice = Dice::new(seed, Purpose::Puzzle, 0);
    let heights = [(); 5].map(|()| 1 + dice.below(3));
    let mut row = |level| {
        heights
            .map(|height| if level <= height { TOKENS[dice.below(16) as usize] } else { "_" })
            .join(" ")
    };
    puzzle_text(&[&row(3), &row(2), &row(1)]).parse().ok()
}

fn assert_wins(game: &Game, moves: &[crate::Move]) {
    let mut game = game.clone();
    moves.iter().for_each(|&swap| _ = game.play(swap).unwrap());
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_solver_agrees_with_a_plain_search() {
    let (mut won, mut lost) = (0, 0);
    for game in (0..3000).filter_map(random_puzzle).map(|file| file.game()) {
        let solved = solve(&game);
        assert_eq!(
            solved.as_ref().map(Vec::len).map_err(|why| *why),
            plain_par(&game).ok_or(NoWin::Proven),
            "\n{game}"
        );
        solved.iter().for_each(|win| assert_wins(&game, win));
        *(if solved.is_ok() { &mut won } else { &mut lost }) += 1;
    }
    assert!(won > 100 && lost > 100, "{won} won, {lost} lost");
}

#[test]
fn the_solver_tries_a_combination_both_ways() {
    assert_eq!(solve(&puzzle(&["G", "Y", "R- B-"]).game()), Ok(vec![swap("b8-a8")]));
}

#[test]
fn the_solver_says_when_it_reaches_its_limit() {
    assert_eq!(solve_within(&file("puzzle = 100").game(), 3, &|_| {}), Err(NoWin::Limit));
}

#[test]
fn the_last_position_that_could_be_won_may_lie_well_before_the_dead_end() {
    let mut lengths = HashSet::new();
    for seed in 0..40 {
        let lost =
            played_on(Timeline::new(shipped_setup(50).with_seed(seed)).unwrap(), Bot::Random, 40);
        let back = last_winnable(&lost).unwrap();
        let positions = Vec::from_iter(lost.turns().map(|turn| solve(&turn.before).is_ok()));
        assert_eq!(positions.iter().rposition(|&can_be_won| can_be_won), Some(back));
        lengths.insert(positions.len() - back);
    }
    assert!(lengths.iter().any(|&moves_back| moves_back > 2), "{lengths:?}");
}

fn shipped_setup(number: i64) -> Setup {
    puzzles::setup(number.try_into().unwrap()).unwrap()
}

fn assert_has_its_par(setup: &Setup) -> u32 {
    let (game, par) = (setup.start().unwrap(), setup.puzzle.as_ref().unwrap().par.unwrap());
    // A search of this size takes a small part of a second.
    let win = solve_within(&game, 20_000, &|_| {}).unwrap();
    assert_eq!(win.len(), par as usize, "\n{game}");
    assert_wins(&game, &win);
    par
}

fn random_win_rate(setup: &Setup) -> f64 {
    let opening = Timeline::new(setup.clone()).unwrap();
    let batch = Batch {
        opening: &opening,
        seed: 0,
        bot: Bot::Random,
        games: 4000,
        move_cap: 0,
        until_stuck: false,
    };
    batch.run(|_| {}).unwrap().win_rate()
}

#[test]
fn every_shipped_puzzle_is_solved_in_its_par_and_from_the_third_set_on_seldom_by_chance() {
    Vec::from_iter(PuzzleNumber::all()).into_par_iter().for_each(|number| {
        let (setup, idea) = (puzzles::setup(number).unwrap(), Idea::of(number));
        let par = assert_has_its_par(&setup);
        assert!(par >= if idea == Idea::Masterworks { 8 } else { 2 }, "{number}");
        assert!(idea < Idea::Sidestep || random_win_rate(&setup) < 0.05, "{number}");
    });
}

#[test]
fn every_shipped_puzzle_needs_its_sets_idea_and_no_later_special() {
    for number in PuzzleNumber::all() {
        let (game, idea) = (puzzles::setup(number).unwrap().start().unwrap(), Idea::of(number));
        let ways = Survey::new(&game, idea, usize::MAX).ways_from(game.grid()).unwrap();
        assert!(
            ways.has_trap && ways.taught_par == ways.par && ways.par_without_idea != ways.par,
            "{number}: {ways:?}"
        );
        assert!(idea != Idea::Restraint || ways.has_lure, "{number}");
        assert_eq!(game.grid().stones().is_empty(), idea != Idea::Stones, "{number}");
    }
}

#[test]
fn each_shipped_puzzle_has_its_stencils_name_and_shape() {
    assert_eq!(Stencil::all().count(), PuzzleNumber::all().count());
    for (stencil, number) in Stencil::all().zip(PuzzleNumber::all()) {
        let setup = puzzles::setup(number).unwrap();
        let shape = stencil.painted(&vec![crate::Color::Red; stencil.gems.len()]);
        assert_eq!(
            (setup.name(), setup.board.grid.occupied()),
            (Some(stencil.name), shape.occupied())
        );
    }
}

#[test]
fn each_day_has_a_sound_puzzle_of_its_own() {
    let days: Vec<_> = (20_270_101..20_270_115).into_par_iter().map(daily).collect();
    for setup in &days {
        assert_eq!(setup.check(), Ok(()));
        assert_has_its_par(setup);
        assert!(random_win_rate(setup) < 0.05);
        assert!(Outlook::of(&setup.start().unwrap()).choices().count() > 1);
    }
    assert_eq!(HashSet::<_>::from_iter(days.iter().map(|it| it.board.grid)).len(), days.len());
}

/// Players compare their results, so a day's puzzle must not change.
#[test]
fn a_days_puzzle_is_always_the_same() {
    let rows = [
        "# # # # # # # #",
        "O # # # # # O #",
        "O O Y O Y O O #",
        "R P* O W O P* R #",
        "O R W P W R O #",
        "# O R P R O # #",
        "# # W # W # # #",
        "# # # # # # # #",
    ];
    assert_eq!(daily(20_261_230).board.rows(), rows);
}

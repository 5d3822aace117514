//! Puzzles in the window: undo, hints, dead ends, stars and saves.

use std::time::Duration;

use bevy::input::ButtonState;

use crate::app::headless::Headless;
use crate::app::session::OpenGame;
use crate::app::state::Screen;
use crate::app::tests::Running;
use crate::opening::GameChoice;
use crate::profile::Badge;
use crate::puzzles::solve;
use crate::rules::{PuzzleNumber, Status};
use crate::store::PuzzleId;
use crate::test_positions::{cell, puzzle, swap};

impl Running {
    pub fn open_puzzle(&mut self, number: i64) {
        self.trigger(OpenGame(GameChoice::Puzzle(number.try_into().unwrap())));
        self.settle();
    }

    pub fn solve_puzzle(&mut self) {
        self.rush(solve(self.board()).unwrap());
    }

    /// Plays a move that loses, and then on until there is none.
    pub fn run_into_dead_end(&mut self) {
        let loses = |&swap: &_| {
            let mut next = self.board().0.clone();
            next.play(swap).is_ok() && solve(&next).is_err()
        };
        self.rush(self.board().legal_moves().find(loses));
        while self.board().status() == Status::Playing {
            self.rush_random(1);
        }
    }

    fn stars(&self, number: i64) -> u8 {
        self.storage().solved.stars(PuzzleId::Shipped(number.try_into().unwrap()))
    }
}

#[test]
fn par_with_no_hint_earns_three_stars_however_much_was_undone() {
    let mut game = Running::on_title();
    ["Puzzles", "Puzzle 1 "].into_iter().for_each(|label| game.press(label));
    game.assert_says("No new ones fall");
    game.run_into_dead_end();
    game.press("Undo");
    assert!(!game.offers("Cancel"));
    game.press("Restart");
    game.solve_puzzle();
    game.assert_says("Perfect!");
    game.press("Next puzzle");
    game.assert_says("Puzzle 2");

    let game = game.relaunch();
    assert_eq!((game.stars(1), game.stars(2)), (3, 0));
    assert_eq!((game.storage().saves.len(), game.storage().records.latest_first().len()), (0, 0));
}

#[test]
fn hints_lead_through_a_puzzle_in_par_and_cost_a_star_that_can_be_won_later() {
    let mut game = Running::on_title();
    game.open_puzzle(45);
    while game.screen() == Screen::Play {
        game.press("Hint");
        game.rush(game.suggestion());
    }
    assert_eq!((game.stars(45), game.record().moves), (2, 5));
    game.press("Play again");
    game.solve_puzzle();
    assert_eq!(game.stars(45), 3);
}

#[test]
fn no_hint_comes_unasked() {
    let mut game = Running::on_title();
    game.set(|settings| settings.idle_hint = true);
    game.open_puzzle(30);
    game.wait(Duration::from_secs(60));
    game.settle();
    assert_eq!(game.suggestion(), None);
}

#[test]
fn a_dead_end_says_so_and_leads_back_to_the_last_position_that_can_be_won_even_after_a_kill() {
    let mut game = Running::on_title();
    game.open_puzzle(100);
    let first = solve(game.board()).unwrap()[0];
    game.rush([first]);
    game.run_into_dead_end();
    let mut game = game.relaunch();
    game.press("Continue");
    game.assert_says("It went wrong at move 2.");
    game.press("Back to move 2");
    assert_eq!(game.played(), [first]);
    game.solve_puzzle();
    assert_eq!(game.stars(100), 3);
}

#[test]
fn a_hint_in_a_lost_position_offers_the_way_back() {
    let mut game = Running::playing(&puzzle(&["R R _ R B B _ B", "G Y G Y G Y G W"]));
    game.press("Hint");
    game.assert_says("This puzzle has no solution");
    assert_eq!(game.suggestion(), None);
}

#[test]
fn a_gem_goes_into_an_empty_cell_by_clicks_in_either_order_or_by_a_drag() {
    let mut game = Running::on_title();
    for name in ["d8-c8", "c8-d8", ""] {
        game.begin(puzzle(&["W W _ W"]).timeline().clone());
        if name.is_empty() {
            game.hover(cell("d8"));
            game.mouse(ButtonState::Pressed);
            game.hover(cell("c8"));
            game.mouse(ButtonState::Released);
            game.settle();
        } else {
            game.play(swap(name));
        }
        assert_eq!(game.screen(), Screen::Results, "{name}");
    }
}

#[test]
fn todays_puzzle_resumes_and_counts_for_a_badge_like_the_others() {
    let mut game = Running::on_title();
    for number in PuzzleNumber::all().take(9) {
        game.open_puzzle(number.into());
        game.solve_puzzle();
    }
    ["Puzzles", "Daily puzzle"].into_iter().for_each(|label| game.press(label));
    let first = solve(game.board()).unwrap()[0];
    game.rush([first]);
    ["Puzzles", "Daily puzzle"].into_iter().for_each(|label| game.press(label));
    assert_eq!((game.played(), Badge::Riddler.grade(&game.storage().earned)), (vec![first], None));
    game.solve_puzzle();
    assert_eq!(game.storage().solved.stars(PuzzleId::Daily(Headless::TODAY)), 3);
    assert!(Badge::Riddler.grade(&game.relaunch().storage().earned).is_some());
}

//! A win, a record and a loss, each as its own occasion.

use bevy::prelude::*;

use crate::Bot;
use crate::app::art::{Art, Icon, Picture};
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running};
use crate::app::ui::{Gauge, Look};
use crate::awards::Medal;
use crate::rules::Mode;
use crate::test_positions::{dealt, file, level, played_on, quiet_board, swap};

impl Running {
    fn large_stars(&mut self) -> usize {
        let mut all = self.app.world_mut().query::<&Art>();
        let is_won = |art: &&Art| art.size.x > 60.0 && art.picture == Picture::Icon(Icon::Star);
        all.iter(self.app.world()).filter(is_won).count()
    }

    /// As the results of a win with three stars arrive.
    fn just_won() -> Self {
        let board = quiet_board(PLAIN);
        let level = format!("move_limit = 1\nstars = [10, 20]\ngoals = {{ score = 30 }}\n{board}");
        let mut game = Self::playing(&file(&level));
        game.click_move(swap("e4-e3"));
        game.step_until(|game| game.screen() == Screen::Results);
        game
    }

    fn main_buttons(&mut self) -> Vec<String> {
        let mut buttons = self.app.world_mut().query::<(&Look, &AccessibleLabel)>();
        let main = buttons.iter(self.app.world()).filter(|(look, _)| **look != Look::Quiet);
        main.map(|(_, label)| label.0.clone()).collect()
    }
}

#[test]
fn a_win_is_announced_before_its_finale_begins() {
    let mut game = Running::playing(&level(PLAIN, 5, "score = 30"));
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Score);
    game.steps(40);
    game.assert_says("Victory!");
    game.assert_says("4 moves to spare");
    assert_eq!(game.board().tally().finale_moves, 0);
    game.click(crate::test_positions::cell("a1"));
    game.steps(40);
    assert_eq!(game.screen(), Screen::Results);
}

#[test]
fn a_finale_ends_with_the_board_swept_clear_but_not_while_it_is_watched() {
    let gems_in_place = |game: &mut Running| {
        game.step_to(Stage::Over);
        game.steps(50);
        let on_board = Rect::new(0.0, 0.0, 7.0, 7.0);
        game.sprites()
            .iter()
            .filter(|it| it.picture.piece().is_some() && on_board.contains(it.place))
            .count()
    };
    let mut game = Running::playing(&level(PLAIN, 2, "score = 30"));
    game.click_move(swap("e4-e3"));
    assert_eq!(gems_in_place(&mut game), 0);
    game.settle();
    game.press("More");
    game.click_button("Watch");
    game.step_to(Stage::Clear);
    assert_eq!(gems_in_place(&mut game), 64);
}

#[test]
fn stars_land_one_by_one_as_the_count_passes_their_marks() {
    let mut game = Running::just_won();
    let mut landings = Vec::new();
    for frame in 0..150 {
        if game.large_stars() > landings.len() {
            landings.push(frame);
        }
        game.step();
    }
    assert!(landings.len() == 3 && landings.is_sorted_by(|a, b| a + 20 < *b), "{landings:?}");
    game.assert_says("\n30\n");
}

#[test]
fn the_headline_gives_no_stars_away_before_they_land() {
    let mut game = Running::just_won();
    game.steps(30);
    game.assert_says("Level complete!");
    assert!(!game.words().contains("Brilliant win!"));
    game.settle();
    game.assert_says("Brilliant win!");
}

#[test]
fn a_timed_game_aims_for_its_next_medal_and_ends_with_the_one_that_it_won() {
    let scored = |moves| played_on(dealt(Mode::Timed, 1), Bot::Greedy, moves);
    let bronze = (1..).map(scored).find(|it| it.position().score() >= 4000).unwrap();
    let mut game = Running::on_title();
    game.begin(scored(1));
    game.assert_says("4,000");
    game.begin(bronze);
    game.assert_says("8,000");
    ["Pause", "End game"].into_iter().for_each(|label| game.press(label));
    game.assert_says("Next medal at 8,000");
    let mut all = game.app.world_mut().query::<&Art>();
    let medals = all.iter(game.app.world()).filter(|it| matches!(it.picture, Picture::Medal(_)));
    let mut medals = Vec::from_iter(medals);
    // The one that was won is large, and the next is small, at the end of its bar.
    medals.sort_by(|one, other| other.size.x.total_cmp(&one.size.x));
    let shown = Vec::from_iter(medals.iter().map(|it| it.picture));
    assert_eq!(shown, [Medal::Bronze, Medal::Silver].map(Picture::Medal));
}

#[test]
fn a_click_skips_the_count_and_a_return_does_not_repeat_it() {
    let mut game = Running::just_won();
    game.step_until(|game| !game.resource::<crate::app::input::PressGuard>().is_raised());
    assert!(game.large_stars() < 3);
    game.click_at(Vec2::splat(5.0));
    game.steps(3);
    assert_eq!(game.large_stars(), 3);

    game.press("Review");
    game.click_button("Back");
    game.step_until(|game| game.screen() == Screen::Results);
    game.step();
    assert_eq!(game.large_stars(), 3);
}

#[test]
fn a_record_is_called_one_and_a_worse_game_is_not() {
    let mut game = Running::on_title();
    for (seed, bot, moves, headline) in [
        (1, Bot::Greedy, 60, "New record!"),
        (2, Bot::Random, 60, "Stage 5 reached"),
        (3, Bot::Random, 2, "Game finished"),
    ] {
        game.begin(played_on(dealt(Mode::Classic, seed), bot, moves));
        game.press("End game");
        game.assert_says(headline);
        assert_eq!(game.main_buttons(), ["Play again"]);
        assert!(!game.words().contains("Specials made"));
    }
}

#[test]
fn a_first_timed_game_is_a_record_only_with_a_medal() {
    for (moves, is_record) in [(2, false), (40, true)] {
        let mut game = Running::on_title();
        game.begin(played_on(dealt(Mode::Timed, 1), Bot::Greedy, moves));
        game.finish();
        game.assert_says("Your first record");
        assert_eq!(game.words().contains("New record!"), is_record, "{}", game.record().score);
    }
}

#[test]
fn a_loss_says_how_close_it_was_and_has_one_main_button() {
    for (needed, headline, share) in [(4, "So close!", "75%"), (30, "Out of moves", "10%")] {
        let mut game = Running::playing(&level(PLAIN, 1, &format!("collect = {{ R = {needed} }}")));
        game.rush([swap("e4-e3")]);
        game.assert_says(headline);
        game.assert_says(share);
        let bar = *game.app.world_mut().query::<&Gauge>().single(game.app.world()).unwrap();
        assert_eq!(format!("{:.0}%", 100.0 * bar.share), share);
        assert_eq!(game.main_buttons(), ["Try again"]);
        assert_eq!(game.widgets().len(), 7);
    }
}

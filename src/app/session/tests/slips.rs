//! A slip of the hand costs nothing: it is asked about, ignored, or can be taken back.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::headless::Headless;
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running, millis, tour};
use crate::rules::{LevelNumber, Mode, Status};
use crate::store::{Unranked, daily_seed};
use crate::test_positions::{level, save_after, swap};

#[test]
fn a_level_or_the_daily_asks_before_it_starts_over_and_the_try_stays_saved() {
    let daily = Running::with_save(save_after(Mode::Daily, daily_seed(Headless::TODAY), 0));
    for (mut game, warning) in [
        (daily, "first try is ranked"),
        (Running::playing(&level(PLAIN, 9, "score = 900")), "stays"),
    ] {
        game.rush_random(1);
        let first = game.session().save.id;
        game.tap(KeyCode::KeyN);
        game.assert_says(warning);
        game.tap(KeyCode::Enter);
        assert_eq!(game.session().save.id, first, "Cancel has the focus");

        ["Pause", "Restart", "Start over"].into_iter().for_each(|label| game.press(label));
        assert_eq!(game.played(), []);
        assert!(game.storage().save(first).is_some());
    }
}

#[test]
fn an_endless_game_is_replaced_at_once_with_word_that_it_is_kept() {
    let mut game = Running::with_save(save_after(Mode::Zen, 1, 3));
    game.tap(KeyCode::KeyN);
    game.assert_says("Your last game is saved");
    ["Pause", "Main menu", "Continue"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.played().len(), 3);
}

#[test]
fn undo_and_best_move_ask_once_and_the_game_then_shows_that_it_is_unranked() {
    for help in ["Undo", "Best move"] {
        let mut game = Running::with_save(save_after(Mode::Zen, 1, 3));
        game.press(help);
        game.assert_says("will be unranked");
        game.press("Cancel");
        assert!(game.session().save.is_ranked() && !game.words().contains("Unranked"));

        game.press_and_agree(help);
        game.assert_says("Unranked");
        game.press("Undo");
        assert!(!game.offers("Cancel"));
    }
}

#[test]
fn a_question_stops_the_clock_and_hides_the_board() {
    let mut game = Running::with_save(save_after(Mode::Timed, 1, 1));
    game.press("Best move");
    let stopped = game.session().save.clock;
    game.let_the_clock_run(Duration::from_secs(20));
    assert_eq!(game.session().save.clock, stopped);
    let mut dialog = game.app.world_mut().query::<(&BackgroundColor, &AccessibleLabel)>();
    let shade = dialog.iter(game.app.world()).find(|(_, name)| name.0 == "Ask the coach?");
    assert!(shade.unwrap().0.0.is_fully_opaque());
}

#[test]
fn a_finish_can_be_taken_back_with_the_rank_but_not_after_a_review() {
    let save = save_after(Mode::Zen, 1, 3);
    let mut game = Running::with_save(save.clone());
    game.finish();
    game.press("Keep playing");
    assert!(game.board().0 == save.game() && game.session().save.is_ranked());

    let mut game = game.relaunch();
    assert_eq!((game.storage().saves.len(), game.storage().records.latest_first().len()), (1, 0));
    game.press("Continue");
    game.finish();
    game.press("More");
    game.press("Review");
    game.press("Back");
    assert!(!game.offers("Keep playing"));
}

#[test]
fn a_stopped_game_can_be_watched_and_go_on_unless_it_has_a_clock() {
    for (mode, goes_on) in [(Mode::Zen, true), (Mode::Timed, false)] {
        let mut game = Running::with_save(save_after(mode, 1, 1));
        game.finish();
        ["More", "Watch", "Close"].into_iter().for_each(|label| game.press(label));
        assert_eq!(game.offers("Keep playing"), goes_on);
    }
}

#[test]
fn the_loss_screen_offers_undo() {
    let mut game = Running::playing(&level(PLAIN, 2, "score = 9000"));
    game.rush([swap("e4-e3"), swap("c8-c7")]);
    game.press_and_agree("Undo");
    assert_eq!((game.board().status(), game.played()), (Status::Playing, vec![swap("e4-e3")]));
    assert_eq!(game.session().save.unranked, [Unranked::Undo].into());
    game.assert_says("Silver stars");
    assert_eq!(game.relaunch().storage().records.latest_first().len(), 0);
}

#[test]
fn presses_that_go_on_as_the_time_runs_out_land_on_nothing() {
    let mut game = Running::with_save(save_after(Mode::Timed, 1, 1));
    game.let_the_clock_run(Duration::from_secs(89));
    game.step_until(|game| game.screen() == Screen::Results);
    for _ in 0..6 {
        game.steps(12);
        game.click_button("Play again");
        game.chord(&[KeyCode::Space]);
        game.pad(GamepadButton::South);
    }
    game.settle();
    assert_eq!(game.screen(), Screen::Results);
    game.press("Play again");
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_the_next_screen() {
    let mut game = tour::well_played();
    ["Saved", "End it: "].into_iter().for_each(|label| game.press(label));
    let confirm = game.widget("End it").area.center();
    game.click_at(confirm);
    game.steps(20);
    game.click_at(confirm);
    game.settle();
    assert_eq!((game.screen(), game.storage().saves.len()), (Screen::Saved, 8));
    assert!(!game.offers("Cancel"));
}

#[test]
fn a_click_elsewhere_counts_as_soon_as_the_screen_can_have_been_seen() {
    for (frames, screen) in [(5, Screen::Settings), (16, Screen::Title)] {
        let mut game = Running::on_title();
        game.click_button("Settings");
        game.step_until(|game| game.screen() == Screen::Settings);
        game.steps(frames);
        game.click_button("Back");
        game.settle();
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn a_win_counts_as_its_move_begins_and_continue_skips_the_earlier_try() {
    let mut game = Running::on_first_level();
    game.rush([game.harmless_move()]);
    ["New game", "Start over"].into_iter().for_each(|label| game.press(label));
    let mut win = game.winning_moves();
    let last = win.pop().unwrap();
    game.rush(win);
    game.click_move(last);
    game.step_to(Stage::Swap);

    let mut game = game.relaunch();
    assert!(game.storage().progress.result(LevelNumber::FIRST).unwrap().unassisted_stars > 0);
    assert!(!game.offers("Continue"));
    ["Saved (1)", "Level 1", "Pause", "Main menu"].into_iter().for_each(|label| game.press(label));
    assert!(game.offers("Continue"), "it was taken up again after the win");
}

#[test]
fn a_game_with_no_move_leaves_no_save() {
    let mut game = Running::on_title();
    game.press("Zen");
    game.press_and_agree("Best move");
    game.press("Pause");
    game.assert_says("once you make a move");
    assert!(game.relaunch().storage().saves.is_empty());
}

#[test]
fn a_record_is_deleted_for_good_once_the_player_agrees() {
    let mut game = tour::well_played();
    ["Profile", "History", "Delete: "].into_iter().for_each(|label| game.press(label));
    game.tap(KeyCode::Escape);
    assert_eq!(game.storage().records.latest_first().len(), 58);
    let row = game.widget("Classic · ").label;
    ["Delete: ", "Delete"].into_iter().for_each(|label| game.press(label));
    assert!(!game.offers(&row));
    assert_eq!(game.relaunch().storage().records.latest_first().len(), 57);
}

#[test]
fn a_frozen_process_or_a_sleeping_computer_is_a_pause() {
    let freeze: fn(&mut Running) = |game| game.wait(Duration::from_secs(10));
    let sleep: fn(&mut Running) = |game| game.set_calendar(|| Headless::TODAY.at(13, 0, 0, 0));
    for suspend in [freeze, sleep] {
        let mut game = Running::with_save(save_after(Mode::Timed, 1, 1));
        let before = game.session().save.clock;
        suspend(&mut game);
        game.settle();
        assert_eq!(game.screen(), Screen::Pause);
        assert!(game.session().save.clock - before < millis(50));
    }
}

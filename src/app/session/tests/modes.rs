//! Each mode from its start to its results, with undo, records and watching again.

use std::time::Duration;

use bevy::prelude::*;

use crate::GameFile;
use crate::app::headless::Headless;
use crate::app::session::requests::Undo;
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running, millis};
use crate::rules::{Mode, Status};
use crate::store::{Save, Unranked, daily_seed};
use crate::test_positions::{classic, colors, file, quiet_board, save_after, swap};

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

impl Running {
    fn clock(&self) -> Duration {
        self.session().save.clock
    }
}

fn timed() -> Running {
    Running::playing(&file(&format!("mode = 'timed'\n{}", quiet_board(PLAIN))))
}

#[test]
fn each_mode_is_one_click_away_and_takes_the_chosen_colours() {
    let mut game = Running::on_title();
    game.press("7 colours");
    for (label, mode, count) in [
        ("Start", Mode::Classic, 7),
        ("Zen", Mode::Zen, 7),
        ("Timed", Mode::Timed, 7),
        ("Ascent", Mode::Ascent, 6),
    ] {
        game.press(label);
        let setup = game.session().setup();
        assert_eq!((game.screen(), setup.mode, setup.colors), (Screen::Play, mode, colors(count)));
        game.press("Pause");
        game.press("Main menu");
    }
}

#[test]
fn a_finished_game_shows_its_results_and_one_key_plays_again() {
    let mut game = Running::with_save(save_after(Mode::Zen, 1, 30));
    let (score, tally) = (game.board().score(), game.board().tally());
    game.finish();
    assert_eq!((game.screen(), game.record().score), (Screen::Results, score));
    game.assert_says(&format!("×{}", tally.feats.longest_chain));
    game.assert_says(&format!("\n{}\n", tally.feats.specials_made()));
    game.assert_says("Your first record");
    game.tap(KeyCode::Enter);
    assert_eq!((game.board().mode(), game.board().score()), (Mode::Zen, 0));
}

#[test]
fn the_clock_starts_at_the_first_move_that_does_not_revert() {
    let mut game = timed();
    game.play(swap("g6-h6"));
    game.wait(seconds(30));
    game.assert_says("1:30");
    game.play(swap("e4-e3"));
    game.let_the_clock_run(seconds(30));
    assert!((seconds(30)..seconds(32)).contains(&game.clock()));
}

#[test]
fn the_clock_stops_for_a_pause_a_dialog_and_a_loss_of_focus_and_the_board_is_hidden() {
    let mut game = timed();
    game.play(swap("e4-e3"));
    game.set_focused(false);
    game.settle();
    assert_eq!(game.screen(), Screen::Play, "it has had no focus to lose");
    game.set_focused(true);
    game.set_focused(false);
    game.settle();
    assert_eq!(game.screen(), Screen::Pause);
    assert!(game.sprites().iter().all(|seen| seen.picture.piece().is_none()));

    let stopped = game.clock();
    for label in ["Settings", "Back", "How to play", "Close"] {
        game.press(label);
        game.wait(seconds(100));
    }
    // The click that ends a long sleep must not be charged for the sleep.
    game.click_button("Resume");
    game.steps(1);
    game.wait(seconds(100));
    assert_eq!((game.screen(), game.clock()), (Screen::Play, stopped));
}

#[test]
fn a_pause_in_mid_cascade_holds_it_still() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Clear);
    game.tap(KeyCode::Escape);
    game.steps(50);
    assert_eq!(game.stage(), Stage::Clear);
    game.tap(KeyCode::Escape);
    assert_eq!(game.board().score(), 30);
    game.assert_picture_is_the_grid();
}

#[test]
fn the_last_seconds_cascade_counts_and_no_later_move_does() {
    let mut game = timed();
    game.play(swap("c8-c7"));
    let (before, left) = (game.board().0.clone(), game.session().save.time_left().unwrap());
    let last = before.legal_moves().next().unwrap();
    game.let_the_clock_run(left - millis(50));
    game.click_move(last);
    game.steps(5);
    game.play(swap("g6-h6"));
    assert_eq!((game.screen(), game.record().moves), (Screen::Results, 2));
    assert_eq!(game.record().score, before.score() + before.clone().play(last).unwrap());
}

#[test]
fn a_daily_ends_on_its_last_cascade_with_a_par_and_a_retry_is_unranked() {
    let daily_after = |moves| save_after(Mode::Daily, daily_seed(Headless::TODAY), moves);
    let mut game = Running::with_save(daily_after(29));
    let whole = daily_after(30);
    game.rush(whole.timeline.played().last().copied());
    let expected = whole.game();
    assert_eq!((expected.status(), game.record().score), (Status::Finished, expected.score()));
    assert!(game.record().is_ranked());
    let par =
        crate::bots::par(&game.session().setup().start().unwrap(), crate::bots::Effort::SLIGHT);
    game.assert_says(&format!("\n{}\n", crate::app::tests::grouped(par)));
    game.assert_says("1-day streak");

    game.press("Practise");
    assert_eq!(game.session().save.unranked, [Unranked::Retry].into());
}

#[test]
fn undo_and_redo_restore_every_position_with_its_streams_and_unrank() {
    let mut game = Running::with_save(save_after(Mode::Zen, 5, 0));
    let mut positions = Vec::new();
    for _ in 0..3 {
        positions.push(game.board().0.clone());
        game.rush_random(1);
    }
    let latest = game.board().0.clone();
    game.press_and_agree("Undo");
    game.press("Redo");
    for position in positions.iter().rev() {
        game.chord(&[KeyCode::ControlLeft, KeyCode::KeyZ]);
        game.settle();
        assert_eq!(&game.board().0, position);
        game.assert_picture_is_the_grid();
    }
    game.press("Redo");
    game.chord(&[KeyCode::ControlLeft, KeyCode::KeyY]);
    game.settle();
    game.rush_random(1);
    assert_eq!(game.board().0, latest);
    assert_eq!(game.session().save.unranked, [Unranked::Undo].into());
}

#[test]
fn undo_in_mid_cascade_takes_that_move_back_but_not_against_the_clock() {
    for (mut game, moves_after) in [(Running::plain(), 0), (timed(), 1)] {
        game.click_move(swap("e4-e3"));
        game.step_to(Stage::Refill);
        game.trigger(Undo);
        game.settle();
        assert_eq!(game.board().tally().moves, moves_after);
        game.assert_picture_is_the_grid();
    }
}

#[test]
fn a_recorded_game_can_be_stepped_through_played_and_exported() {
    let save = save_after(Mode::Zen, 2, 4);
    let mut game = Running::with_save(save.clone());
    game.finish();
    let mut game = game.relaunch();
    for label in ["Profile", "History", "Zen · "] {
        game.press(label);
    }
    game.click_button("Watch");
    game.steps(16);
    game.press("Pause");
    game.wait(seconds(5));
    for (label, position) in [("Step", "2 / 4"), ("Step", "3 / 4"), ("Step back", "2 / 4")] {
        game.press(label);
        game.assert_says(position);
    }
    game.press("Play");
    game.step_until(|game| game.board().0 == save.game());
    game.settle();
    game.assert_picture_is_the_grid();

    game.press("Close");
    game.press("Export");
    let game = game.relaunch();
    let exported = game.folder.path().join("exported").read_dir().unwrap().next().unwrap().unwrap();
    assert_eq!(GameFile::open(exported.path()).unwrap().game().score(), save.game().score());
    assert_eq!(game.storage().records.latest_first().len(), 1);
}

#[test]
fn a_game_from_a_file_restarts_as_itself_and_stays_unranked() {
    let save = Save::new(classic(PLAIN).timeline().clone(), [Unranked::FromFile]);
    let mut game = Running::with_save(save);
    game.play(swap("e4-e3"));
    game.press("Pause");
    game.press("Restart");
    assert_eq!(game.board().0, classic(PLAIN).game());
    game.finish();
    game.assert_says("Not ranked: it came from a file.");
}

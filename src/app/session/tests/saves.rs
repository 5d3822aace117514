//! Nothing is lost between one launch and the next, and the player hears of any trouble.

use std::fs;
use std::time::Duration;

use bevy::prelude::*;
use tempfile::TempDir;

use crate::app::notices::Notices;
use crate::app::stages::Stage;
use crate::app::state::CurrentSettings;
use crate::app::tests::{PLAIN, Running, grouped};
use crate::rules::Mode;
use crate::store::{AnimationSpeed, Save};
use crate::test_positions::{classic, save_after, swap};

impl Running {
    /// Continue has the focus.
    fn relaunch_and_continue(self) -> Self {
        let mut game = self.relaunch();
        game.tap(KeyCode::Enter);
        game
    }
}

#[test]
fn stopped_in_any_stage_a_game_resumes_after_its_move() {
    let mut expected = classic(PLAIN).game();
    expected.play(swap("e4-e3")).unwrap();
    for stage in [Stage::Swap, Stage::Clear, Stage::Refill] {
        let mut game = Running::plain();
        game.click_move(swap("e4-e3"));
        game.step_to(stage);
        let mut game = game.relaunch_and_continue();
        assert_eq!(game.board().0, expected, "{stage:?}");
        game.assert_picture_is_the_grid();
    }
}

#[test]
fn stopped_in_a_revert_a_game_resumes_before_it() {
    let mut game = Running::plain();
    game.play(swap("e4-e3"));
    let before = game.board().0.clone();
    game.click_move(swap("g6-h6"));
    game.step_to(Stage::Revert);
    assert_eq!(game.relaunch_and_continue().board().0, before);
}

#[test]
fn a_resume_keeps_the_undone_moves() {
    let save = save_after(Mode::Zen, 3, 5);
    let mut game = Running::with_save(save.clone());
    game.press_and_agree("Undo");
    let mut game = game.relaunch_and_continue();
    game.press("Redo");
    assert_eq!(game.board().0, save.game());
}

#[test]
fn a_resume_keeps_the_clock() {
    let mut game = Running::with_save(save_after(Mode::Timed, 3, 1));
    game.let_the_clock_run(Duration::from_secs(40));
    let shown = game.session().seconds_left();
    let mut game = game.relaunch();
    game.chord(&[KeyCode::Enter]);
    game.step();
    assert_eq!(game.session().seconds_left(), shown);
}

#[test]
fn a_new_game_leaves_the_last_one_under_continue() {
    let first = save_after(Mode::Zen, 3, 5);
    let mut game = Running::with_save(first.clone());
    game.press("New game");
    game.rush_random(1);
    let second = game.session().save.id;

    let mut game = game.relaunch();
    assert_eq!(Vec::from_iter(game.storage().saves.iter().map(|save| save.id)), [second, first.id]);
    game.press("Saved");
    game.press(&format!("Zen · {} points · 5 moves", grouped(first.game().score())));
    assert_eq!(game.board().0, first.game());
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let mut game = Running::on_title();
    game.tap(KeyCode::KeyM);
    game.press("Settings");
    game.tap(KeyCode::ArrowDown);
    game.tap(KeyCode::ArrowLeft);
    game.press("Fast");
    game.press("High contrast");
    game.assert_says("40%");
    let settings = game.relaunch().resource::<CurrentSettings>().0.clone();
    assert_eq!((settings.music.percent(), settings.speed), (40, AnimationSpeed::Fast));
    assert!(settings.muted && settings.high_contrast);
}

#[test]
fn a_damaged_file_gives_a_notice_that_stays_until_it_is_dismissed() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("records.toml"), "games = [[[").unwrap();
    let mut game = Running::open(folder, None);
    game.press("Zen");
    game.assert_says("A damaged file was set aside");
    game.press("OK");
    assert!(!game.words().contains("damaged"));
}

#[test]
fn while_no_save_is_taken_play_goes_on_and_every_notice_says_so_until_one_is() {
    let folder = TempDir::new().unwrap();
    // Permissions would not stop a test that runs as root.
    fs::write(folder.path().join("games"), "in the way").unwrap();
    let mut game = Running::open(folder, Some(Save::new(classic(PLAIN).timeline().clone(), [])));
    game.press("OK");
    game.play(swap("e4-e3"));
    game.wait_for_the_disk();
    game.assert_says("Cannot save");
    game.play(swap("c8-c7"));
    assert_eq!(game.board().tally().moves, 2);
    game.press("Pause");
    game.assert_says("not saved yet");
    let window = game.window;
    game.app.world_mut().write_message(bevy::window::WindowCloseRequested { window });
    game.settle();
    game.assert_says("Quit without saving?");
    assert_eq!(game.app.should_exit(), None);
    game.press("Cancel");

    fs::remove_file(game.folder.path().join("games")).unwrap();
    game.step_until(|game| game.resource::<Notices>().warning().is_none());
    game.settle();
    game.assert_says("Every move is saved");
    assert_eq!(game.relaunch_and_continue().played().len(), 2);
}

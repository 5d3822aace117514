//! A rank goes by what the player has seen of the gems, however they came to see it.

use std::time::Duration;

use bevy::prelude::KeyCode;
use tempfile::TempDir;

use crate::app::headless::Headless;
use crate::app::redraw::Redraw;
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::Running;
use crate::rules::{LevelNumber, Mode, Setup, Timeline};
use crate::store::{AnimationSpeed, Save, Unranked, daily_seed};
use crate::test_positions::{colors, save_after};

fn todays_daily(moves: usize) -> Save {
    save_after(Mode::Daily, daily_seed(Headless::TODAY), moves)
}

impl Running {
    fn on_the_daily() -> Self {
        let mut game = Self::on_title();
        game.open_todays_daily();
        game
    }

    /// From the title screen. The calendar's focus starts on the way in.
    fn open_todays_daily(&mut self) {
        self.press("Daily");
        self.tap(KeyCode::Enter);
    }

    fn is_ranked(&self) -> bool {
        self.session().save.is_ranked()
    }
}

#[test]
fn a_daily_that_is_left_and_resumed_keeps_its_rank() {
    let mut game = Running::on_the_daily();
    game.finish();
    game.press("Play again");
    game.rush_random(3);
    let mut game = game.relaunch();
    game.open_todays_daily();
    game.rush_random(1);
    assert_eq!((game.played().len(), game.is_ranked()), (4, true));
}

#[test]
fn a_daily_stays_seen_though_it_is_undone_or_coached_and_leaves_no_record() {
    let undo_all: fn(&mut Running) = |game| {
        game.rush_random(1);
        game.press_and_agree("Undo");
    };
    for rehearse in [undo_all, |game| game.press_and_agree("Best move")] {
        let mut game = Running::on_the_daily();
        rehearse(&mut game);
        game.finish();
        let mut game = game.relaunch();
        game.open_todays_daily();
        assert!(!game.is_ranked() && game.storage().records.latest_first().len() == 0);
    }
}

#[test]
fn a_retry_unranks_the_first_try_only_once_it_has_seen_further() {
    for (retried_moves, keeps_rank) in [(2, true), (6, false)] {
        let mut game = Running::with_save(todays_daily(3));
        ["New game", "Start over"].into_iter().for_each(|label| game.press(label));
        game.rush(todays_daily(retried_moves).timeline.played().iter().copied());
        let mut game = game.relaunch();
        game.open_todays_daily();
        assert_eq!((game.played().len(), game.is_ranked()), (3, keeps_rank));
    }
}

#[test]
fn of_two_copies_on_one_daily_the_one_that_follows_is_unranked() {
    let mut scout = Running::on_the_daily();
    let mut follower = Headless::open(scout.folder.path(), Some(todays_daily(0)));
    scout.rush_random(2);
    scout.wait_for_the_disk();
    follower.play(scout.played()[0]);
    let unranked = &follower.resource::<crate::app::session::Session>().save.unranked;
    assert_eq!((unranked, scout.is_ranked()), (&[Unranked::Retry].into(), true));
}

#[test]
fn a_file_or_seed_with_todays_gems_warns_before_it_shows_any() {
    let zen = Timeline::new(Setup::new(Mode::Zen, colors(6), daily_seed(Headless::TODAY))).unwrap();
    for (timeline, origin) in
        [(todays_daily(5).timeline, Unranked::FromFile), (zen, Unranked::ChosenSeed)]
    {
        let save = Save::new(timeline, [origin]);
        for (answer, keeps_rank) in [("Cancel", true), ("Open it", false)] {
            let mut game = Running::open(TempDir::new().unwrap(), Some(save.clone()));
            assert_eq!(game.screen(), Screen::Title);
            game.assert_says("the Daily for 2026-03-09");
            game.press(answer);
            if !keeps_rank {
                game.rush_random(1);
            }
            let mut game = game.relaunch();
            game.open_todays_daily();
            assert_eq!((game.played(), game.is_ranked()), (vec![], keeps_rank));
        }
    }
}

#[test]
fn only_a_whole_daily_earns_a_streak_day_and_the_title_follows_midnight() {
    let mut game = Running::with_save(todays_daily(1));
    game.finish();
    assert_eq!(game.storage().daily_streak(), 0);
    game.press("Keep playing");
    game.rush_random(29);
    ["Calendar", "Back"].into_iter().for_each(|label| game.press(label));
    game.assert_says("Done for today");

    game.set_calendar(|| Headless::TODAY.tomorrow().unwrap().at(23, 59, 50, 0));
    game.assert_says("1-day streak");
    assert!(game.resource::<Redraw>().alarm().unwrap() <= Duration::from_secs(10));
    game.set_calendar(|| jiff::civil::date(2026, 3, 11).at(0, 0, 0, 0));
    assert!(!game.words().contains("streak"));
}

#[test]
fn the_same_gems_win_silver_after_show_me_and_gold_if_nothing_was_seen() {
    for is_shown in [true, false] {
        let mut game = Running::on_first_level();
        game.finish();
        if is_shown {
            ["Show me", "Close"].into_iter().for_each(|label| game.press(label));
        }
        game.press("More");
        game.press("Same gems");
        game.rush(game.winning_moves());
        let won = game.storage().progress.result(LevelNumber::FIRST).unwrap();
        assert_eq!(won.unassisted_stars, if is_shown { 0 } else { won.stars });
    }
}

#[test]
fn a_level_that_is_not_won_sets_no_personal_best() {
    let mut game = Running::on_first_level();
    game.rush([game.harmless_move()]);
    game.finish();
    game.assert_says("Level not cleared");
    assert!(!game.words().contains("best"), "{}", game.words());
}

#[test]
fn against_the_clock_a_move_takes_as_long_whatever_the_settings() {
    let frames = |mode, speed, reduced_motion| {
        let mut game = Running::with_save(save_after(mode, 1, 1));
        game.set(|settings| (settings.speed, settings.reduced_motion) = (speed, reduced_motion));
        let mut frames = 0;
        for &swap in &save_after(mode, 1, 12).timeline.played()[1..] {
            game.click_move(swap);
            game.step();
            game.step_until(|game| {
                frames += 1;
                game.stage() == Stage::Select
            });
        }
        frames
    };
    use AnimationSpeed::{Fast, Normal, Slow};
    let usual = frames(Mode::Timed, Normal, false);
    assert_eq!([frames(Mode::Timed, Fast, false), frames(Mode::Timed, Slow, true)], [usual; 2]);
    assert!(frames(Mode::Zen, Fast, false) < usual);
}

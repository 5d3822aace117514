//! When the frame loop may sleep, and what it does on waking.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Running, millis, tour};
use crate::app::action::Action;
use crate::app::stages::Stage;
use crate::app::view::Activity;
use crate::rules::Mode;
use crate::tests::positions::{save_after, swap};

impl Running {
    fn alarm(&self) -> Option<Duration> {
        self.resource::<Activity>().alarm()
    }

    fn now(&self) -> Duration {
        self.resource::<Time<Real>>().elapsed()
    }
}

#[test]
fn every_screen_stays_asleep_once_it_is_still() {
    tour::well_played().tour(|game| {
        game.steps(3);
        assert!(game.can_sleep(), "{:?}", game.screen());
    });
}

#[test]
fn decoration_stops_within_ten_seconds_and_sets_no_alarm() {
    let mut game = Running::plain();
    let started = game.now();
    game.play(swap("e4-e3"));
    game.press(Action::Hint);
    assert!(game.now() - started < Duration::from_secs(10));
    assert_eq!(game.alarm(), None);
}

#[test]
fn the_loop_never_sleeps_in_the_middle_of_a_move() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step();
    while game.stage() != Stage::Select {
        assert!(!game.can_sleep(), "{:?}", game.stage());
        game.step();
    }
}

#[test]
fn the_first_animation_after_a_sleep_plays_in_full() {
    let mut game = Running::plain();
    let gem = game.gem("e4");
    game.click_move(swap("e4-e3"));
    game.wait(Duration::from_secs(600));
    assert_eq!((game.stage(), game.see(gem).unwrap().place), (Stage::Swap, Vec2::new(4.0, 3.0)));
    game.steps(4);
    assert_eq!(game.stage(), Stage::Swap);
}

#[test]
fn a_running_clock_wakes_the_loop_only_when_its_display_changes() {
    let mut game = Running::with_save(save_after(Mode::Timed, 1, 1));
    game.wait(millis(300));
    for _ in 0..5 {
        let shown = game.session().seconds_left().unwrap();
        game.wait(game.alarm().unwrap());
        assert_eq!(game.session().seconds_left(), Some(shown - 1));
        assert!(game.can_sleep());
    }
}

#[test]
fn no_request_for_a_frame_lingers_through_a_pause() {
    let mut game = Running::plain();
    game.tap(KeyCode::Escape);
    game.app.world_mut().write_message(RequestRedraw);
    game.steps(3);
    assert!(game.resource::<Messages<RequestRedraw>>().is_empty());
}

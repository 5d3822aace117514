//! When the frame loop may sleep, and what it does on waking.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::decoration::LIVELY_FOR;
use crate::app::redraw::Redraw;
use crate::app::session::Playback;
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{Running, millis, tour};
use crate::rules::Mode;
use crate::test_positions::{save_after, swap};

impl Running {
    fn alarm(&self) -> Option<Duration> {
        self.resource::<Redraw>().alarm()
    }

    fn longest_sleep(&self) -> Option<Duration> {
        self.resource::<Redraw>().longest_sleep()
    }

    fn now(&self) -> Duration {
        self.resource::<Time<Real>>().elapsed()
    }
}

#[test]
fn every_screen_sleeps_once_its_decoration_has_stopped() {
    tour::well_played().tour(|game| {
        game.steps(3);
        let plays_itself = game.app.world().get_resource::<Playback>().is_some_and(|it| it.running);
        assert!(game.can_sleep() || plays_itself, "{:?}", game.screen());
        // A running clock would take so long a gap for a pause.
        if game.screen() != Screen::Play {
            // Up to four badges are announced, one after another.
            for _ in 0..4 {
                game.wait(LIVELY_FOR);
                game.settle();
            }
            assert!(game.longest_sleep().is_none_or(|it| it > LIVELY_FOR), "{:?}", game.screen());
        }
    });
}

#[test]
fn decoration_stops_ten_seconds_after_the_last_input_and_sets_no_alarm() {
    let mut game = Running::plain();
    game.play(swap("e4-e3"));
    game.click_button("Hint");
    game.step();
    let last_input = game.now();
    game.step_until(|game| game.can_sleep() && game.resource::<Redraw>().longest_sleep().is_none());
    assert_eq!(game.now() - last_input, Duration::from_secs(10));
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
        let alarm = game.alarm().unwrap();
        game.wait(alarm);
        assert_eq!(game.session().seconds_left(), Some(shown - 1));
        assert!(game.can_sleep());
    }
}

#[test]
fn a_screen_that_a_key_opens_after_a_sleep_fades_in_in_full() {
    let mut game = Running::plain();
    game.chord(&[KeyCode::Escape]);
    game.wait(Duration::from_secs(600));
    game.steps(4);
    assert_eq!((game.screen(), game.can_sleep()), (Screen::Pause, false));
}

#[derive(Resource, Default)]
struct FixedSteps(u32);

#[test]
fn a_fixed_update_system_runs_in_play_and_in_a_pause_and_never_catches_up_on_a_sleep() {
    let mut game = Running::plain();
    game.app.init_resource::<FixedSteps>();
    game.app.add_systems(FixedUpdate, |mut steps: ResMut<FixedSteps>| steps.0 += 1);
    let steps_during = |game: &mut Running, act: fn(&mut Running)| {
        let before = game.resource::<FixedSteps>().0;
        act(game);
        game.resource::<FixedSteps>().0 - before
    };
    assert!(steps_during(&mut game, |game| game.play(swap("e4-e3"))) > 30);
    game.tap(KeyCode::Escape);
    assert!(steps_during(&mut game, |game| game.steps(10)) >= 10);
    assert!(steps_during(&mut game, |game| game.wait(Duration::from_secs(600))) <= 2);
}

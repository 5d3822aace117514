//! The map: choosing a level, the traveller's walk, the gates, and the ends of chapters.

use bevy::prelude::*;

use crate::app::art::{Art, Picture, Stop};
use crate::app::session::OpenGame;
use crate::app::state::Screen;
use crate::app::tests::{Running, millis, tour};
use crate::opening::GameChoice;
use crate::rules::LevelNumber;

fn number(level: i64) -> LevelNumber {
    level.try_into().unwrap()
}

impl Running {
    /// On the results of `level`, which has just been won for the first time.
    fn after_winning(level: i64) -> Self {
        let mut game = tour::having_won(level as usize - 1);
        game.trigger(OpenGame(GameChoice::Level(number(level))));
        game.set_frame_length(millis(250));
        game.settle();
        game.rush(crate::bots::find_win(game.board()).unwrap());
        game
    }

    fn where_is(&mut self, picture: Picture) -> Option<Vec2> {
        let mut all = self.app.world_mut().query::<(&Art, &UiGlobalTransform)>();
        all.iter(self.app.world()).find(|it| it.0.picture == picture).map(|it| it.1.translation)
    }

    fn level_in_play(&self) -> Option<LevelNumber> {
        self.session().level()?.number
    }
}

#[test]
fn choosing_a_level_shows_it_and_a_second_press_or_play_starts_it() {
    for starts in ["Level 2", "Play"] {
        let mut game = tour::having_won(3);
        game.press("Journey");
        game.press("Level 2");
        ["Berry Picking", "\n30\n", "in 14 moves"].into_iter().for_each(|it| game.assert_says(it));
        game.press(starts);
        assert_eq!(game.level_in_play(), Some(number(2)));
    }
}

#[test]
fn a_locked_level_and_a_shut_gate_say_what_opens_them() {
    let mut game = tour::having_won(3);
    game.press("Journey");
    ["Level 9", "Level 9", "Play"].into_iter().for_each(|label| game.press(label));
    game.assert_says("Win level 4 first");
    game.press("Gate to Aurora Glacier");
    game.assert_says("Win level 12 to open it");
    assert_eq!(game.screen(), Screen::Journey);
}

#[test]
fn silver_stars_are_counted_apart_from_gold() {
    let mut game = tour::having_won(3);
    game.press("Journey");
    game.assert_says("6 / 36");
    game.assert_says("3 with help");
}

#[test]
fn the_traveller_walks_to_the_next_level_which_opens_and_starts() {
    let mut game = Running::after_winning(1);
    game.click_button("Next level");
    game.step_until(|game| game.screen() == Screen::Journey);
    game.steps(2);
    assert_eq!(game.where_is(Picture::Stop(Stop::Next)), None);
    let start = game.where_is(Picture::Traveller).unwrap();
    game.wait_for_tasks();
    game.step_until(|game| game.resource::<crate::app::view::Backdrop>().is_ready());
    game.steps(55);
    let stop = game.widget("Level 2").area;
    assert!(stop.contains(game.where_is(Picture::Stop(Stop::Next)).unwrap()));
    let end = game.where_is(Picture::Traveller).unwrap();
    assert!(start.distance(end) > stop.width(), "from {start} to {end}");
    // The third stop is just above the second, so the traveller stands beside it.
    let beside = end - stop.center();
    assert!((0.5..1.2).contains(&(beside.x.abs() / stop.width())), "{end} by {stop:?}");
    assert!(beside.y.abs() < stop.height() / 2.0, "{end} by {stop:?}");
    game.settle();
    assert_eq!(game.level_in_play(), Some(number(2)));
}

#[test]
fn a_click_skips_the_walk_and_a_button_calls_the_level_off() {
    for (clicks_back, screen) in [(false, Screen::Play), (true, Screen::Title)] {
        let mut game = Running::after_winning(1);
        game.chord(&[KeyCode::Enter]);
        game.steps(4);
        assert_eq!(game.screen(), Screen::Journey);
        if clicks_back {
            game.click_button("Back")
        } else {
            game.click_at(Vec2::new(3.0, 300.0))
        }
        game.steps(3);
        game.wait_for_tasks();
        game.steps(3);
        assert_eq!(game.screen(), screen);
    }
}

#[test]
fn a_chapter_ends_with_its_relic_and_a_walk_through_the_gate() {
    let mut game = Running::after_winning(12);
    game.press("Claim the relic");
    game.assert_says("The Firefly Emerald");
    game.press("Onward");
    game.assert_says("Chapter 2 of 8");
    assert_eq!(game.focused(), "Level 13");
}

#[test]
fn the_journey_has_an_ending_that_can_be_seen_again() {
    let mut game = Running::after_winning(60);
    game.press("Claim the crown");
    game.assert_says("three guardians");
    game.press("Onward");
    assert_eq!(game.focused(), "Level 61");

    let mut game = Running::after_winning(96);
    for way_there in ["Claim the relic", "Door to the dawn"] {
        game.press(way_there);
        game.assert_says("Journey complete!");
        game.press("Back to the map");
    }
}

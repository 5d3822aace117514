//! The `screen` event. The tests of the stages and of the real window read the others.

use bevy::prelude::*;
use serde_json::Value;

use crate::app::tests::{Running, tour};
use crate::test_positions::swap;

impl Running {
    fn take_screens(&mut self) -> Vec<Value> {
        self.take_trace().into_iter().filter(|line| line["event"] == "screen").collect()
    }

    /// Clicks where `screen` says that the button is, as a script does.
    fn press_traced(&mut self, screen: &Value, label: &str) -> Value {
        let buttons = screen["buttons"].as_array().unwrap();
        let button =
            buttons.iter().find(|it| it["label"].as_str().unwrap().starts_with(label)).unwrap();
        self.click_at(["x", "y"].map(|axis| button[axis].as_f64().unwrap() as f32).into());
        self.settle();
        let [next] = self.take_screens().try_into().unwrap();
        next
    }
}

fn labels(screen: &Value) -> Vec<&str> {
    screen["buttons"].as_array().unwrap().iter().map(|it| it["label"].as_str().unwrap()).collect()
}

#[test]
fn each_screen_and_dialog_is_told_once_with_buttons_that_can_be_clicked_where_it_says() {
    let mut game = tour::well_played();
    game.resize(UVec2::new(1200, 900), 1.5);
    game.settle();
    let mut screen = game.take_screens().pop().unwrap();
    for (label, leads_to) in [
        ("Saved", "saved"),
        ("End it", "end-game"),
        ("Cancel", "saved"),
        ("Back", "title"),
        ("Start", "play"),
        ("New game", "play"),
        ("Pause", "pause"),
        ("End game", "results"),
    ] {
        screen = game.press_traced(&screen, label);
        assert_eq!(screen["screen"], leads_to, "after {label}");
    }
}

#[test]
fn only_the_buttons_that_can_be_pressed_now_are_listed() {
    let mut game = Running::plain();
    let screen = game.take_screens().pop().unwrap();
    assert_eq!(labels(&screen), ["Hint", "Best move", "New game", "Pause", "End game", "OK"]);
    game.play(swap("e4-e3"));
    assert!(labels(&game.take_screens().pop().unwrap()).contains(&"Undo"));

    let mut game = tour::well_played();
    game.press("Saved");
    let rows = labels(&game.take_screens().pop().unwrap())
        .iter()
        .filter(|it| it.starts_with("Zen"))
        .count();
    assert_eq!(rows, 7, "of nine, two are scrolled out of view");
}

//! The whole game by keyboard alone, and by gamepad alone.

use std::collections::VecDeque;

use bevy::input::gamepad::GamepadAxisChangedEvent;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::Slider;

use crate::app::art::{Picture, Shape, palette};
use crate::app::input::BoardCursor;
use crate::app::state::{Device, Screen};
use crate::app::tests::{Running, tour};
use crate::rules::{Cell, Cells};
use crate::test_positions::{cell, swap};

use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, South, Start};
use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, ShiftLeft, Space, Tab};

impl Running {
    fn cursor(&self) -> Cell {
        self.resource::<BoardCursor>().0
    }

    fn focus(&self) -> Entity {
        self.resource::<InputFocus>().get().unwrap()
    }

    /// The widgets that the directions on `device` can reach from the one that has the focus.
    fn reachable(&mut self, device: Device) -> Vec<Entity> {
        let mut found = vec![self.focus()];
        let mut unexplored = VecDeque::from(found.clone());
        let in_view = self.widgets();
        while let Some(from) = unexplored.pop_front() {
            // The way off the board is over one of its edges.
            for (button, key, edge) in [
                (DPadUp, ArrowUp, "d1"),
                (DPadDown, ArrowDown, "d8"),
                (DPadLeft, ArrowLeft, "a8"),
                (DPadRight, ArrowRight, "h4"),
            ] {
                // Left and Right would only move a slider.
                if matches!(key, ArrowLeft | ArrowRight)
                    && self.app.world().entity(from).contains::<Slider>()
                {
                    continue;
                }
                self.app.insert_resource(InputFocus::from_entity(from));
                self.app.insert_resource(BoardCursor(cell(edge)));
                match device {
                    Device::Gamepad => self.pad(button),
                    _ => self.chord(&[key]),
                }
                self.step();
                let to = self.focus();
                // A long list is followed only as far as the rows that it began with.
                if !found.contains(&to) && in_view.iter().any(|it| it.entity == to && it.in_view) {
                    found.push(to);
                    unexplored.push_back(to);
                }
                self.scroll_lists_to_the_top();
            }
        }

        found
    }

    fn scroll_lists_to_the_top(&mut self) {
        let world = self.app.world_mut();
        let mut lists = world.query::<&mut ScrollPosition>();
        let scrolled = lists.iter_mut(world).filter(|it| it.y > 0.0).map(|mut it| it.y = 0.0);
        if scrolled.last().is_some() {
            self.step();
        }
    }
}

#[test]
fn the_directions_reach_every_widget_on_every_screen() {
    for (size, device) in
        [(UVec2::new(1280, 720), Device::Keyboard), (UVec2::new(540, 960), Device::Gamepad)]
    {
        let mut game = tour::well_played();
        game.resize(size, 1.0);
        game.tour(|game| {
            let (shown, reachable) = (game.widgets(), game.reachable(device));
            // Under a long list, the way back is the Back key, or the list's end.
            let is_under_list = |label: &str| label == "Back" && shown.iter().any(|it| !it.in_view);
            for widget in shown.iter().filter(|it| it.in_view && !is_under_list(&it.label)) {
                assert!(
                    reachable.contains(&widget.entity),
                    "{widget:?} on {:?}, {size}",
                    game.screen()
                );
            }
        });
    }
}

#[test]
fn tab_goes_through_a_screen_in_reading_order_and_shift_tab_back() {
    let mut game = Running::on_title();
    let mut order = Vec::new();
    for _ in 0..16 {
        game.tap(Tab);
        order.push(game.focused());
    }
    let expected = "Zen, Timed, 4 colours, 5 colours, 6 colours, 7 colours, Journey, Ascent, \
        Daily, Puzzles, Editor, Profile, How to play, Settings, Quit, Start";
    assert_eq!(order.join(", "), expected);
    game.chord(&[ShiftLeft, Tab]);
    game.settle();
    assert_eq!(game.focused(), "Quit");
}

#[test]
fn keys_that_come_in_one_frame_each_meet_the_screen_that_the_last_one_left() {
    let mut game = Running::plain();
    [Escape, Tab, Tab, Enter].iter().for_each(|&key| game.chord(&[key]));
    game.settle();
    assert_eq!(game.screen(), Screen::Results);
}

#[test]
fn right_at_the_end_of_a_row_goes_nowhere() {
    let mut game = Running::plain();
    game.finish();
    game.tap(ArrowDown);
    (0..6).for_each(|_| game.tap(ArrowRight));
    assert_eq!(game.focused(), "More");
}

#[test]
fn enter_starts_a_game_with_a_visible_focus_and_prompts() {
    let mut game = Running::on_title();
    game.tap(ArrowLeft);
    let mut buttons = game.app.world_mut().query::<(&AccessibleLabel, &Outline)>();
    let ringed = buttons.iter(game.app.world()).filter(|(_, ring)| ring.color == palette::CURSOR);
    assert_eq!(Vec::from_iter(ringed.map(|(it, _)| it.0.as_str())), ["Start"]);
    game.assert_says("Enter: choose");

    game.tap(Enter);
    assert_eq!(game.screen(), Screen::Play);
    assert!(game.sprites().iter().any(|seen| seen.picture == Picture::Shape(Shape::Cursor)));
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Pause);
    game.tap(Escape);
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn arrows_or_wasd_swap_even_when_all_the_keys_come_in_one_frame() {
    for keys in [[ArrowRight, Space, ArrowUp], [KeyCode::KeyD, Enter, KeyCode::KeyW]] {
        let mut game = Running::plain();
        assert_eq!(game.cursor(), cell("d4"));
        keys.iter().for_each(|&key| game.chord(&[key]));
        game.settle();
        assert_eq!(game.played(), [swap("e4-e3")]);
    }
}

#[test]
fn escape_drops_a_selection_before_it_pauses() {
    let mut game = Running::plain();
    game.tap(Space);
    assert_eq!(game.selected(), Some(cell("d4")));
    game.tap(Escape);
    assert_eq!((game.selected(), game.screen()), (None, Screen::Play));
}

#[test]
fn a_gamepad_plays_undoes_pauses_and_finishes() {
    let mut game = Running::plain();
    game.set(|settings| settings.tutorial_done = true);
    let push = |game: &mut Running, buttons: &[GamepadButton]| {
        for &button in buttons {
            game.pad(button);
            game.settle();
        }
    };
    push(&mut game, &[DPadRight, South, DPadUp]);
    assert_eq!(game.played(), [swap("e4-e3")]);
    game.assert_says("X: hint");
    push(&mut game, &[LeftTrigger, DPadRight, South]);
    assert_eq!(game.played(), []);
    push(&mut game, &[Start, DPadDown, South]);
    assert_eq!(game.screen(), Screen::Results);
    push(&mut game, &[East]);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn a_stick_steps_once_for_each_tilt() {
    let mut game = Running::plain();
    for tilt in [0.2, 0.7, 1.0, 0.5, 0.9, 0.0, 0.8] {
        let axis = GamepadAxisChangedEvent::new(Entity::PLACEHOLDER, GamepadAxis::LeftStickX, tilt);
        game.app.world_mut().write_message(axis);
        game.step();
    }
    assert!(Cells::column(5).contains(game.cursor()));
}

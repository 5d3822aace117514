//! The whole game by keyboard alone, and by gamepad alone.

use std::collections::VecDeque;

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent};
use bevy::prelude::*;

use super::{Running, tour};
use crate::app::action::Action;
use crate::app::input::Focus;
use crate::app::screens::Screen;
use crate::app::ui::{Control, palette};
use crate::app::view::{Picture, Shape};
use crate::rules::{Cells, Mode};
use crate::tests::positions::{cell, swap};

use GamepadButton::{DPadDown, DPadRight, DPadUp, East, LeftTrigger, South, Start};
use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Space};

impl Running {
    pub fn pad(&mut self, button: GamepadButton) {
        let press =
            GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, button, ButtonState::Pressed);
        self.app.world_mut().write_message(press);
    }

    fn focus(&self) -> &Focus {
        self.resource()
    }

    /// The controls that the arrows can reach from the one that has the focus.
    fn reachable(&mut self) -> Vec<Action> {
        let mut found = Vec::from_iter(self.focus().on);
        let mut unexplored = VecDeque::from(found.clone());
        while let Some(from) = unexplored.pop_front() {
            // The way off the board is over one of its edges.
            let edges = [(ArrowUp, "d1"), (ArrowDown, "d8"), (ArrowLeft, "a8"), (ArrowRight, "h4")];
            for (key, edge) in edges {
                self.app.insert_resource(Focus { on: Some(from), cursor: cell(edge) });
                self.chord(&[key]);
                self.step();
                if let Some(to) = self.focus().on.filter(|to| !found.contains(to)) {
                    found.push(to);
                    unexplored.push_back(to);
                }
            }
        }
        found
    }
}

#[test]
fn the_arrows_reach_every_control_on_every_screen() {
    for size in [UVec2::new(1280, 720), UVec2::new(540, 960)] {
        let mut game = tour::well_played();
        game.resize(size, 1.0);
        game.tour(|game| {
            let reachable = game.reachable();
            for (action, _) in game.controls() {
                assert!(reachable.contains(&action), "{action:?} on {:?}, {size}", game.screen());
            }
        });
    }
}

#[test]
fn enter_starts_a_game_with_a_visible_focus_and_prompts() {
    let mut game = Running::on_title();
    game.tap(ArrowUp);
    let mut buttons = game.app.world_mut().query::<(&Control, &Outline)>();
    let ringed = buttons.iter(game.app.world()).filter(|(_, ring)| ring.color == palette::CURSOR);
    assert_eq!(Vec::from_iter(ringed.map(|(it, _)| it.action)), [Action::Start(Mode::Classic)]);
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
        assert_eq!(game.focus().cursor, cell("d4"));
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
    push(&mut game, &[LeftTrigger]);
    assert_eq!(game.played(), []);
    push(&mut game, &[Start, DPadDown, DPadDown, South]);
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
    assert!(Cells::column(5).contains(game.focus().cursor));
}

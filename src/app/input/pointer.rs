//! Clicks and drags, on buttons and on the board.

use bevy::prelude::*;

use super::{Interpreter, Response};
use crate::app::action::Action;
use crate::app::stages::Gesture;
use crate::rules::Direction;

/// How far a pressed gem is pulled before it swaps, in cells.
const PULL_DISTANCE: f32 = 0.4;

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    /// In physical pixels. `None` outside the window.
    pub position: Option<Vec2>,
    hold: Option<Hold>,
}

#[derive(Clone, Copy)]
enum Hold {
    Button(Action),
    Gem { pressed_at: Vec2 },
}

impl Pointer {
    pub fn pressed_button(&self) -> Option<Action> {
        match self.hold {
            Some(Hold::Button(action)) => Some(action),
            _ => None,
        }
    }

    pub(super) fn let_go(&mut self) {
        self.hold = None;
    }
}

impl Interpreter<'_, '_> {
    pub(super) fn point(&mut self, position: Option<Vec2>) -> Option<Response> {
        self.pointer.position = position;
        let Some(Hold::Gem { pressed_at }) = self.pointer.hold else { return None };
        let pull = (position? - pressed_at) / self.layout.cell as f32;
        if pull.abs().max_element() < PULL_DISTANCE {
            return None;
        }
        // One press makes one swap at most, however the pointer goes on.
        self.pointer.let_go();
        let direction = match (pull.x.abs() > pull.y.abs(), pull.x > 0.0, pull.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        self.board_takes_input().then_some(Response::Gesture(Gesture::Pull(direction)))
    }

    pub(super) fn press(&mut self) -> Option<Response> {
        self.pointer.let_go();
        let position = self.pointer.position?;
        let cell = self.layout.cell_at(position).filter(|_| self.board_takes_input());
        let skip =
            cell.and(Some(Action::SkipFinale)).filter(|&skip| self.controls.is_enabled(skip));
        if let Some(action) = self.controls.button_at(position).or(skip) {
            self.pointer.hold = Some(Hold::Button(action));
            return skip.map(Response::Action);
        }
        self.focus.cursor = cell?;
        self.pointer.hold = Some(Hold::Gem { pressed_at: position });
        Some(Response::Gesture(Gesture::Press(cell?)))
    }

    pub(super) fn release(&mut self) -> Option<Response> {
        let pressed = self.pointer.pressed_button();
        self.pointer.let_go();
        let under = self.controls.button_at(self.pointer.position?);
        pressed
            .filter(|&action| under == Some(action) && self.controls.is_enabled(action))
            .map(Response::Action)
    }
}

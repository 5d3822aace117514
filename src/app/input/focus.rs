//! Where the keyboard and the gamepad are: on a button, or on a cell of the board.

use bevy::prelude::*;

use super::{Interpreter, Response};
use crate::app::action::Action;
use crate::app::stages::Gesture;
use crate::app::ui::Controls;
use crate::rules::{Cell, Direction, SIDE};

/// It names a button by its action, and so outlasts a rebuild of the screen.
#[derive(Resource)]
pub(crate) struct Focus {
    pub on: Option<Action>,
    pub cursor: Cell,
}

impl Default for Focus {
    fn default() -> Self {
        let near_the_middle = u32::from(SIDE + 1) * u32::from(SIDE / 2 - 1);
        Self { on: None, cursor: Cell::from_index(near_the_middle) }
    }
}

pub(super) fn keep_on_screen(mut focus: ResMut<Focus>, controls: Controls) {
    if !focus.on.is_some_and(|action| controls.exists(action)) {
        focus.on = controls.first_choice();
    }
}

impl Interpreter<'_, '_> {
    pub(super) fn navigate(&mut self, direction: Direction) -> Option<Response> {
        let focused = self.focus.on?;
        let mut from = self.controls.area(focused)?;
        if focused == Action::Board {
            if let Some(next) = self.focus.cursor.neighbor(direction) {
                let carries_gem = self.selection.cell() == Some(self.focus.cursor);
                self.focus.cursor = next;
                return carries_gem.then_some(Response::Gesture(Gesture::Press(next)));
            }
            // Past the board's edge lie the buttons.
            from = self.layout.cell_area(self.focus.cursor);
        }
        let others = self.controls.areas().filter(|&(action, _)| action != focused);
        let reachable =
            others.filter_map(|(action, to)| Some((action, effort(from, to, direction)?)));
        if let Some((action, _)) = reachable.min_by(|(_, one), (_, other)| one.total_cmp(other)) {
            self.focus.on = Some(action);
        }
        None
    }

    pub(super) fn confirm(&mut self) -> Option<Response> {
        match self.focus.on? {
            Action::Board if self.controls.is_enabled(Action::SkipFinale) => {
                Some(Response::Action(Action::SkipFinale))
            }
            Action::Board => Some(Response::Gesture(Gesture::Press(self.focus.cursor))),
            action => self.controls.is_enabled(action).then_some(Response::Action(action)),
        }
    }
}

/// How far `to` feels when heading in `direction`, or `None` if it does not lie that way.
fn effort(from: Rect, to: Rect, direction: Direction) -> Option<f32> {
    /// Straight ahead beats nearer but off to the side.
    const SIDEWAYS_COST: f32 = 3.0;
    /// Among those straight ahead, the best aligned wins.
    const MISALIGNMENT_COST: f32 = 0.05;
    let heading = match direction {
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
    };
    let (along, across) = (heading.abs(), heading.perp().abs());
    let offset = to.center() - from.center();
    let gap = offset.abs() - from.half_size() - to.half_size();
    let ahead = offset.dot(heading) > 0.0 && gap.dot(along) > -1.0;
    ahead.then(|| {
        gap.dot(along)
            + SIDEWAYS_COST * gap.dot(across).max(0.0)
            + MISALIGNMENT_COST * offset.abs().dot(across)
    })
}

//! Devices in. Bevy's picking and focus serve the widgets. This adds what they lack: one meaning
//! for a key and its gamepad button, and the board, which is played through ordered gestures.

mod bindings;
mod board;
mod gamepad;
mod guard;
mod keyboard;
#[cfg(test)]
mod tests;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

pub(crate) use bindings::key_name;
pub(crate) use board::{
    BoardCursor, BoardNode, HasCells, HoveredCell, Pull, SwapRefused, cell_within,
};
pub(crate) use guard::{FrontChanged, PressGuard};
pub(crate) use keyboard::ShowKeys;

use super::state::{Device, LastInput};
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, gamepad::plugin, guard::plugin, keyboard::plugin))
        .add_observer(|_: On<Pointer<Press>>, mut used: DeviceUse| used.note(Device::Pointer));
}

/// What a key or gamepad button means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Navigate(Direction),
    Confirm,
    Shortcut(Shortcut),
    /// Swaps the gem under the cursor. Off the board it moves the focus.
    Swap(Direction),
    Read(Reading),
    Jump(Target),
}

/// What a screen reader is asked to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reading {
    Neighbors,
    Row,
    Column,
    Status,
    Summary,
}

/// The cursor jumps to the next of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Special,
    Goal,
    Move,
}

/// A key that presses whichever button on screen answers to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Back,
    Pause,
    Hint,
    BestMove,
    Undo,
    Redo,
    NewGame,
    PreviousPage,
    NextPage,
    Copy,
    Paste,
    Erase,
    PreviousBrush,
    NextBrush,
}

/// An intent, sent to the focused entity. Like Bevy's `FocusedInput`, it bubbles up until a widget
/// stops it. If none does, the screen's root moves the focus or presses a button.
#[derive(EntityEvent, Clone, Copy)]
#[entity_event(propagate, auto_propagate)]
pub(crate) struct FocusedIntent {
    pub entity: Entity,
    pub intent: Intent,
}

/// Sends intents to whatever has the focus.
#[derive(SystemParam)]
struct IntentSender<'w, 's> {
    commands: Commands<'w, 's>,
    focus: Res<'w, InputFocus>,
    window: Single<'w, 's, Entity, With<PrimaryWindow>>,
    boards: Query<'w, 's, (), With<BoardNode>>,
}

impl IntentSender<'_, '_> {
    fn send(&mut self, intent: Intent) {
        let entity = self.focus.get().unwrap_or(*self.window);
        let intent = match intent {
            Intent::Swap(way) if !self.boards.contains(entity) => Intent::Navigate(way),
            _ => intent,
        };
        self.commands.trigger(FocusedIntent { entity, intent });
    }
}

/// Notes which device was pressed last. Only presses count: a nudged mouse should not take the
/// focus ring from someone on the keyboard.
#[derive(SystemParam)]
pub(crate) struct DeviceUse<'w> {
    last: ResMut<'w, LastInput>,
    focus_visible: ResMut<'w, InputFocusVisible>,
    time: Res<'w, Time<Real>>,
}

impl DeviceUse<'_> {
    pub fn note(&mut self, device: Device) {
        *self.last = LastInput { device, at: self.time.elapsed() };
        self.focus_visible.0 = device != Device::Pointer;
    }
}

//! Makes keys go by what they mean on the player's layout.
//!
//! Bevy's widgets go by where a key is, so they miss an Escape or Enter that has been moved. And
//! Bevy does not pass on which modifiers the system counts as held, such as a Caps Lock made Ctrl.

use std::collections::VecDeque;

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;
pub(crate) use winit::keyboard::ModifiersState as Modifiers;

const NO_KEY: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

/// The keys without a letter that the game or its widgets use, each with its usual place.
pub(crate) const NAMED_KEYS: [(Key, KeyCode); 14] = [
    (Key::Escape, KeyCode::Escape),
    (Key::Enter, KeyCode::Enter),
    (Key::Space, KeyCode::Space),
    (Key::Tab, KeyCode::Tab),
    (Key::ArrowUp, KeyCode::ArrowUp),
    (Key::ArrowDown, KeyCode::ArrowDown),
    (Key::ArrowLeft, KeyCode::ArrowLeft),
    (Key::ArrowRight, KeyCode::ArrowRight),
    (Key::PageUp, KeyCode::PageUp),
    (Key::PageDown, KeyCode::PageDown),
    (Key::Home, KeyCode::Home),
    (Key::End, KeyCode::End),
    (Key::F1, KeyCode::F1),
    (Key::F11, KeyCode::F11),
];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RawWinitWindowEvent>().init_resource::<KeyModifiers>();
}

#[derive(Resource, Default)]
pub(crate) struct KeyModifiers {
    /// Those held with the key that is being handled.
    pub held: Modifiers,
    /// Those held with each press that the window has just reported, in order.
    pub reported: VecDeque<Modifiers>,
}

pub(super) fn note_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut modifiers: ResMut<KeyModifiers>,
    mut latest: Local<Modifiers>,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(change) => *latest = change.state(),
            // Bevy passes on just these presses.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                modifiers.reported.push_back(*latest)
            }
            _ => {}
        }
    }
}

/// Moves a named key to its usual place. With Alt or the system's key held it gets none, since
/// those chords are the desktop's.
pub(super) fn by_meaning(key: KeyboardInput, held: Modifiers) -> KeyboardInput {
    let usual_place = NAMED_KEYS.iter().find(|(name, _)| *name == key.logical_key);
    let is_in_a_named_place = NAMED_KEYS.iter().any(|&(_, place)| place == key.key_code);
    let key_code = match usual_place {
        Some(_) if held.alt_key() || held.super_key() => NO_KEY,
        Some(&(_, place)) => place,
        None if is_in_a_named_place => NO_KEY,
        None => key.key_code,
    };
    KeyboardInput { key_code, ..key }
}

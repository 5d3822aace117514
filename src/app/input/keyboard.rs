//! The keys that no widget has taken.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{FocusedInput, InputFocusSystems};
use bevy::prelude::*;
use bevy::text::EditableText;

use super::{DeviceUse, Intent, IntentSender, Shortcut};
use crate::app::notices::BriefNotice;
use crate::app::state::{CurrentSettings, Device};
use crate::app::text::Phrase;
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, note_use.before(InputFocusSystems::Dispatch))
        .add_observer(handle_key)
        .add_observer(leave_text_field);
}

#[derive(Clone, Copy)]
enum Binding {
    Send(Intent),
    Mute,
    Fullscreen,
}

fn note_use(mut keys: MessageReader<KeyboardInput>, mut used: DeviceUse) {
    if keys.read().filter(|key| key.state.is_pressed()).count() > 0 {
        used.note(Device::Keyboard);
    }
}

/// A key bubbles up from the focused widget, and reaches the window last.
fn handle_key(
    event: On<FocusedInput<KeyboardInput>>,
    windows: Query<(), With<Window>>,
    held: Res<ButtonInput<KeyCode>>,
    mut sender: IntentSender,
    mut settings: ResMut<CurrentSettings>,
) {
    if !windows.contains(event.focused_entity) || !event.input.state.is_pressed() {
        return;
    }
    match binding(&event.input, &held) {
        None => {}
        Some(Binding::Send(intent)) => sender.send(intent),
        Some(Binding::Fullscreen) => settings.fullscreen ^= true,
        Some(Binding::Mute) => {
            settings.muted ^= true;
            let notice = if settings.muted { "notice-muted" } else { "notice-unmuted" };
            sender.commands.trigger(BriefNotice(Phrase::new(notice)));
        }
    }
}

/// A text field takes these keys, though on one line it has no use for them.
fn leave_text_field(
    event: On<FocusedInput<KeyboardInput>>,
    fields: Query<&EditableText>,
    mut sender: IntentSender,
) {
    // An input method picks its candidates with the same keys.
    let is_typing = fields.get(event.focused_entity).is_ok_and(|field| !field.is_composing());
    match event.input.logical_key {
        _ if !is_typing || !event.input.state.is_pressed() => {}
        Key::ArrowUp => sender.send(Intent::Navigate(Direction::Up)),
        Key::ArrowDown => sender.send(Intent::Navigate(Direction::Down)),
        Key::Escape if !event.input.repeat => sender.send(Intent::Shortcut(Shortcut::Back)),
        _ => {}
    }
}

fn binding(key: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Option<Binding> {
    use KeyCode::*;
    let command = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]);
    let shift = held.any_pressed([ShiftLeft, ShiftRight]);
    let shortcut = |shortcut| Binding::Send(Intent::Shortcut(shortcut));
    let navigate = |direction| Binding::Send(Intent::Navigate(direction));
    // WASD goes by where the keys are; shortcuts go by what is printed on them.
    Some(match (key.key_code, letter(key), command) {
        (_, Some('z'), true) => shortcut(if shift { Shortcut::Redo } else { Shortcut::Undo }),
        (_, Some('y'), true) => shortcut(Shortcut::Redo),
        (.., true) => return None,
        (ArrowUp | KeyW, ..) => navigate(Direction::Up),
        (ArrowDown | KeyS, ..) => navigate(Direction::Down),
        (ArrowLeft | KeyA, ..) => navigate(Direction::Left),
        (ArrowRight | KeyD, ..) => navigate(Direction::Right),
        (PageUp, ..) => shortcut(Shortcut::PreviousPage),
        (PageDown, ..) => shortcut(Shortcut::NextPage),
        // Only the keys above repeat while held.
        _ if key.repeat => return None,
        (Space | Enter | NumpadEnter, ..) => Binding::Send(Intent::Confirm),
        (Escape, ..) => shortcut(Shortcut::Back),
        (F11, ..) => Binding::Fullscreen,
        (_, Some('m'), _) => Binding::Mute,
        (_, Some('h'), _) => shortcut(Shortcut::Hint),
        (_, Some('b'), _) => shortcut(Shortcut::BestMove),
        (_, Some('p'), _) => shortcut(Shortcut::Pause),
        (_, Some('n'), _) => shortcut(Shortcut::NewGame),
        _ => return None,
    })
}

/// The key's Latin letter. On a layout that has none, the one at its place on a US keyboard.
fn letter(key: &KeyboardInput) -> Option<char> {
    let printed = match &key.logical_key {
        Key::Character(text) => text.parse::<char>().ok().filter(char::is_ascii_alphabetic),
        _ => None,
    };
    let by_place = || format!("{:?}", key.key_code).strip_prefix("Key")?.parse().ok();
    printed.or_else(by_place).map(|letter| letter.to_ascii_lowercase())
}

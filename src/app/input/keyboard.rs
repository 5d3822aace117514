//! The keys that no widget has taken.

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::{FocusedInput, InputFocusSystems};
use bevy::prelude::*;
use bevy::text::EditableText;

use super::bindings::Binding;
use super::{DeviceUse, Intent, IntentSender, Shortcut};
use crate::app::notices::BriefNotice;
use crate::app::state::{CurrentSettings, Device, OperatingSystem, Quit};
use crate::app::text::Phrase;
use crate::app::workarounds::KeyModifiers;
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, note_use.before(InputFocusSystems::Dispatch))
        .add_observer(handle_key)
        .add_observer(leave_text_field);
}

/// Asks for the list of keys.
#[derive(Event, Clone, Copy)]
pub(crate) struct ShowKeys;

fn note_use(mut keys: MessageReader<KeyboardInput>, mut used: DeviceUse) {
    if keys.read().filter(|key| key.state.is_pressed()).count() > 0 {
        used.note(Device::Keyboard);
    }
}

/// A key bubbles up from the focused widget, and reaches the window last.
fn handle_key(
    event: On<FocusedInput<KeyboardInput>>,
    windows: Query<(), With<Window>>,
    modifiers: Res<KeyModifiers>,
    system: Res<OperatingSystem>,
    mut sender: IntentSender,
    mut settings: ResMut<CurrentSettings>,
) {
    if !windows.contains(event.focused_entity) || !event.input.state.is_pressed() {
        return;
    }
    match Binding::of(&event.input, modifiers.held, *system, &settings) {
        None => {}
        Some(Binding::Send(intent)) => sender.send(intent),
        Some(Binding::Quit) => sender.commands.trigger(Quit),
        Some(Binding::ListKeys) => sender.commands.trigger(ShowKeys),
        Some(resize @ (Binding::LargerText | Binding::SmallerText)) => {
            let size = settings.text_size;
            settings.text_size =
                if resize == Binding::LargerText { size.larger() } else { size.smaller() };
            let size = Phrase::percent(settings.text_size.percent());
            sender
                .commands
                .trigger(BriefNotice(Phrase::new("notice-text-size").with("size", size)));
        }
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
    match event.input.key_code {
        _ if !is_typing || !event.input.state.is_pressed() => {}
        KeyCode::ArrowUp => sender.send(Intent::Navigate(Direction::Up)),
        KeyCode::ArrowDown => sender.send(Intent::Navigate(Direction::Down)),
        KeyCode::F1 => sender.commands.trigger(ShowKeys),
        KeyCode::Escape if !event.input.repeat => sender.send(Intent::Shortcut(Shortcut::Back)),
        _ => {}
    }
}

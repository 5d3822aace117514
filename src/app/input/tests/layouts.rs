//! Keys go by what they mean, on any layout and system.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::app::input::bindings::Binding;
use crate::app::input::{Intent, Shortcut};
use crate::app::state::OperatingSystem::{self, Linux, Mac, Windows};
use crate::app::state::Screen;
use crate::app::tests::Running;
use crate::app::text::Catalog;
use crate::app::workarounds::Modifiers;
use crate::rules::{Direction, Mode};
use crate::store::{Language, Save, Settings, Unranked};
use crate::test_positions::save_after;

use KeyCode::*;

fn press(key_code: KeyCode, logical_key: Key) -> KeyboardInput {
    let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
    KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window }
}

fn binding(
    place: KeyCode,
    text: &str,
    held: Modifiers,
    system: OperatingSystem,
) -> Option<Binding> {
    Binding::of(&press(place, Key::Character(text.into())), held, system, &Settings::default())
}

fn shortcut(shortcut: Shortcut) -> Option<Binding> {
    Some(Binding::Send(Intent::Shortcut(shortcut)))
}

#[test]
fn a_letter_does_what_it_means_and_a_sign_in_its_place_does_nothing() {
    let up = Some(Binding::Send(Intent::Navigate(Direction::Up)));
    for (layout, place, text, expected) in [
        ("Workman", KeyD, "h", shortcut(Shortcut::Hint)),
        ("Turkish F", KeyB, "ç", None),
        ("Bépo", KeyN, "'", None),
        ("Bépo", KeyN, "’", None),
        ("AZERTY", KeyM, ",", None),
        ("AZERTY", Semicolon, "m", Some(Binding::Mute)),
        ("AZERTY", KeyW, "z", up),
        ("AZERTY", KeyZ, "w", up),
        ("Caps Lock", KeyH, "H", shortcut(Shortcut::Hint)),
        ("Russian", KeyH, "р", shortcut(Shortcut::Hint)),
        ("Thai", KeyH, "้", shortcut(Shortcut::Hint)),
    ] {
        assert_eq!(binding(place, text, Modifiers::empty(), Linux), expected, "{layout}: {text}");
    }
}

#[test]
fn each_system_has_its_own_chords_and_no_other_chord_is_a_plain_key() {
    let [alt, control, shift, command] =
        [Modifiers::ALT, Modifiers::CONTROL, Modifiers::SHIFT, Modifiers::SUPER];
    for (system, held, text, expected) in [
        (Windows, control, "z", shortcut(Shortcut::Undo)),
        (Linux, control | shift, "Z", shortcut(Shortcut::Redo)),
        (Linux, command, "z", None),
        (Windows, control | alt, "z", None),
        (Windows, alt, "n", None),
        (Linux, control, "w", None),
        (Mac, command, "z", shortcut(Shortcut::Undo)),
        (Mac, command | shift, "z", shortcut(Shortcut::Redo)),
        (Mac, command | control, "f", Some(Binding::Fullscreen)),
        (Mac, command, "w", Some(Binding::Quit)),
        (Mac, command, "h", None),
        (Mac, control, "z", None),
    ] {
        assert_eq!(binding(KeyQ, text, held, system), expected, "{system:?} {held:?} {text}");
    }
}

#[test]
fn the_labels_name_each_systems_own_chords() {
    for language in Language::all() {
        for (system, undo, fullscreen) in [(Mac, "Cmd+Z", "Ctrl+Cmd+F"), (Windows, "Ctrl+Z", "F11")]
        {
            let words = Catalog::new(language, system);
            // A German keyboard prints Strg on that key.
            let get = |id| words.get(id).replace("Strg", "Ctrl");
            assert!(get("keys-board").contains(undo), "{language}");
            assert!(get("setting-fullscreen").contains(fullscreen));
        }
    }
}

#[test]
fn caps_lock_serves_as_whichever_key_it_was_made() {
    let save = save_after(Mode::Zen, 1, 3);
    let mut game = Running::with_save(Save::new(save.timeline, [Unranked::ChosenSeed]));
    let mut tap = |place, meaning, held| {
        game.modifiers = held;
        let window = game.window;
        game.send_key(KeyboardInput { window, ..press(place, meaning) });
        game.settle();
        (game.screen(), game.played().len())
    };
    let none = Modifiers::empty();
    assert_eq!(tap(KeyZ, Key::Character("z".into()), Modifiers::CONTROL), (Screen::Play, 2));
    assert_eq!(tap(Escape, Key::CapsLock, none), (Screen::Play, 2));
    assert_eq!(tap(CapsLock, Key::Escape, none), (Screen::Pause, 2));
    assert_eq!(tap(Enter, Key::Enter, Modifiers::ALT), (Screen::Pause, 2));
    assert_eq!(tap(CapsLock, Key::Enter, none), (Screen::Play, 2));
}

#[test]
fn a_gamepad_does_nothing_while_the_window_is_in_the_background() {
    let mut game = Running::on_title();
    for (is_focused, screen) in [(false, Screen::Title), (true, Screen::Play)] {
        game.set_focused(is_focused);
        game.settle();
        assert_eq!(game.screen(), Screen::Title, "no press waits for the focus to come back");
        game.pad(GamepadButton::South);
        game.settle();
        assert_eq!(game.screen(), screen);
    }
}

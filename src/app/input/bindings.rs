//! What each key and chord does. Keys go by what they mean on the player's layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Intent, Shortcut};
use crate::app::state::OperatingSystem;
use crate::app::workarounds::Modifiers;
use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Binding {
    Send(Intent),
    Mute,
    Fullscreen,
    Quit,
}

impl Binding {
    pub fn of(key: &KeyboardInput, held: Modifiers, system: OperatingSystem) -> Option<Self> {
        let binding = match held - Modifiers::SHIFT {
            chord if chord.is_empty() => plain(key),
            _ => chord(letter(key)?, held, system),
        };
        binding.filter(|binding| !key.repeat || binding.repeats())
    }

    fn repeats(self) -> bool {
        use Shortcut::{NextBrush, NextPage, PreviousBrush, PreviousPage, Redo, Undo};
        matches!(
            self,
            Self::Send(
                Intent::Navigate(_)
                    | Intent::Shortcut(
                        Undo | Redo | PreviousPage | NextPage | PreviousBrush | NextBrush
                    )
            )
        )
    }
}

fn shortcut(shortcut: Shortcut) -> Binding {
    Binding::Send(Intent::Shortcut(shortcut))
}

fn navigate(direction: Direction) -> Binding {
    Binding::Send(Intent::Navigate(direction))
}

fn plain(key: &KeyboardInput) -> Option<Binding> {
    use KeyCode::*;
    Some(match (letter(key), key.key_code) {
        (Some('m'), _) => Binding::Mute,
        (Some('h'), _) => shortcut(Shortcut::Hint),
        (Some('b'), _) => shortcut(Shortcut::BestMove),
        (Some('p'), _) => shortcut(Shortcut::Pause),
        (Some('n'), _) => shortcut(Shortcut::NewGame),
        (Some('w'), _) | (_, ArrowUp) => navigate(Direction::Up),
        (Some('s'), _) | (_, ArrowDown) => navigate(Direction::Down),
        (Some('a'), _) | (_, ArrowLeft) => navigate(Direction::Left),
        (Some('d'), _) | (_, ArrowRight) => navigate(Direction::Right),
        // Keys that mean nothing else keep WASD's shape, which on AZERTY is ZQSD.
        (_, KeyW) => navigate(Direction::Up),
        (_, KeyS) => navigate(Direction::Down),
        (_, KeyA) => navigate(Direction::Left),
        (_, KeyD) => navigate(Direction::Right),
        (_, PageUp) => shortcut(Shortcut::PreviousPage),
        (_, PageDown) => shortcut(Shortcut::NextPage),
        (_, Space | Enter) => Binding::Send(Intent::Confirm),
        (_, Escape) => shortcut(Shortcut::Back),
        (_, Delete | Backspace) => shortcut(Shortcut::Erase),
        (_, BracketLeft) => shortcut(Shortcut::PreviousBrush),
        (_, BracketRight) => shortcut(Shortcut::NextBrush),
        (_, F11) => Binding::Fullscreen,
        _ => return None,
    })
}

fn chord(letter: char, held: Modifiers, system: OperatingSystem) -> Option<Binding> {
    let is_mac = system == OperatingSystem::Mac;
    let command = if is_mac { Modifiers::SUPER } else { Modifiers::CONTROL };
    Some(match letter {
        'z' if held == command => shortcut(Shortcut::Undo),
        'z' if held == command | Modifiers::SHIFT => shortcut(Shortcut::Redo),
        'y' if held == command => shortcut(Shortcut::Redo),
        'c' if held == command => shortcut(Shortcut::Copy),
        'v' if held == command => shortcut(Shortcut::Paste),
        'f' if is_mac && held == command | Modifiers::CONTROL => Binding::Fullscreen,
        'w' if is_mac && held == command => Binding::Quit,
        _ => return None,
    })
}

/// The key's Latin letter. In a script that has none, the one at its place on a US keyboard, which
/// such keyboards print beside their own.
fn letter(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    let letter = match text.chars().next()? {
        letter if letter.is_ascii_alphabetic() => letter,
        // From Greek up to the last Latin letters, and then from Japanese kana on.
        '\u{370}'..'\u{1d00}' | '\u{3040}'.. => {
            format!("{:?}", key.key_code).strip_prefix("Key")?.parse().ok()?
        }
        _ => return None,
    };
    Some(letter.to_ascii_lowercase())
}

//! What each key and chord does. Keys go by what they mean on the player's layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Intent, Reading, Shortcut, Target};
use crate::app::state::OperatingSystem;
use crate::app::workarounds::Modifiers;
use crate::rules::Direction;
use crate::store::{KeyName, KeyUse, Settings, SwapKey};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Binding {
    Send(Intent),
    Mute,
    Fullscreen,
    Quit,
    ListKeys,
    LargerText,
    SmallerText,
}

impl Binding {
    pub fn of(
        key: &KeyboardInput,
        held: Modifiers,
        system: OperatingSystem,
        settings: &Settings,
    ) -> Option<Self> {
        let swaps = match settings.swap_key {
            SwapKey::Shift => Modifiers::SHIFT,
            SwapKey::Control => Modifiers::CONTROL,
        };
        let alone =
            key_name(key).and_then(|name| settings.keys.use_of(name)).map(bound).or(fixed(key));
        let binding = match alone {
            _ if let Some(chord) = chord(key, held, system) => Some(chord),
            Some(Self::Send(Intent::Navigate(way))) if held == swaps => {
                Some(Self::Send(Intent::Swap(way)))
            }
            _ => alone.filter(|_| (held - Modifiers::SHIFT).is_empty()),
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

fn bound(purpose: KeyUse) -> Binding {
    let (read, jump) = (|it| Binding::Send(Intent::Read(it)), |it| Binding::Send(Intent::Jump(it)));
    match purpose {
        KeyUse::ReadNeighbors => read(Reading::Neighbors),
        KeyUse::ReadRow => read(Reading::Row),
        KeyUse::ReadColumn => read(Reading::Column),
        KeyUse::ReadStatus => read(Reading::Status),
        KeyUse::ReadSummary => read(Reading::Summary),
        KeyUse::NextSpecial => jump(Target::Special),
        KeyUse::NextGoal => jump(Target::Goal),
        KeyUse::NextMove => jump(Target::Move),
        KeyUse::Hint => shortcut(Shortcut::Hint),
        KeyUse::BestMove => shortcut(Shortcut::BestMove),
        KeyUse::NewGame => shortcut(Shortcut::NewGame),
        KeyUse::Pause => shortcut(Shortcut::Pause),
        KeyUse::Mute => Binding::Mute,
    }
}

/// What a key does unless the player has bound it.
fn fixed(key: &KeyboardInput) -> Option<Binding> {
    use KeyCode::*;
    Some(match (letter(key), key.key_code) {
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
        (_, F1) => Binding::ListKeys,
        (_, F11) => Binding::Fullscreen,
        _ => return None,
    })
}

fn chord(key: &KeyboardInput, held: Modifiers, system: OperatingSystem) -> Option<Binding> {
    let is_mac = system == OperatingSystem::Mac;
    let command = if is_mac { Modifiers::SUPER } else { Modifiers::CONTROL };
    let KeyName::Character(sign) = key_name(key)? else { return None };
    Some(match sign {
        // Many layouts need Shift for these.
        '+' | '=' if held - Modifiers::SHIFT == command => Binding::LargerText,
        '-' if held - Modifiers::SHIFT == command => Binding::SmallerText,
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

/// The name under which the key can be bound, if it can.
pub(crate) fn key_name(key: &KeyboardInput) -> Option<KeyName> {
    letter(key).map(KeyName::Character).or_else(|| match &key.logical_key {
        Key::Character(sign) => KeyName::parse(sign),
        named => KeyName::parse(&format!("{named:?}")),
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

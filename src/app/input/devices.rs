//! Reads the devices' event streams. Polling would miss a tap that begins and ends in one frame.

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Device, Intent, Intents, LastInput};
use crate::app::action::Action;
use crate::app::screens::{Adjustment, Screen};
use crate::app::view::Layout;
use crate::rules::Direction;

/// A stick steps once past the first tilt, and again only after coming back inside the second.
const STICK_ENGAGES: f32 = 0.6;
const STICK_RELEASES: f32 = 0.35;

const UNDO: Intent = Intent::Shortcut(&[Action::Undo, Action::StepBack]);
const REDO: Intent = Intent::Shortcut(&[Action::Redo, Action::StepForward]);
const HINT: Intent = Intent::Shortcut(&[Action::Hint]);
const BEST_MOVE: Intent = Intent::Shortcut(&[Action::BestMove]);
const PAUSE: Intent = Intent::Shortcut(&[
    Action::Open(Screen::Pause),
    Action::Open(Screen::Play),
    Action::TogglePlayback,
]);

#[derive(SystemParam)]
pub(super) struct Inbox<'w> {
    intents: ResMut<'w, Intents>,
    last: ResMut<'w, LastInput>,
    time: Res<'w, Time<Real>>,
}

impl Inbox<'_> {
    fn push(&mut self, device: Device, intent: Intent) {
        self.intents.0.push_back(intent);
        // A nudged mouse should not take the focus ring from someone on the keyboard.
        if !matches!(intent, Intent::Point(_) | Intent::Cancel) {
            *self.last = LastInput { device, at: self.time.elapsed() };
        }
    }
}

#[derive(Default)]
pub(super) struct Held {
    command: bool,
    shift: bool,
    /// Only the first finger down plays.
    finger: Option<u64>,
}

pub(super) fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut inbox: Inbox,
    mut held: Local<Held>,
    layout: Res<Layout>,
) {
    let point = |logical: Vec2| Intent::Point(Some(logical * layout.scale_factor));
    for event in events.read() {
        let mut pointer = |intent| inbox.push(Device::Pointer, intent);
        match event {
            WindowEvent::CursorMoved(moved) => pointer(point(moved.position)),
            WindowEvent::CursorLeft(_) => pointer(Intent::Point(None)),
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                pointer(if click.state.is_pressed() { Intent::Press } else { Intent::Release });
            }
            WindowEvent::TouchInput(touch) if held.finger.is_none_or(|id| id == touch.id) => {
                pointer(point(touch.position));
                match touch.phase {
                    TouchPhase::Started => {
                        held.finger = Some(touch.id);
                        pointer(Intent::Press);
                    }
                    TouchPhase::Moved => {}
                    TouchPhase::Ended | TouchPhase::Canceled => {
                        held.finger = None;
                        pointer(if touch.phase == TouchPhase::Ended {
                            Intent::Release
                        } else {
                            Intent::Cancel
                        });
                        pointer(Intent::Point(None));
                    }
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => {
                *held = Held::default();
                pointer(Intent::Cancel);
            }
            WindowEvent::KeyboardInput(key) => {
                key_intent(key, &mut held)
                    .into_iter()
                    .for_each(|intent| inbox.push(Device::Keyboard, intent));
            }
            _ => {}
        }
    }
}

fn key_intent(key: &KeyboardInput, held: &mut Held) -> Option<Intent> {
    use KeyCode::*;
    let pressed = key.state.is_pressed();
    match key.key_code {
        ControlLeft | ControlRight | SuperLeft | SuperRight => held.command = pressed,
        ShiftLeft | ShiftRight => held.shift = pressed,
        _ => {}
    }
    if !pressed {
        return None;
    }
    // WASD goes by where the keys are; shortcuts go by what is printed on them.
    let intent = match (key.key_code, letter(key), held.command) {
        (_, Some('z'), true) if held.shift => return Some(REDO),
        (_, Some('z'), true) => return Some(UNDO),
        (_, Some('y'), true) => return Some(REDO),
        (.., true) => return None,
        (ArrowUp | KeyW, ..) => return Some(Intent::Navigate(Direction::Up)),
        (ArrowDown | KeyS, ..) => return Some(Intent::Navigate(Direction::Down)),
        (ArrowLeft | KeyA, ..) => return Some(Intent::Navigate(Direction::Left)),
        (ArrowRight | KeyD, ..) => return Some(Intent::Navigate(Direction::Right)),
        (Space | Enter | NumpadEnter, ..) => Intent::Confirm,
        (Escape, ..) => Intent::Back,
        (F11, ..) => Intent::Global(Action::Adjust(Adjustment::Fullscreen)),
        (_, Some('m'), _) => Intent::Global(Action::Adjust(Adjustment::Mute)),
        (_, Some('h'), _) => HINT,
        (_, Some('b'), _) => BEST_MOVE,
        (_, Some('p'), _) => PAUSE,
        (_, Some('n'), _) => Intent::Shortcut(&[Action::NewGame]),
        _ => return None,
    };
    // Only the keys that returned above repeat while held.
    (!key.repeat).then_some(intent)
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

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    mut inbox: Inbox,
    mut tilted: Local<BVec2>,
) {
    let steps = axes.read().filter_map(|axis| match axis.axis {
        GamepadAxis::LeftStickX => {
            stick_step(axis.value, &mut tilted.x, Direction::Left, Direction::Right)
        }
        GamepadAxis::LeftStickY => {
            stick_step(axis.value, &mut tilted.y, Direction::Down, Direction::Up)
        }
        _ => None,
    });
    let presses = buttons.read().filter(|change| change.state.is_pressed());
    for intent in steps.chain(presses.filter_map(|press| button_intent(press.button))) {
        inbox.push(Device::Gamepad, intent);
    }
}

fn button_intent(button: GamepadButton) -> Option<Intent> {
    Some(match button {
        GamepadButton::DPadUp => Intent::Navigate(Direction::Up),
        GamepadButton::DPadDown => Intent::Navigate(Direction::Down),
        GamepadButton::DPadLeft => Intent::Navigate(Direction::Left),
        GamepadButton::DPadRight => Intent::Navigate(Direction::Right),
        GamepadButton::South => Intent::Confirm,
        GamepadButton::East => Intent::Back,
        GamepadButton::West => HINT,
        GamepadButton::North => BEST_MOVE,
        GamepadButton::LeftTrigger => UNDO,
        GamepadButton::RightTrigger => REDO,
        GamepadButton::Start => PAUSE,
        _ => return None,
    })
}

fn stick_step(
    tilt: f32,
    tilted: &mut bool,
    negative: Direction,
    positive: Direction,
) -> Option<Intent> {
    let was_tilted = *tilted;
    *tilted = tilt.abs() > if was_tilted { STICK_RELEASES } else { STICK_ENGAGES };
    (*tilted && !was_tilted).then_some(Intent::Navigate(if tilt < 0.0 {
        negative
    } else {
        positive
    }))
}

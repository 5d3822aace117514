//! The gamepad, read from its events. Polling would miss a tap that begins and ends in one frame.

use std::collections::VecDeque;

use bevy::input::gamepad::{GamepadAxisChangedEvent, GamepadButtonStateChangedEvent};
use bevy::prelude::*;

use super::{DeviceUse, Intent, IntentSender, PressGuard, Reading, Shortcut, Target};
use crate::app::redraw::Redraw;
use crate::app::state::{Device, FrameSystems};
use crate::app::workarounds::Press;
use crate::rules::Direction;

/// A stick steps once past the first tilt, and again only after coming back inside the second.
const STICK_ENGAGES: f32 = 0.6;
const STICK_RELEASES: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_systems(Update, (read, send_next).chain().in_set(FrameSystems::Input));
}

/// Intents that have yet to be sent, the oldest first.
#[derive(Resource, Default)]
struct Waiting(VecDeque<Intent>);

fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    mut waiting: ResMut<Waiting>,
    mut tilted: Local<BVec2>,
    mut guard: ResMut<PressGuard>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
) {
    use Direction::{Down, Left, Right, Up};
    let steps = axes.read().filter_map(|axis| match axis.axis {
        GamepadAxis::LeftStickX => stick_step(axis.value, &mut tilted.x, Left, Right),
        GamepadAxis::LeftStickY => stick_step(axis.value, &mut tilted.y, Down, Up),
        _ => None,
    });
    let presses = buttons.read().filter(|change| change.state.is_pressed());
    let all = steps.chain(presses.flat_map(|press| intents(press.button)).copied());
    // A gamepad reports to every program, whichever the player is using.
    waiting.0.extend(all.filter(|_| window.focused && !guard.refuses(Press::Key, time.elapsed())));
}

/// Sends one intent a frame, since each can change the screen that the next one meets.
fn send_next(
    mut waiting: ResMut<Waiting>,
    mut used: DeviceUse,
    mut sender: IntentSender,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(intent) = waiting.0.pop_front() {
        used.note(Device::Gamepad);
        sender.send(intent);
        redraw.request();
    }
}

fn intents(button: GamepadButton) -> &'static [Intent] {
    use Shortcut::*;
    match button {
        GamepadButton::DPadUp => &[Intent::Navigate(Direction::Up)],
        GamepadButton::DPadDown => &[Intent::Navigate(Direction::Down)],
        GamepadButton::DPadLeft => &[Intent::Navigate(Direction::Left)],
        GamepadButton::DPadRight => &[Intent::Navigate(Direction::Right)],
        GamepadButton::South => &[Intent::Confirm],
        GamepadButton::East => &[Intent::Shortcut(Back)],
        // No screen has both a coach and brushes.
        GamepadButton::West => &[Intent::Shortcut(Hint), Intent::Shortcut(Erase)],
        GamepadButton::North => &[Intent::Shortcut(BestMove), Intent::Shortcut(NextBrush)],
        GamepadButton::Start => &[Intent::Shortcut(Pause)],
        // No screen has both moves and pages.
        GamepadButton::LeftTrigger => &[Intent::Shortcut(Undo), Intent::Shortcut(PreviousPage)],
        GamepadButton::RightTrigger => &[Intent::Shortcut(Redo), Intent::Shortcut(NextPage)],
        GamepadButton::LeftTrigger2 => &[Intent::Read(Reading::Neighbors)],
        GamepadButton::RightTrigger2 => &[Intent::Jump(Target::Move)],
        GamepadButton::Select => &[Intent::Read(Reading::Status)],
        _ => &[],
    }
}

fn stick_step(
    tilt: f32,
    tilted: &mut bool,
    negative: Direction,
    positive: Direction,
) -> Option<Intent> {
    let was_tilted = *tilted;
    *tilted = tilt.abs() > if was_tilted { STICK_RELEASES } else { STICK_ENGAGES };
    let direction = if tilt < 0.0 { negative } else { positive };
    (*tilted && !was_tilted).then_some(Intent::Navigate(direction))
}

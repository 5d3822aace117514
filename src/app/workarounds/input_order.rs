//! Hands input to Bevy a little at a time, so that no click or key is lost or goes astray.
//!
//! Bevy's picking finds what is under the pointer once a frame, and its keys all go to what had the
//! focus as the frame began. So a tap that arrives, presses and lets go within one frame is no
//! click, two clicks in a slow frame land on one widget, and "Down, Enter" presses the wrong button.
//! A loop that sleeps meets such frames all the time.
//!
//! Here a frame gets events up to the first that may change what later ones mean, and the rest wait
//! for the next. Presses that land on no widget need no picking, and never wait for each other:
//! they become [`BarePointer`] messages, in order, which is how the board is played.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::picking::PickingSystems;
use bevy::picking::events::PointerState;
use bevy::picking::hover::Hovered;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::keys::{KeyModifiers, Modifiers, by_meaning, note_modifiers};

/// Picking takes no notice of a pointer that leaves, so it is told that the pointer went here.
const OUTSIDE: Vec2 = Vec2::splat(-10_000.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .add_message::<BarePointer>()
        .add_systems(First, (note_modifiers, take_events).chain().before(InputScreening))
        .add_systems(First, pass_events_on.after(InputScreening).before(PickingSystems::Input))
        .add_systems(Last, forget_passed_events);
}

/// Where a system may discard presses, before anything has met them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct InputScreening;

#[derive(Clone, Copy)]
pub(crate) enum Press {
    /// A click or a touch, in logical pixels.
    At(Vec2),
    /// A key or a gamepad's button.
    Key,
}

/// The mouse or the first finger, where it presses no widget. Positions are in physical pixels.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum BarePointer {
    Moved(Vec2),
    Left,
    Pressed,
    /// It was let go, or the window lost its focus.
    Released,
}

enum Input {
    /// In logical pixels.
    Move(Vec2),
    Leave,
    Press,
    Release,
    /// The press ends without a click.
    Cancel,
    Key(KeyboardInput, Modifiers),
    Other(WindowEvent),
}

/// What the pointer is holding down.
#[derive(Clone, Copy, Default, PartialEq)]
enum Held {
    #[default]
    Nothing,
    Widget,
    Bare,
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<Input>,
    /// In logical pixels.
    position: Option<Vec2>,
    last_click: Option<Vec2>,
    held: Held,
    /// Only the first finger down counts.
    finger: Option<u64>,
}

impl InputQueue {
    /// Whether all input has been passed on. Until then the loop must not sleep.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Where a widget was last pressed, in logical pixels.
    pub fn last_click(&self) -> Option<Vec2> {
        self.last_click
    }

    pub fn discard_presses(&mut self, mut is_unwanted: impl FnMut(Press) -> bool) {
        let mut position = self.position.unwrap_or(OUTSIDE);
        self.waiting.retain(|input| match input {
            Input::Move(to) => {
                position = *to;
                true
            }
            Input::Press => !is_unwanted(Press::At(position)),
            Input::Key(key, _) if key.state.is_pressed() => !is_unwanted(Press::Key),
            _ => true,
        });
    }

    /// A finger acts as the mouse, which is the only pointer that Bevy's `Hovered` follows.
    fn push_touch(&mut self, touch: TouchInput) {
        if self.finger.map_or(touch.phase != TouchPhase::Started, |first| first != touch.id) {
            return;
        }
        let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
        self.finger = is_down.then_some(touch.id);
        self.waiting.push_back(Input::Move(touch.position));
        match touch.phase {
            TouchPhase::Started => self.waiting.push_back(Input::Press),
            TouchPhase::Moved => {}
            TouchPhase::Ended => self.waiting.extend([Input::Release, Input::Leave]),
            TouchPhase::Canceled => self.waiting.extend([Input::Cancel, Input::Leave]),
        }
    }
}

/// A node's place in the window, in physical pixels.
pub(crate) fn node_area(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}

fn take_events(
    mut queue: ResMut<InputQueue>,
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut modifiers: ResMut<KeyModifiers>,
) {
    // Each key is among the window's events too, where its place in the order is known.
    keys.clear();
    for event in events.drain() {
        let input = match event {
            WindowEvent::CursorMoved(moved) => Input::Move(moved.position),
            WindowEvent::CursorLeft(_) => Input::Leave,
            // Bevy's widgets would take any button for a click.
            WindowEvent::MouseButtonInput(click) if click.button != MouseButton::Left => continue,
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => Input::Press,
            WindowEvent::MouseButtonInput(_) => Input::Release,
            WindowEvent::TouchInput(touch) => {
                queue.push_touch(touch);
                continue;
            }
            // The release will happen in another window.
            WindowEvent::WindowFocused(change) if !change.focused => {
                queue.finger = None;
                Input::Cancel
            }
            WindowEvent::KeyboardInput(key) => {
                let held = modifiers.reported.pop_front_if(|_| key.state.is_pressed());
                let held = held.unwrap_or_default();
                // A held key must not run on after it is let go, however slow the frames are.
                if key.repeat && !queue.is_empty() {
                    continue;
                }
                Input::Key(by_meaning(key, held), held)
            }
            other => Input::Other(other),
        };
        queue.waiting.push_back(input);
    }
}

/// Where input goes once its turn has come.
#[derive(SystemParam)]
struct Outlets<'w> {
    events: MessageWriter<'w, WindowEvent>,
    keys: MessageWriter<'w, KeyboardInput>,
    modifiers: ResMut<'w, KeyModifiers>,
    bare: MessageWriter<'w, BarePointer>,
}

fn pass_events_on(
    mut queue: ResMut<InputQueue>,
    mut out: Outlets,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    widgets: Query<(&ComputedNode, &UiGlobalTransform), With<Hovered>>,
    mut commands: Commands,
) {
    let (window, scale) = (window.0, window.1.scale_factor());
    let is_on_widget = |logical: Vec2| {
        widgets.iter().any(|(node, place)| node_area(node, place).contains(logical * scale))
    };
    let moved = |position| CursorMoved { window, position, delta: None }.into();
    let left_button = |state| MouseButtonInput { button: MouseButton::Left, state, window }.into();

    let (mut has_moved, mut has_pressed) = (false, false);
    while let Some(next) = queue.waiting.front() {
        let must_wait = match next {
            // A click goes to what was under the pointer in the frame before.
            Input::Release => queue.held == Held::Widget && has_moved,
            // A move may enable the button, as it does Undo.
            Input::Press => has_pressed && queue.position.is_some_and(is_on_widget),
            // A key means one thing or another by what the last press selected.
            Input::Key(key, _) => key.state.is_pressed() && has_pressed,
            _ => false,
        };
        let Some(input) = queue.waiting.pop_front_if(|_| !must_wait) else { return };
        match input {
            Input::Move(position) => {
                (queue.position, has_moved) = (Some(position), true);
                out.events.write(moved(position));
                out.bare.write(BarePointer::Moved(position * scale));
            }
            Input::Leave => {
                queue.position = None;
                out.bare.write(BarePointer::Left);
                // A slider that is being dragged would jump to its start.
                if queue.held != Held::Widget {
                    out.events.write(moved(OUTSIDE));
                }
            }
            // The last press's release was lost, so that press is ended first.
            Input::Press if queue.held != Held::Nothing => {
                queue.waiting.push_front(Input::Press);
                queue.waiting.push_front(Input::Cancel);
            }
            Input::Press if queue.position.is_some_and(is_on_widget) => {
                (queue.held, queue.last_click) = (Held::Widget, queue.position);
                out.events.write(left_button(ButtonState::Pressed));
                return;
            }
            Input::Press => {
                (queue.held, has_pressed) = (Held::Bare, true);
                out.bare.write(BarePointer::Pressed);
            }
            Input::Release | Input::Cancel => match std::mem::take(&mut queue.held) {
                Held::Nothing => {}
                Held::Bare => _ = out.bare.write(BarePointer::Released),
                Held::Widget if matches!(input, Input::Release) => {
                    out.events.write(left_button(ButtonState::Released));
                    return;
                }
                Held::Widget => commands.run_system_cached(let_go_of_widgets),
            },
            Input::Key(key, held) => {
                out.modifiers.held = held;
                let is_press = key.state.is_pressed() && !is_modifier(key.key_code);
                out.keys.write(key);
                if is_press {
                    return;
                }
            }
            Input::Other(event) => _ = out.events.write(event),
        }
    }
}

/// Ends a press with no click. Picking's own way to cancel reaches only what is under the pointer.
fn let_go_of_widgets(
    mut commands: Commands,
    mut picking: ResMut<PointerState>,
    pressed: Query<Entity, With<Pressed>>,
) {
    picking.clear(PointerId::Mouse);
    pressed.iter().for_each(|widget| _ = commands.entity(widget).remove::<Pressed>());
}

pub(crate) fn is_modifier(key: KeyCode) -> bool {
    use KeyCode::*;
    [ControlLeft, ControlRight, ShiftLeft, ShiftRight, AltLeft, AltRight, SuperLeft, SuperRight]
        .contains(&key)
}

/// The next frame would otherwise take this one's events for new ones.
fn forget_passed_events(mut events: ResMut<Messages<WindowEvent>>) {
    events.clear();
}

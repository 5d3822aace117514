//! Mouse, touch, keyboard and gamepad all become the same few intents.

mod devices;
mod focus;
mod pointer;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub(crate) use focus::Focus;
pub(crate) use pointer::Pointer;

use super::Frame;
use super::action::Action;
use super::screens::Screen;
use super::session::Playback;
use super::stages::{Gesture, Selection};
use super::ui::Controls;
use super::view::{Activity, Layout};
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>()
        .init_resource::<LastInput>()
        .init_resource::<Focus>()
        .init_resource::<Pointer>()
        .add_systems(
            Update,
            (devices::read_window, devices::read_gamepads, interpret).chain().in_set(Frame::Input),
        )
        .add_systems(Update, focus::keep_on_screen.in_set(Frame::View));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Intent {
    /// The pointer moved, to a position in physical pixels, or left the window.
    Point(Option<Vec2>),
    Press,
    Release,
    /// The press ends without a click, as when the window loses focus.
    Cancel,
    Navigate(Direction),
    Confirm,
    Back,
    /// Presses the first of these buttons that is on screen.
    Shortcut(&'static [Action]),
    /// Works on every screen.
    Global(Action),
}

/// In the order in which they happened, however many one frame holds.
#[derive(Resource, Default)]
pub(crate) struct Intents(VecDeque<Intent>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Pointer,
    Keyboard,
    Gamepad,
}

#[derive(Resource, Default)]
pub(crate) struct LastInput {
    pub device: Device,
    /// On the real clock.
    pub at: Duration,
}

/// What an intent comes to.
enum Response {
    Gesture(Gesture),
    Action(Action),
}

#[derive(SystemParam)]
struct Interpreter<'w, 's> {
    controls: Controls<'w, 's>,
    focus: ResMut<'w, Focus>,
    pointer: ResMut<'w, Pointer>,
    layout: Res<'w, Layout>,
    selection: Res<'w, Selection>,
    screen: Res<'w, State<Screen>>,
    playback: Option<Res<'w, Playback>>,
}

impl Interpreter<'_, '_> {
    fn board_takes_input(&self) -> bool {
        **self.screen == Screen::Play && self.playback.is_none()
    }

    fn respond(&mut self, intent: Intent) -> Option<Response> {
        match intent {
            Intent::Point(position) => self.point(position),
            Intent::Press => self.press(),
            Intent::Release => self.release(),
            Intent::Cancel => {
                self.pointer.let_go();
                None
            }
            Intent::Navigate(direction) => self.navigate(direction),
            Intent::Confirm => self.confirm(),
            Intent::Back if self.board_takes_input() && self.selection.cell().is_some() => {
                Some(Response::Gesture(Gesture::Deselect))
            }
            Intent::Back => self.controls.way_back().map(Response::Action),
            Intent::Shortcut(actions) => actions
                .iter()
                .copied()
                .find(|&it| self.controls.is_enabled(it))
                .map(Response::Action),
            Intent::Global(action) => Some(Response::Action(action)),
        }
    }
}

/// An action can change the screen, and a key means one thing or another by what is selected. So
/// whatever might depend on an earlier intent of this frame waits for the next.
fn interpret(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut interpreter: Interpreter,
    mut gestures: MessageWriter<Gesture>,
    mut activity: ResMut<Activity>,
) {
    let mut gestured = false;
    while let Some(intent) = intents.0.pop_front() {
        let is_pointer = matches!(intent, Intent::Point(_) | Intent::Press | Intent::Release);
        let may_act = !is_pointer || interpreter.pointer.pressed_button().is_some();
        if gestured && may_act {
            intents.0.push_front(intent);
            break;
        }
        match interpreter.respond(intent) {
            Some(Response::Gesture(gesture)) => {
                gestures.write(gesture);
                gestured = true;
            }
            Some(Response::Action(action)) => {
                commands.trigger(action);
                activity.request_frame();
                break;
            }
            None => {}
        }
    }
    if !intents.0.is_empty() {
        activity.request_frame();
    }
}

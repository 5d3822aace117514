//! `--trace`: the screens, their buttons and the live game, as JSON lines.

#[cfg(test)]
mod tests;

use std::io::Write;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
use bevy::ui::UiSystems;
use serde_json::{Value, json};

use super::input::{BoardNode, PressGuard};
use super::layout::{Layout, ScreenPan};
use super::redraw::Redraw;
use super::screens::{GoalCard, ScreenFade};
use super::speech::{Listeners, Said};
use super::stages::{Board, BoardReplaced, Holding, Selected, Stage};
use super::state::{FrameSystems, Screen};
use super::ui::Controls;
use super::view::Backdrop;
use super::workarounds::sleeping::Shaders;
use crate::rules::{Cell, Phase};

pub(super) fn install(app: &mut App, out: Box<dyn Write + Send + Sync>) {
    app.world_mut().resource_mut::<Listeners>().trace = true;
    app.insert_resource(Trace { out, closed: false, rest: Rest::Told })
        .add_systems(StateTransition, stage.after(StateTransitionSystems::EnterSchedules))
        .add_systems(OnEnter(Screen::Play), |mut trace: ResMut<Trace>| trace.rest = Rest::Due)
        .add_observer(|_: On<BoardReplaced>, mut trace: ResMut<Trace>| trace.rest = Rest::Due)
        .add_systems(Update, layout.after(FrameSystems::Time).before(FrameSystems::Input))
        .add_observer(selection)
        .add_observer(say)
        .add_systems(
            PostUpdate,
            (screen, rest.run_if(resource_exists::<Board>), leave_when_unread)
                .chain()
                .after(UiSystems::PostLayout),
        );
}

/// Tells whether the screen has arrived.
#[derive(SystemParam)]
struct Arrival<'w, 's> {
    shaders: Option<Res<'w, Shaders>>,
    fades: Query<'w, 's, (), With<ScreenFade>>,
    guard: Res<'w, PressGuard>,
}

impl Arrival<'_, '_> {
    /// Whether everything can be drawn, and the buttons have stopped moving and take presses.
    fn is_complete(&self) -> bool {
        let is_drawn = self.shaders.as_ref().is_none_or(|shaders| shaders.are_ready());
        is_drawn && self.fades.is_empty() && !self.guard.is_raised()
    }
}

#[derive(Resource)]
struct Trace {
    out: Box<dyn Write + Send + Sync>,
    closed: bool,
    rest: Rest,
}

#[derive(Clone, Copy, PartialEq)]
enum Rest {
    Due,
    /// The frame being drawn shows it. By the next, it is on the screen.
    Drawing,
    Told,
}

impl Trace {
    fn write(&mut self, line: Value) {
        self.closed |= writeln!(self.out, "{line}").and_then(|()| self.out.flush()).is_err();
    }
}

fn layout(
    mut trace: ResMut<Trace>,
    layout: Res<Layout>,
    pan: Res<ScreenPan>,
    mut told: Local<Value>,
) {
    let corner = layout.origin.as_ivec2() - pan.0.as_ivec2();
    let line = json!({ "event": "layout", "x": corner.x, "y": corner.y, "cell": layout.cell });
    if *told != line {
        *told = line.clone();
        trace.write(line);
    }
}

fn say(said: On<Said>, mut trace: ResMut<Trace>) {
    trace.write(json!({ "event": "say", "text": said.0 }));
}

fn selection(change: On<Selected>, mut trace: ResMut<Trace>) {
    trace.write(json!({ "event": "select", "cell": change.0.as_ref().map(Cell::to_string) }));
}

fn stage(mut transitions: MessageReader<StateTransitionEvent<Stage>>, mut trace: ResMut<Trace>) {
    for stage in transitions.read().filter_map(|it| it.entered).filter(|&it| it != Stage::Idle) {
        trace.write(json!({ "event": "stage", "stage": format!("{stage:?}").to_lowercase() }));
        trace.rest = Rest::Due;
    }
}

fn screen(
    mut trace: ResMut<Trace>,
    controls: Controls,
    labels: Query<&AccessibleLabel, Without<BoardNode>>,
    arrival: Arrival,
    layout: Res<Layout>,
    mut told: Local<Option<(Entity, Value)>>,
) {
    let Some((root, name)) = controls.front_screen().filter(|_| arrival.is_complete()) else {
        return;
    };
    let pressable = controls.iter().filter(|it| {
        it.is_in_view() && layout.shows(it.area.center()) && controls.is_enabled(it.entity)
    });
    let mut buttons = Vec::from_iter(pressable.filter_map(|button| {
        Some((button.area.center().round().as_ivec2(), &labels.get(button.entity).ok()?.0))
    }));
    buttons.sort_by_key(|(middle, _)| (middle.y, middle.x));
    let buttons = buttons
        .iter()
        .map(|(middle, label)| json!({ "label": label, "x": middle.x, "y": middle.y }));
    let line = json!({ "event": "screen", "screen": name, "buttons": Value::from_iter(buttons) });
    // A new game's screen may look just like the last one's, so its root is compared too.
    if told.as_ref().is_none_or(|(told_root, told_line)| (*told_root, told_line) != (root, &line)) {
        *told = Some((root, line.clone()));
        trace.write(line);
    }
}

fn rest(
    mut trace: ResMut<Trace>,
    mut redraw: ResMut<Redraw>,
    board: Res<Board>,
    screen: Res<State<Screen>>,
    backdrop: Res<Backdrop>,
    arrival: Arrival,
    moving: Query<(), Or<(Holding, With<GoalCard>)>>,
) {
    let is_shown = matches!(**screen, Screen::Play | Screen::Practice)
        && arrival.is_complete()
        && backdrop.is_ready();
    let at_rest = is_shown && board.phase() == Phase::Select && moving.is_empty();
    trace.rest = match trace.rest {
        Rest::Told => Rest::Told,
        _ if !at_rest => Rest::Due,
        Rest::Due => {
            redraw.request();
            Rest::Drawing
        }
        Rest::Drawing => {
            let legal_moves: Vec<_> = board.legal_moves().map(|swap| swap.to_string()).collect();
            trace.write(json!({
                "event": "rest", "board": board.grid().rows(), "score": board.score(),
                "legal_moves": legal_moves,
            }));
            Rest::Told
        }
    };
}

fn leave_when_unread(trace: Res<Trace>, mut exit: MessageWriter<AppExit>) {
    if trace.closed {
        exit.write(AppExit::Success);
    }
}

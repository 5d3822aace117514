//! `play --trace`: the live game as JSON lines.

use std::io::Write;

use bevy::prelude::*;
use serde_json::{Value, json};

use super::Frame;
use super::screens::Screen;
use super::stages::{Board, BoardReplaced, Selected, Stage};
use super::view::{Layout, Stillness};
use crate::rules::{Cell, Phase};

pub(super) fn install(app: &mut App, out: Box<dyn Write + Send + Sync>) {
    app.insert_resource(Trace { out, closed: false, rest: Rest::Told })
        .add_systems(
            StateTransition,
            stage.after(bevy::state::state::StateTransitionSystems::EnterSchedules),
        )
        .add_systems(OnEnter(Screen::Play), |mut trace: ResMut<Trace>| trace.rest = Rest::Due)
        .add_observer(|_: On<BoardReplaced>, mut trace: ResMut<Trace>| trace.rest = Rest::Due)
        .add_systems(Update, layout.after(Frame::Time).before(Frame::Input))
        .add_observer(selection)
        .add_systems(Update, (rest, leave_when_unread).chain().in_set(Frame::Report));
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

fn layout(mut trace: ResMut<Trace>, layout: Res<Layout>, mut told: Local<Value>) {
    let line = json!({ "event": "layout", "x": layout.origin.x, "y": layout.origin.y, "cell": layout.cell });
    if *told != line {
        *told = line.clone();
        trace.write(line);
    }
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

fn rest(mut trace: ResMut<Trace>, board: If<Res<Board>>, mut stillness: Stillness) {
    let at_rest = board.phase() == Phase::Select && stillness.board_is_shown_still();
    trace.rest = match trace.rest {
        Rest::Told => Rest::Told,
        _ if !at_rest => Rest::Due,
        Rest::Due => {
            stillness.activity.request_frame();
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

//! Draws only while something moves. A waiting game sleeps until input or an alarm.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::app::redraw::Redraw;
use crate::app::workarounds::sleeping::{Shaders, set_awake};
use crate::app::workarounds::{FrameWaker, InputQueue};

/// The engine wants some limit on a sleep.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    let waker = FrameWaker::from_world(app.world_mut());
    let (alarm, waits) = mpsc::channel();
    // It blocks for the program's whole life, so it takes no thread from a task pool.
    std::thread::spawn(move || ring_alarms(&waits, &waker));

    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Alarm(alarm))
        .add_systems(Last, (decide_on_sleep, set_alarm));
}

#[derive(Resource)]
struct Alarm(Sender<Option<Duration>>);

pub(crate) fn decide_on_sleep(
    redraw: Res<Redraw>,
    input: Res<InputQueue>,
    shaders: Option<Res<Shaders>>,
    mut requests: ResMut<Messages<RequestRedraw>>,
    mut time: ResMut<Time<Virtual>>,
) {
    let compiling = shaders.is_some_and(|shaders| !shaders.are_ready());
    set_awake(redraw.is_requested() || !input.is_empty() || compiling, &mut requests, &mut time);
}

fn set_alarm(redraw: Res<Redraw>, alarm: Res<Alarm>, time: Res<Time<Real>>) {
    // The wait was counted from the start of this frame.
    let spent = time.last_update().map_or(Duration::ZERO, |start| start.elapsed());
    _ = alarm.0.send(redraw.longest_sleep().map(|wait| wait.saturating_sub(spent)));
}

/// Each frame replaces the alarm of the frame before.
fn ring_alarms(waits: &Receiver<Option<Duration>>, waker: &FrameWaker) {
    let mut wait = None;
    loop {
        wait = match waits.recv_timeout(wait.unwrap_or(LONGEST_SLEEP)) {
            Ok(wait) => wait,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                waker.wake();
                None
            }
        };
    }
}

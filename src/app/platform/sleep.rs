//! Draws only while something moves. A waiting game sleeps until input or an alarm.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::app::job::Waker;
use crate::app::view::{Activity, Stillness};

/// The engine wants some limit on a sleep.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let (alarm, settings) = mpsc::channel();
    std::thread::spawn({
        let waker = waker.clone();
        move || ring_alarms(&settings, &waker)
    });
    std::thread::spawn(move || watch_gamepads(&waker));

    // The renderer stamps a frame's time at the end of the one before, which may be a sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();
    let shaders_ready = ShadersReady::default();
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Alarm(alarm))
        .insert_resource(shaders_ready.clone())
        .add_systems(First, |ready: Res<ShadersReady>, mut activity: ResMut<Activity>| {
            activity.shaders_pending = !ready.0.load(Ordering::Relaxed);
        })
        .add_systems(Last, (stay_awake, set_alarm).chain());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(shaders_ready)
            .add_systems(Render, check_shaders.in_set(RenderSystems::Cleanup));
    }
}

#[derive(Resource)]
struct Alarm(Sender<Option<Duration>>);

/// Shared with the render world. Until it is set, frames come out incomplete.
#[derive(Resource, Clone, Default)]
struct ShadersReady(Arc<AtomicBool>);

fn check_shaders(pipelines: Res<PipelineCache>, ready: Res<ShadersReady>) {
    let started = pipelines.pipelines().next().is_some();
    ready.0.store(started && pipelines.waiting_pipelines().next().is_none(), Ordering::Relaxed);
}

fn stay_awake(stillness: Stillness, mut redraw: ResMut<Messages<RequestRedraw>>) {
    // The loop would take the last frame's request for a new one.
    redraw.clear();
    if !stillness.can_sleep() {
        redraw.write(RequestRedraw);
    }
}

fn set_alarm(activity: Res<Activity>, alarm: Res<Alarm>, time: Res<Time<Real>>) {
    // The wait was counted from the start of this frame.
    let spent = time.last_update().map_or(Duration::ZERO, |start| start.elapsed());
    _ = alarm.0.send(activity.alarm().map(|wait| wait.saturating_sub(spent)));
}

/// Each frame replaces the alarm of the frame before.
fn ring_alarms(settings: &Receiver<Option<Duration>>, waker: &Waker) {
    let mut wait = None;
    loop {
        wait = match settings.recv_timeout(wait.unwrap_or(LONGEST_SLEEP)) {
            Ok(wait) => wait,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                waker.wake();
                None
            }
        };
    }
}

/// A gamepad does not wake the window's loop, so a second listener does.
fn watch_gamepads(waker: &Waker) {
    /// The engine's own listener may get an event a moment after this one.
    const HEAD_START: Duration = Duration::from_millis(4);
    let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    loop {
        let event = gamepads.next_event_blocking(None);
        std::thread::sleep(HEAD_START);
        if event.is_some() {
            while gamepads.next_event().is_some() {}
            waker.wake();
        }
    }
}

//! What a frame loop needs in order to sleep for as long as the player thinks.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

/// A blink period that keeps a text field's caret lit. A blinking one would freeze, lit or not,
/// when the loop falls asleep.
pub(crate) const STEADY_CARET: Duration = Duration::MAX;

/// Only a real window has this plugin.
pub(crate) fn plugin(app: &mut App) {
    // The renderer stamps a frame's time at the end of the one before, which may be a sleep ago.
    app.world_mut().remove_resource::<TimeReceiver>();

    let waker = FrameWaker::from_world(app.world_mut());
    // It blocks for the program's whole life, so it takes no thread from a task pool.
    std::thread::spawn(move || watch_gamepads(&waker));

    let shaders = Shaders::default();
    app.insert_resource(shaders.clone());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .insert_resource(shaders)
            .add_systems(Render, check_shaders.in_set(RenderSystems::Cleanup));
    }
}

/// Asks for one frame, from any thread. With no window there is no loop to wake.
#[derive(Clone)]
pub(crate) struct FrameWaker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for FrameWaker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl FrameWaker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // `WakeUp` runs a frame and then asks for another. This event, which finds no window to
            // add, runs just the one. It fails only once the loop has ended.
            _ = proxy.send_event(WinitUserEvent::WindowAdded);
        }
    }
}

/// Tells the loop whether to run another frame at once, or to sleep.
pub(crate) fn set_awake(
    awake: bool,
    requests: &mut Messages<RequestRedraw>,
    time: &mut Time<Virtual>,
) {
    /// One frame at 60 a second, which is a little over one fixed step.
    const FRAME_AFTER_SLEEP: Duration = Duration::from_millis(16);
    // The loop would take an earlier frame's request for a new one.
    requests.clear();
    if awake {
        requests.write(RequestRedraw);
    }
    // Bevy counts a sleep as one very slow frame, which would finish a tween as soon as it began.
    let longest = if awake { Time::<Virtual>::default().max_delta() } else { FRAME_AFTER_SLEEP };
    time.set_max_delta(longest);
}

/// Shared with the render world. Bevy draws incomplete frames until its shaders are compiled, and
/// does not ask for the further frames that this takes.
#[derive(Resource, Clone, Default)]
pub(crate) struct Shaders(Arc<AtomicBool>);

impl Shaders {
    /// A new graphics device compiles them all again.
    pub fn forget(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    pub fn are_ready(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn check_shaders(pipelines: Res<PipelineCache>, shaders: Res<Shaders>) {
    let started = pipelines.pipelines().next().is_some();
    shaders.0.store(started && pipelines.waiting_pipelines().next().is_none(), Ordering::Relaxed);
}

/// A gamepad does not wake the window's loop, so a second listener does.
fn watch_gamepads(waker: &FrameWaker) {
    /// The engine's own listener gets each event at its own time. On Windows it polls every 8 ms,
    /// on timers that may be 16 ms late.
    const LONGEST_LAG: Duration = Duration::from_millis(40);
    const FIRST_LOOK: Duration = Duration::from_millis(4);
    const LOOK_AGAIN: Duration = Duration::from_millis(12);
    let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    loop {
        let event = gamepads.next_event_blocking(None);
        std::thread::sleep(FIRST_LOOK);
        // Frames go on until the engine is sure to have had the last event.
        let mut quiet_for = if event.is_some() { Duration::ZERO } else { LONGEST_LAG };
        while quiet_for < LONGEST_LAG {
            waker.wake();
            std::thread::sleep(LOOK_AGAIN);
            let is_busy = std::iter::from_fn(|| gamepads.next_event()).count() > 0;
            quiet_for = if is_busy { Duration::ZERO } else { quiet_for + LOOK_AGAIN };
        }
    }
}

//! The window: everything that knows Bevy.

pub(crate) mod action;
pub(crate) mod audio;
#[cfg(any(test, feature = "measure"))]
pub(crate) mod headless;
pub(crate) mod input;
pub(crate) mod job;
pub(crate) mod platform;
pub(crate) mod screens;
pub(crate) mod session;
pub(crate) mod stages;
pub(crate) mod storage;
mod trace;
pub(crate) mod ui;
pub(crate) mod view;

use std::io::Write;
use std::num::NonZeroU8;

use bevy::app::MainScheduleOrder;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use crate::store::{Save, Stored, Writer};

/// What the command line hands to the window.
pub(crate) struct Launch {
    pub stored: Stored,
    pub writer: Writer,
    /// Skips the title screen.
    pub game: Option<Save>,
    /// `game` has been ended, so its results are shown.
    pub finished: bool,
    pub trace: Option<Box<dyn Write + Send + Sync>>,
}

/// A frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Time passes first. A tween started later in the frame therefore never gets the long delta
    /// that follows a sleep, and plays in full.
    Time,
    /// Devices become gestures on the board and actions.
    Input,
    /// The session takes in finished background work.
    Session,
    /// The board takes every step that is due.
    Stages,
    /// The screen is switched, and rebuilt if it is stale.
    Screens,
    /// The picture follows the state.
    View,
    /// Pictures are rasterised and poses become transforms.
    Paint,
    /// The trace is written, and the loop decides whether to sleep.
    Report,
}

/// Opens the window, and returns when it closes.
pub(crate) fn run(launch: Launch) -> Result<(), NonZeroU8> {
    let mut app = App::new();
    platform::add_engine(&mut app, &launch);
    add_game(&mut app, launch);
    app.add_plugins(platform::plugin);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(status) => Err(status),
    }
}

/// The whole game but for its devices. Tests run this on an engine with no window.
fn add_game(app: &mut App, launch: Launch) {
    use Frame::*;
    app.configure_sets(
        Update,
        (Time, Input, Session, Stages, Screens, View, Paint, Report).chain(),
    )
    .configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(Time))
    .add_plugins((TweeningPlugin, job::plugin));
    storage::install(app, launch.stored, launch.writer);
    app.add_plugins((
        stages::plugin,
        session::plugin,
        input::plugin,
        screens::plugin,
        ui::plugin,
        view::plugin,
        audio::plugin,
    ));
    if let Some(out) = launch.trace {
        trace::install(app, out);
    }
    if let Some(save) = launch.game {
        session::launch(app, save, launch.finished);
    }
    simplify_schedules(app.world_mut());
}

fn simplify_schedules(world: &mut World) {
    // Every system here is brief, so handing them out to threads costs more than it saves.
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    // The engine keeps messages until a fixed step has passed, and none passes during a pause.
    // They would pile up, and one stale request for a frame would keep the loop from sleeping.
    let fixed_steps = RunFixedMainLoop.intern();
    world.resource_mut::<MainScheduleOrder>().labels.retain(|&label| label != fixed_steps);
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}

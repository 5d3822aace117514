//! The Timed mode's clock. It runs on real time, whatever the animation speed.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowFocused;

use super::Session;
use crate::app::redraw::Redraw;
use crate::app::stages::Board;
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;

/// From here on, each second ticks.
pub(crate) const LAST_SECONDS: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, run.after(TimeSystems).run_if(is_running))
        .add_systems(Update, pause_on_focus_loss.in_set(FrameSystems::Session))
        .add_systems(Update, set_alarm.in_set(FrameSystems::View).run_if(is_running))
        .add_systems(OnExit(Screen::Play), save.run_if(has_started))
        .add_systems(Last, save.run_if(is_running).run_if(on_message::<AppExit>));
}

/// One of the last seconds has passed.
#[derive(Event)]
pub(crate) struct LastSecondTicked;

impl Session {
    /// What the clock shows. It reads 0 only once time is up.
    pub fn seconds_left(&self) -> Option<u64> {
        self.save.time_left().map(|left| left.as_secs_f64().ceil() as u64)
    }

    fn clock_has_started(&self) -> bool {
        self.is_live() && self.seconds_left() > Some(0) && !self.save.timeline.played().is_empty()
    }
}

fn has_started(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.clock_has_started())
}

fn is_running(session: Option<Res<Session>>, screen: Res<State<Screen>>) -> bool {
    **screen == Screen::Play && has_started(session)
}

/// Charges the frame's time. It runs before any input, so the screen that it sees is the one that
/// was shown during that time.
fn run(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut session: ResMut<Session>,
    mut board: ResMut<Board>,
    mut storage: ResMut<Storage>,
) {
    let shown = session.seconds_left();
    session.save.clock += time.delta();
    if session.seconds_left() == shown {
        return;
    }
    // Saved each second, so that killing the game wins no time.
    storage.keep(&session.save);
    match session.seconds_left() {
        Some(0) => board.0.finish(),
        Some(..=LAST_SECONDS) => commands.trigger(LastSecondTicked),
        _ => {}
    }
}

/// Stopping the clock alone would leave the board in view for free thinking.
fn pause_on_focus_loss(
    mut changes: MessageReader<WindowFocused>,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut has_had_focus: Local<bool>,
) {
    // A window that is only just opening reports that it has no focus yet.
    let mut lost = false;
    for change in changes.read() {
        lost = *has_had_focus && !change.focused;
        *has_had_focus |= change.focused;
    }
    if lost && is_running(session, screen) {
        next.set(Screen::Pause);
    }
}

fn set_alarm(session: Res<Session>, mut redraw: ResMut<Redraw>) {
    let fraction = session.save.time_left().map_or(0, |left| left.subsec_nanos());
    redraw.request_in(if fraction == 0 {
        Duration::from_secs(1)
    } else {
        Duration::from_nanos(fraction.into())
    });
}

fn save(session: Res<Session>, mut storage: ResMut<Storage>) {
    storage.keep(&session.save);
}

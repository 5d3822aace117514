//! The Timed mode's clock. It runs on real time, and only while the board can be seen and played.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowFocused;
use jiff::civil::DateTime;

use super::{Ending, Session};
use crate::app::redraw::Redraw;
use crate::app::stages::Board;
use crate::app::state::{AwaitsAnswer, FrameSystems, Interrupted, Screen};
use crate::app::storage::Storage;
use crate::app::workarounds::InputScreening;

/// From here on, each second ticks.
pub(crate) const LAST_SECONDS: u64 = 10;
/// A running clock has a frame each second. After a longer gap than this, the game was suspended,
/// which is a pause.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let tick = (measure_gap, run.run_if(is_running)).chain();
    app.init_resource::<FrameGap>()
        .add_systems(First, tick.after(TimeSystems).before(InputScreening))
        .add_systems(Update, pause_on_focus_loss.in_set(FrameSystems::Session))
        .add_systems(Update, set_alarm.in_set(FrameSystems::View).run_if(is_running))
        .add_systems(OnExit(Screen::Play), save.run_if(has_started))
        .add_systems(Last, save.run_if(has_started).run_if(on_message::<AppExit>));
}

/// The time since the frame before.
#[derive(Resource, Default)]
struct FrameGap {
    last_frame: Option<DateTime>,
    length: Duration,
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

fn is_running(
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    dialogs: Query<(), With<AwaitsAnswer>>,
) -> bool {
    **screen == Screen::Play && dialogs.is_empty() && has_started(session)
}

/// The engine's clock counts a frozen process, but on most systems only the calendar counts a
/// sleeping computer.
fn measure_gap(time: Res<Time<Real>>, storage: Res<Storage>, mut gap: ResMut<FrameGap>) {
    let now = storage.now();
    let by_calendar = gap.last_frame.replace(now).map(|then| now.duration_since(then));
    gap.length = time.delta().max(by_calendar.unwrap_or_default().unsigned_abs());
}

/// Charges the frame's time. It runs before any input, so the screen that it sees is the one that
/// was shown during that time.
fn run(
    mut commands: Commands,
    time: Res<Time<Real>>,
    gap: Res<FrameGap>,
    mut session: ResMut<Session>,
    mut board: ResMut<Board>,
    mut storage: ResMut<Storage>,
) {
    if gap.length > LONGEST_GAP {
        commands.trigger(Interrupted);
        commands.set_state(Screen::Pause);
        return;
    }
    let shown = session.seconds_left();
    session.save.clock += time.delta();
    if session.seconds_left() == shown {
        return;
    }
    // Saved each second, so that killing the game wins no time.
    storage.keep(&session.save);
    match session.seconds_left() {
        Some(0) => {
            board.0.finish();
            session.conclude(Ending::PlayedOut, &mut storage);
        }
        Some(..=LAST_SECONDS) => commands.trigger(LastSecondTicked),
        _ => {}
    }
}

/// Stopping the clock alone would leave the board in view for free thinking.
fn pause_on_focus_loss(
    mut changes: MessageReader<WindowFocused>,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    dialogs: Query<(), With<AwaitsAnswer>>,
    mut next: ResMut<NextState<Screen>>,
    mut has_had_focus: Local<bool>,
) {
    // A window that is only just opening reports that it has no focus yet.
    let mut lost = false;
    for change in changes.read() {
        lost = *has_had_focus && !change.focused;
        *has_had_focus |= change.focused;
    }
    if lost && is_running(session, screen, dialogs) {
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

//! A screen that has just appeared ignores the presses that were meant for the last one.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use crate::app::redraw::Redraw;
use crate::app::state::{Device, Interrupted, LastInput};
use crate::app::workarounds::{InputQueue, InputScreening, Press};

/// No one sees a button and reaches it sooner.
const REACTION: Duration = Duration::from_millis(200);
/// The desktops' usual limits for a double click. The distance is in logical pixels.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const SAME_SPOT: f32 = 24.0;
/// A player who was not expecting a new screen takes longer to stop.
const SURPRISE: Duration = Duration::from_millis(700);
/// While they go on pressing, the screen waits for a gap this long, but not for ever.
const GAP: Duration = Duration::from_millis(400);
const LONGEST: Duration = Duration::from_millis(2500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PressGuard>()
        .add_observer(raise_for_surprise)
        .add_observer(raise_for_click)
        .add_systems(First, screen_presses.in_set(InputScreening).after(TimeSystems));
}

/// Another screen or dialog has come to the front.
#[derive(Event)]
pub(crate) struct FrontChanged;

#[derive(Resource, Default)]
pub(crate) struct PressGuard(Option<Raised>);

struct Raised {
    /// Where the click that brought the screen was. With none, the screen came by itself.
    click: Option<Vec2>,
    /// On the real clock. It is set once the screen has been drawn, however long that takes.
    since: Option<Duration>,
    /// From `since`.
    lasts: Duration,
}

impl PressGuard {
    pub fn is_raised(&self) -> bool {
        self.0.is_some()
    }

    /// Whether to ignore a press that is made at `now`.
    pub(super) fn refuses(&mut self, press: Press, now: Duration) -> bool {
        let Some(raised) = &mut self.0 else { return false };
        let age = now.saturating_sub(raised.since.unwrap_or(now));
        match (raised.click, press) {
            (None, _) => {
                raised.lasts = raised.lasts.max(age + GAP).min(LONGEST);
                true
            }
            (Some(first), Press::At(second)) => {
                age < REACTION || first.distance(second) < SAME_SPOT
            }
            (Some(_), Press::Key) => false,
        }
    }
}

fn raise_for_surprise(
    _: On<Interrupted>,
    mut guard: ResMut<PressGuard>,
    mut redraw: ResMut<Redraw>,
) {
    guard.0 = Some(Raised { click: None, since: None, lasts: SURPRISE });
    redraw.request();
}

/// Keys need no guard here: each meets the screen that the last one left, as its typist expects.
fn raise_for_click(
    _: On<FrontChanged>,
    mut guard: ResMut<PressGuard>,
    mut redraw: ResMut<Redraw>,
    queue: Res<InputQueue>,
    last_input: Res<LastInput>,
) {
    let is_surprise = guard.0.as_ref().is_some_and(|raised| raised.click.is_none());
    let click = queue.last_click().filter(|_| last_input.device == Device::Pointer);
    if click.is_some() && !is_surprise {
        guard.0 = Some(Raised { click, since: None, lasts: DOUBLE_CLICK });
        redraw.request();
    }
}

/// The guard falls only after the screening, since a slow frame holds presses from before its time.
fn screen_presses(
    mut guard: ResMut<PressGuard>,
    mut queue: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    if guard.is_raised() {
        queue.discard_presses(|press| guard.refuses(press, now));
    }
    let Some(Raised { since, lasts, .. }) = &mut guard.0 else { return };
    match (*since.get_or_insert(now) + *lasts).saturating_sub(now) {
        Duration::ZERO => guard.0 = None,
        left => redraw.request_in(left),
    }
}

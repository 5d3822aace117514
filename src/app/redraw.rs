//! Whether another frame is needed, and when. With nothing to show, the frame loop sleeps.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut redraw: ResMut<Redraw>| *redraw = Redraw::default();
    app.init_resource::<Redraw>().add_systems(First, forget.before(TimeSystems));
}

/// What this frame asks of the next. Whoever still needs something asks again each frame.
#[derive(Resource, Default)]
pub(crate) struct Redraw {
    requested: bool,
    alarm: Option<Duration>,
}

impl Redraw {
    /// Asks for another frame at once.
    pub fn request(&mut self) {
        self.requested = true;
    }

    /// Asks for a frame once `wait` has passed.
    pub fn request_in(&mut self, wait: Duration) {
        self.alarm = Some(self.alarm.map_or(wait, |sooner| sooner.min(wait)));
    }

    pub fn is_requested(&self) -> bool {
        self.requested
    }

    pub fn alarm(&self) -> Option<Duration> {
        self.alarm
    }
}

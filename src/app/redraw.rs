//! Whether another frame is needed, and when. With nothing to show, the frame loop sleeps.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

/// A little under a sixtieth of a second. A faster screen would only spend more on it.
const DECORATION_FRAME: Duration = Duration::from_millis(15);

pub(super) fn plugin(app: &mut App) {
    let forget = |mut redraw: ResMut<Redraw>| *redraw = Redraw::default();
    app.init_resource::<Redraw>().add_systems(First, forget.before(TimeSystems));
}

/// What this frame asks of the next. Whoever still needs something asks again each frame.
#[derive(Resource, Default)]
pub(crate) struct Redraw {
    requested: bool,
    alarm: Option<Duration>,
    decorating: bool,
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

    /// Asks for another frame of what moves only to look alive. Nothing waits for that to end.
    pub fn decorate(&mut self) {
        self.decorating = true;
    }

    /// How long the loop may sleep, if it has any reason to wake by itself.
    pub fn longest_sleep(&self) -> Option<Duration> {
        self.alarm.into_iter().chain(self.decorating.then_some(DECORATION_FRAME)).min()
    }

    pub fn is_requested(&self) -> bool {
        self.requested
    }

    #[cfg(any(test, feature = "measure"))]
    pub fn alarm(&self) -> Option<Duration> {
        self.alarm
    }
}

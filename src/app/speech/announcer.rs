//! When what is said goes to the reader.
//!
//! A reader that is still working out what to say of a new focus loses an announcement, or says it
//! twice. So words wait until the focus has been still for a moment.

use std::time::Duration;

use accesskit::NodeId;
use bevy::prelude::*;

use super::{Listeners, Said};

pub(super) const AFTER_FOCUS: Duration = Duration::from_millis(350);
/// A new screen gives the reader far more to take in.
const AFTER_SCREEN: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announcer>().add_observer(take_in);
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Focus {
    pub screen: Option<Entity>,
    pub node: Option<NodeId>,
}

#[derive(Resource, Default)]
pub(super) struct Announcer {
    /// What this frame has said.
    fresh: Option<String>,
    waiting: Vec<String>,
    focus: Focus,
    /// On the real clock.
    waits_until: Duration,
    /// The latest that went out, until the focus moves.
    pub words: String,
}

fn take_in(said: On<Said>, mut announcer: ResMut<Announcer>, listeners: Res<Listeners>) {
    announcer.fresh = listeners.reader.then(|| said.0.clone());
}

impl Announcer {
    /// Returns how much longer words have to wait, if any do.
    pub fn follow(&mut self, focus: Focus, now: Duration) -> Option<Duration> {
        let before = std::mem::replace(&mut self.focus, focus);
        if before != focus {
            let wait = if before.screen == focus.screen { AFTER_FOCUS } else { AFTER_SCREEN };
            (self.waits_until, self.words) = (self.waits_until.max(now + wait), String::new());
            // Words about the new place outdate those about the last.
            self.waiting.retain(|_| self.fresh.is_none());
        }
        self.waiting.extend(self.fresh.take());
        let wait = self.waits_until.saturating_sub(now);
        if self.waiting.is_empty() || !wait.is_zero() {
            return (!self.waiting.is_empty()).then_some(wait);
        }
        let words = std::mem::take(&mut self.waiting).join(" ");
        // A reader speaks only what has changed, so the same words again get a space.
        self.words = if self.words == words { words + " " } else { words };
        None
    }
}

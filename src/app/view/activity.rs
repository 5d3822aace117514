//! Whether anything is moving, and when something next will.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::backdrop::Backdrop;
use crate::app::screens::{Screen, Veil};
use crate::app::stages::Holding;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>().add_systems(PreUpdate, |mut activity: ResMut<Activity>| {
        activity.frame_requested = false;
        activity.alarm = None;
    });
}

/// What this frame asks of the next. Whoever still needs something asks again each frame.
#[derive(Resource, Default)]
pub(crate) struct Activity {
    frame_requested: bool,
    alarm: Option<Duration>,
    /// The renderer cannot draw everything yet.
    pub shaders_pending: bool,
}

impl Activity {
    pub fn request_frame(&mut self) {
        self.frame_requested = true;
    }

    pub fn wake_in(&mut self, wait: Duration) {
        self.alarm = Some(self.alarm.map_or(wait, |sooner| sooner.min(wait)));
    }

    pub fn alarm(&self) -> Option<Duration> {
        self.alarm
    }
}

#[derive(SystemParam)]
pub(crate) struct Stillness<'w, 's> {
    pub activity: ResMut<'w, Activity>,
    tweens: Query<'w, 's, (), With<TweenAnim>>,
    holding: Query<'w, 's, (), Holding>,
    veils: Query<'w, 's, (), With<Veil>>,
    time: Res<'w, Time<Virtual>>,
    screen: Res<'w, State<Screen>>,
    backdrop: Res<'w, Backdrop>,
}

impl Stillness<'_, '_> {
    pub fn can_sleep(&self) -> bool {
        let animating = !self.tweens.is_empty() && !self.time.is_paused() || !self.veils.is_empty();
        !animating && !self.activity.frame_requested && !self.activity.shaders_pending
    }

    pub fn board_is_shown_still(&self) -> bool {
        let drawn =
            !self.activity.shaders_pending && self.backdrop.is_ready() && self.veils.is_empty();
        drawn && **self.screen == Screen::Play && self.holding.is_empty()
    }
}

//! The clock of all that moves only to look alive. It runs for ten seconds after the last input,
//! and then lets the loop sleep.

use std::time::Duration;

use bevy::prelude::*;

use super::redraw::Redraw;
use super::state::{CurrentSettings, FrameSystems, LastInput};
use super::workarounds::BarePointer;

pub(crate) const LIVELY_FOR: Duration = Duration::from_secs(10);
const STIRRING_SECONDS: f32 = 0.4;
const SETTLING_SECONDS: f32 = 1.5;
/// A longer frame was a sleep, through which nothing moved.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Decoration>().add_systems(Update, tick.in_set(FrameSystems::React));
}

#[derive(Resource, Default)]
pub(crate) struct Decoration {
    /// In seconds. It slows to a stop, so what follows it stops gently and in place.
    pub clock: f32,
    /// From 1 while the player is there, down to 0 at rest.
    pub strength: f32,
    /// On the real clock.
    stops_at: Duration,
}

impl Decoration {
    /// Goes from 0 up to 1 and back every `seconds`, `offset` of a beat ahead.
    pub fn pulse(&self, seconds: f32, offset: f32) -> f32 {
        0.5 - 0.5 * ((self.clock / seconds + offset) * std::f32::consts::TAU).cos()
    }
}

fn tick(
    mut decoration: ResMut<Decoration>,
    mut pointer: MessageReader<BarePointer>,
    mut redraw: ResMut<Redraw>,
    last_input: Res<LastInput>,
    settings: Res<CurrentSettings>,
    time: Res<Time<Real>>,
) {
    if pointer.read().count() > 0 || last_input.is_changed() {
        decoration.stops_at = time.elapsed() + LIVELY_FOR;
    }
    let left = decoration.stops_at.saturating_sub(time.elapsed()).as_secs_f32();
    let most = if settings.is_calm() { 0.0 } else { (left / SETTLING_SECONDS).min(1.0) };
    let passed = time.delta().min(LONGEST_FRAME).as_secs_f32();
    decoration.strength = (decoration.strength + passed / STIRRING_SECONDS).min(most);
    decoration.clock += passed * decoration.strength;
    if most > 0.0 {
        redraw.decorate();
    }
}

//! Sound. One endless stream carries the whole mix, so nothing piles up when there is no device.

mod cell_cues;
mod cues;
pub(super) mod device;
mod output;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

pub(crate) use cell_cues::SoundCues;
use synth::Mixer;
pub(crate) use synth::{Cue, Effect};

use super::state::CurrentSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .add_plugins((cell_cues::plugin, cues::plugin, tunes::plugin))
        .add_observer(play)
        .add_systems(Last, follow_volumes.run_if(resource_changed::<CurrentSettings>));
}

/// Plays an effect.
#[derive(Event, Clone, Copy)]
pub(crate) struct Sound(pub Effect);

#[derive(Clone, Default)]
pub(crate) struct Mix(Arc<Mutex<Mixer>>);

impl Mix {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Speaker {
    pub mix: Mix,
    /// An effect that is wanted before the background has made them all is made on the spot.
    clips: HashMap<Effect, Arc<[f32]>>,
}

fn follow_volumes(settings: Res<CurrentSettings>, speaker: Res<Speaker>) {
    let audible = if settings.muted { 0.0 } else { 1.0 };
    speaker
        .mix
        .mixer()
        .set_volumes(audible * settings.effects.gain(), audible * settings.music.gain());
}

fn play(sound: On<Sound>, mut speaker: ResMut<Speaker>) {
    if speaker.mix.mixer().is_heard() {
        let clip = speaker.clips.entry(sound.0).or_insert_with(|| sound.0.render().into()).clone();
        speaker.mix.mixer().play(clip);
    }
}

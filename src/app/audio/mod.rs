//! Sound. One endless stream carries the whole mix, so nothing piles up when there is no device.

mod cues;
mod synth;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

pub(crate) use synth::Effect;
use synth::{Mixer, SAMPLE_RATE};

use super::state::CurrentSettings;

/// Samples mixed per lock: about 6 ms.
const BLOCK: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>()
        .add_plugins(cues::plugin)
        .add_observer(play)
        .add_systems(Last, follow_volumes.run_if(resource_changed::<CurrentSettings>));
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.add_audio_source::<Mix>().add_systems(Startup, connect).add_observer(compose_music);
    }
}

/// Plays an effect.
#[derive(Event)]
pub(crate) struct Sound(pub Effect);

#[derive(Asset, TypePath, Clone, Default)]
pub(crate) struct Mix(Arc<Mutex<Mixer>>);

impl Mix {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Resource, Default)]
pub(crate) struct Speaker {
    pub mix: Mix,
    /// Effects are synthesised when first heard.
    clips: HashMap<Effect, Arc<[f32]>>,
    /// Whether a device is taking the mix.
    pub connected: bool,
}

fn connect(mut commands: Commands, speaker: Res<Speaker>, mut mixes: ResMut<Assets<Mix>>) {
    commands.spawn(AudioPlayer(mixes.add(speaker.mix.clone())));
}

/// The engine adds a sink only where it has found a device.
fn compose_music(_: On<Add, AudioSink>, mut speaker: ResMut<Speaker>) {
    speaker.connected = true;
    let mix = speaker.mix.clone();
    let compose = async move {
        let music = synth::music();
        mix.mixer().set_music(music);
    };
    AsyncComputeTaskPool::get().spawn(compose).detach();
}

fn follow_volumes(settings: Res<CurrentSettings>, speaker: Res<Speaker>) {
    let audible = if settings.muted { 0.0 } else { 1.0 };
    speaker
        .mix
        .mixer()
        .set_volumes(audible * settings.effects.gain(), audible * settings.music.gain());
}

fn play(sound: On<Sound>, mut speaker: ResMut<Speaker>) {
    if speaker.connected {
        let clip = speaker.clips.entry(sound.0).or_insert_with(|| sound.0.render().into()).clone();
        speaker.mix.mixer().play(clip);
    }
}

pub(crate) struct MixStream {
    mix: Mix,
    block: [f32; BLOCK],
    read: usize,
}

impl Decodable for Mix {
    type Decoder = MixStream;

    fn decoder(&self) -> MixStream {
        MixStream { mix: self.clone(), block: [0.0; BLOCK], read: BLOCK }
    }
}

impl Iterator for MixStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == BLOCK {
            self.mix.mixer().fill(&mut self.block);
            self.read = 0;
        }
        self.read += 1;
        Some(self.block[self.read - 1])
    }
}

impl Source for MixStream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

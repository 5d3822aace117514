//! Mixes the playing effects and the music into one stream that cannot clip.

use std::collections::VecDeque;
use std::sync::Arc;

use super::SAMPLE_PERIOD;
use super::crossfade::Crossfade;

/// Left and right.
pub type Stereo = [f32; 2];

pub const MAX_VOICES: usize = 32;

const VOLUME_RAMP_SECONDS: f32 = 0.03;
/// Short of full scale, to leave room for the overshoot of resampling.
const CEILING: f32 = 0.9;
/// Slow enough that the gain does not follow, and so distort, single low waves.
const LIMITER_RELEASE_SECONDS: f32 = 0.25;

/// The game's whole output. It is silent until [`Mixer::set_volumes`] is first called.
#[derive(Default)]
pub struct Mixer {
    /// Oldest first.
    voices: VecDeque<Voice>,
    music: Crossfade,
    effects_volume: Volume,
    music_volume: Volume,
    limiter: Limiter,
    is_heard: bool,
}

impl Mixer {
    /// Whether a device is taking the mix.
    pub fn is_heard(&self) -> bool {
        self.is_heard
    }

    /// Effects that were cut short do not go on when a device comes back.
    pub fn set_heard(&mut self, is_heard: bool) {
        self.is_heard = is_heard;
        self.voices.clear();
    }

    /// Starts a clip, in place of the oldest if every voice is busy.
    ///
    /// The same clip started twice at one instant plays once: in step, it would only be louder.
    pub fn play(&mut self, clip: Arc<[f32]>) {
        self.play_from(clip, [1.0; 2]);
    }

    /// The same, with a gain for each ear.
    pub fn play_from(&mut self, clip: Arc<[f32]>, gains: Stereo) {
        let is_double = |voice: &Voice| voice.position == 0 && Arc::ptr_eq(&voice.clip, &clip);
        if self.voices.iter().any(is_double) {
            return;
        }
        if self.voices.len() == MAX_VOICES {
            self.voices.pop_front();
        }
        self.voices.push_back(Voice { clip, gains, position: 0 });
    }

    /// Crossfades to `samples` and loops them. The music pauses while its volume is zero.
    pub fn set_music(&mut self, samples: Vec<i16>) {
        if self.music_volume.is_muted() {
            // A tune that was left while muted must not come back with the volume.
            self.music = Crossfade::default();
        }
        self.music.change_to(samples);
    }

    /// Sets the gains, from 0 to 1, that the mix glides to.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        self.effects_volume.set(effects);
        self.music_volume.set(music);
    }

    /// Overwrites `block` with the next samples, all strictly between -1 and 1.
    pub fn fill(&mut self, block: &mut [Stereo]) {
        block.fill([0.0; 2]);
        let music_is_off = self.music.is_silent() || self.music_volume.is_muted();
        if self.voices.is_empty() && music_is_off {
            self.rest();
            return;
        }
        self.voices.retain_mut(|voice| {
            voice.add_to(block);
            voice.position < voice.clip.len()
        });
        for sample in block {
            let gain = self.effects_volume.next_gain();
            let music = match self.music_volume.is_muted() {
                true => 0.0,
                false => self.music.next_sample() * self.music_volume.next_gain(),
            };
            *sample = self.limiter.limit(sample.map(|effects| effects * gain + music));
        }
    }

    /// In silence there is nothing to smooth, so the gains go straight to where they are headed.
    fn rest(&mut self) {
        self.effects_volume.gain = self.effects_volume.target;
        self.music_volume.gain = self.music_volume.target;
        self.limiter = Limiter::default();
    }
}

struct Voice {
    clip: Arc<[f32]>,
    gains: Stereo,
    position: usize,
}

impl Voice {
    fn add_to(&mut self, block: &mut [Stereo]) {
        let remaining = self.clip.get(self.position..).unwrap_or_default();
        for (sample, added) in block.iter_mut().zip(remaining) {
            *sample = [0, 1].map(|ear| sample[ear] + added * self.gains[ear]);
        }
        self.position += block.len();
    }
}

/// A gain that moves in a straight line, so that it reaches true silence.
#[derive(Default)]
struct Volume {
    gain: f32,
    target: f32,
}

impl Volume {
    fn set(&mut self, target: f32) {
        self.target = finite_or_zero(target).clamp(0.0, 1.0);
    }

    fn is_muted(&self) -> bool {
        self.gain == 0.0 && self.target == 0.0
    }

    fn next_gain(&mut self) -> f32 {
        const STEP: f32 = SAMPLE_PERIOD / VOLUME_RAMP_SECONDS;
        self.gain += (self.target - self.gain).clamp(-STEP, STEP);
        self.gain
    }
}

/// Turns the mix down the moment it would pass the ceiling, and back up gradually.
#[derive(Default)]
struct Limiter {
    recent_peak: f32,
}

impl Limiter {
    fn limit(&mut self, sample: Stereo) -> Stereo {
        const RELEASE: f32 = 1.0 - SAMPLE_PERIOD / LIMITER_RELEASE_SECONDS;
        let sample @ [left, right] = sample.map(finite_or_zero);
        self.recent_peak =
            (self.recent_peak * RELEASE).max(left.abs()).max(right.abs()).max(CEILING);
        sample.map(|ear| ear * (CEILING / self.recent_peak))
    }
}

fn finite_or_zero(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

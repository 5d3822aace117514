//! A stretch of sound, and the ways to shape it and layer it with others.

use std::f32::consts::TAU;

use super::{SAMPLE_PERIOD, samples_in};

/// The outline of a sound's level, in seconds. Its fades keep both ends free of clicks.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub attack: f32,
    pub release: f32,
    pub length: f32,
}

#[derive(Clone, Default)]
pub struct Clip {
    pub samples: Vec<f32>,
}

impl Clip {
    pub fn silence(seconds: f32) -> Self {
        let samples = vec![0.0; samples_in(seconds)];
        Self { samples }
    }

    /// Plays both clips together.
    pub fn plus(mut self, other: Self) -> Self {
        let length = self.samples.len().max(other.samples.len());
        self.samples.resize(length, 0.0);
        for (sample, added) in self.samples.iter_mut().zip(other.samples) {
            *sample += added;
        }
        self
    }

    /// Adds a layer that peaks at `level`.
    pub fn with(self, level: f32, layer: Self) -> Self {
        self.plus(layer.peaking_at(level))
    }

    pub fn delayed(self, seconds: f32) -> Self {
        let mut delayed = Self::silence(seconds);
        delayed.samples.extend(self.samples);
        delayed
    }

    /// Cuts the clip, or pads it with silence.
    pub fn lasting(mut self, seconds: f32) -> Self {
        self.samples.resize(samples_in(seconds), 0.0);
        self
    }

    pub fn reversed(mut self) -> Self {
        self.samples.reverse();
        self
    }

    /// Scales the clip so that its largest sample is `level`.
    pub fn peaking_at(mut self, level: f32) -> Self {
        let magnitudes = self.samples.iter().map(|sample| sample.abs());
        let gain = level / magnitudes.fold(f32::EPSILON, f32::max);
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self
    }

    /// Squashes the peaks. That adds density, and harmonics that carry bass on small speakers.
    pub fn overdriven(self, drive: f32) -> Self {
        let mut clip = self.peaking_at(drive);
        for sample in &mut clip.samples {
            *sample = sample.tanh();
        }
        clip.peaking_at(1.0)
    }

    /// Halves the level every `half_life` seconds.
    pub fn decaying(mut self, half_life: f32) -> Self {
        let kept = (-SAMPLE_PERIOD / half_life).exp2();
        let mut gain = 1.0;
        for sample in &mut self.samples {
            *sample *= gain;
            gain *= kept;
        }
        self
    }

    /// Doubles the level `doublings` times from the start to the end.
    pub fn growing(self, doublings: f32) -> Self {
        self.scaled_by(|progress| (doublings * (progress - 1.0)).exp2())
    }

    /// Throbs `pulses` times, ever faster, and ends on a crest.
    pub fn throbbing(self, pulses: u8) -> Self {
        const DEPTH: f32 = 0.25;
        let turn = TAU * f32::from(pulses);
        self.scaled_by(|progress| 1.0 + DEPTH * ((turn * progress * progress).cos() - 1.0))
    }

    /// Chops the clip into `grains` uneven bursts, for things that tear, sputter or rasp.
    pub fn ragged(self, grains: u8) -> Self {
        const FLOOR: f32 = 0.2;
        /// Its ratio to a grain is irrational, so that no two grains are alike.
        const WOBBLE: f32 = 0.382;
        let turn = TAU * f32::from(grains);
        self.scaled_by(|progress| {
            let angle = turn * progress;
            FLOOR + (angle + (WOBBLE * angle).sin()).sin().max(0.0).powi(2)
        })
    }

    /// `gain` is given the share of the clip that has passed.
    fn scaled_by(mut self, gain: impl Fn(f32) -> f32) -> Self {
        let length = self.samples.len() as f32;
        for (index, sample) in self.samples.iter_mut().enumerate() {
            *sample *= gain(index as f32 / length);
        }
        self
    }

    pub fn shaped(mut self, envelope: Envelope) -> Self {
        fade(self.samples.iter_mut(), envelope.attack);
        fade(self.samples.iter_mut().rev(), envelope.release);
        self
    }
}

impl FromIterator<Self> for Clip {
    /// Plays all the clips together.
    fn from_iter<Clips: IntoIterator<Item = Self>>(clips: Clips) -> Self {
        clips.into_iter().fold(Self::default(), Self::plus)
    }
}

/// Raises the first samples from silence along an S-curve, which has no corner to click.
fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = samples_in(seconds);
    for (index, sample) in samples.take(length).enumerate() {
        let progress = index as f32 / length as f32;
        *sample *= progress * progress * (3.0 - 2.0 * progress);
    }
}

//! A stretch of sound, and the ways to shape it and layer it with others.

use super::samples_in;

/// The outline of a sound's level, in seconds. Its fades keep both ends free of clicks.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub attack: f32,
    pub release: f32,
    pub length: f32,
}

#[derive(Default)]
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

    pub fn delayed(self, seconds: f32) -> Self {
        let mut delayed = Self::silence(seconds);
        delayed.samples.extend(self.samples);
        delayed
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

    pub fn shaped(mut self, envelope: Envelope) -> Self {
        fade(self.samples.iter_mut(), envelope.attack);
        self.faded_out(envelope.release)
    }

    pub fn faded_out(mut self, seconds: f32) -> Self {
        fade(self.samples.iter_mut().rev(), seconds);
        self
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

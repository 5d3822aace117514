//! Instruments that ring, each a handful of sine partials that die away at their own rates.

use std::array;
use std::f32::consts::TAU;

use super::{HIGHEST_HERTZ, Instrument};
use crate::app::audio::synth::clip::{Clip, Envelope};
use crate::app::audio::synth::pitch::Pitch;
use crate::app::audio::synth::{SAMPLE_RATE, samples_in};

/// After this many half-lives a partial is 72 dB down and not worth computing.
const AUDIBLE_HALF_LIVES: f32 = 12.0;
/// Samples in the stretch of a partial that is computed exactly.
const BLOCK: usize = 128;

pub struct Ringing {
    pub envelope: Envelope,
    pub partials: &'static [Partial],
}

pub struct Partial {
    /// A multiple of the note's frequency. Two close ratios beat, which is heard as shimmer.
    pub ratio: f64,
    pub level: f32,
    /// Seconds for the level to halve.
    pub half_life: f32,
}

impl Ringing {
    pub fn note(&self, pitch: Pitch) -> Clip {
        let mut clip = Clip::silence(self.envelope.length);
        for partial in self.partials {
            partial.add_to(&mut clip.samples, pitch);
        }
        clip.shaped(self.envelope)
    }

    /// Plays the pitches in turn, `gap` seconds apart, and lets them ring together.
    pub fn arpeggio(&self, pitches: &[Pitch], gap: f32) -> Clip {
        let note = |(index, &pitch)| self.note(pitch).delayed(index as f32 * gap);
        pitches.iter().enumerate().map(note).collect()
    }
}

impl Instrument for Ringing {
    fn play(&self, pitch: Pitch, _seconds: f32) -> Clip {
        self.note(pitch)
    }
}

impl Partial {
    /// Only one block of the wave is computed. By the angle-sum identity, every later block is
    /// a weighted sum of its sine and cosine, which is far cheaper and vectorises.
    fn add_to(&self, samples: &mut [f32], pitch: Pitch) {
        let hertz = pitch.hertz() * self.ratio;
        if hertz > HIGHEST_HERTZ {
            return;
        }
        let first_block: [Phasor; BLOCK] = array::from_fn(|index| self.phasor(hertz, index));
        let audible_blocks = samples_in(self.half_life * AUDIBLE_HALF_LIVES).div_ceil(BLOCK);
        for (index, block) in samples.chunks_mut(BLOCK).take(audible_blocks).enumerate() {
            let start = self.phasor(hertz, index * BLOCK);
            for (sample, offset) in block.iter_mut().zip(&first_block) {
                *sample += self.level * (start.sin * offset.cos + start.cos * offset.sin);
            }
        }
    }

    fn phasor(&self, hertz: f64, sample_index: usize) -> Phasor {
        let seconds = sample_index as f64 / f64::from(SAMPLE_RATE);
        let decay = (-seconds as f32 / self.half_life).exp2();
        let (sin, cos) = (TAU * (hertz * seconds).fract() as f32).sin_cos();
        Phasor { sin: decay * sin, cos: decay * cos }
    }
}

/// A decaying wave at one instant.
struct Phasor {
    sin: f32,
    cos: f32,
}

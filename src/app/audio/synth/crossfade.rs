//! Loops the music, and changes from one loop to the next without a gap.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

use super::{FULL_SCALE, samples_in};

pub const FADE_SAMPLES: usize = samples_in(2.0);

#[derive(Default)]
pub struct Crossfade {
    samples: Vec<i16>,
    position: usize,
    /// How many samples of the fade have been played.
    faded: usize,
    /// The rest of what played before, already faded out.
    leaving: VecDeque<f32>,
}

impl Crossfade {
    /// Records the next seconds of whatever is playing, even another fade, and fades that out.
    /// So no run of changes makes a step, and only one loop is ever held.
    pub fn change_to(&mut self, samples: Vec<i16>) {
        let remaining = (0..FADE_SAMPLES).rev();
        let leaving = remaining.map(|left| self.next_sample() * gain(left)).collect();
        *self = Self { samples, position: 0, faded: 0, leaving };
    }

    pub fn is_silent(&self) -> bool {
        self.samples.is_empty() && self.leaving.is_empty()
    }

    pub fn next_sample(&mut self) -> f32 {
        let sample = self.next_of_loop();
        let Some(leaving) = self.leaving.pop_front() else {
            return sample;
        };
        self.faded += 1;
        leaving + sample * gain(self.faded)
    }

    fn next_of_loop(&mut self) -> f32 {
        let Some(&sample) = self.samples.get(self.position) else {
            return 0.0;
        };
        self.position = (self.position + 1) % self.samples.len();
        f32::from(sample) / FULL_SCALE
    }
}

/// A quarter of a sine wave, so that the powers of the two sides always sum to one.
fn gain(samples_from_silence: usize) -> f32 {
    (FRAC_PI_2 * samples_from_silence as f32 / FADE_SAMPLES as f32).sin()
}

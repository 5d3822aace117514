//! Echo and reverberation, which put the music and the effects in one space.

use super::samples_in;

/// Delays in samples. They share no factor, so their repeats never pile up into a pitch.
const REFLECTIONS: [usize; 4] = [1_327, 1_613, 1_949, 2_269];
const DIFFUSERS: [usize; 2] = [223, 557];
const DIFFUSION: f32 = 0.6;
/// The share of each repeat that is smoothed away, so that highs fade first.
const DAMPING: f32 = 0.4;
/// The level, 60 dB down, at which a tail counts as over.
const INAUDIBLE: f32 = 0.001;

/// A delay line that feeds back into itself, duller with each repeat.
pub struct Echo {
    line: Vec<f32>,
    position: usize,
    feedback: f32,
    damping: f32,
    smoothed: f32,
}

impl Echo {
    /// Repeats every `delay` samples and dies away in `tail` seconds.
    pub fn new(delay: usize, tail: f32) -> Self {
        Self {
            line: vec![0.0; delay],
            position: 0,
            feedback: INAUDIBLE.powf(delay as f32 / samples_in(tail) as f32),
            damping: DAMPING,
            smoothed: 0.0,
        }
    }

    fn diffuser(delay: usize) -> Self {
        Self {
            line: vec![0.0; delay],
            position: 0,
            feedback: DIFFUSION,
            damping: 0.0,
            smoothed: 0.0,
        }
    }

    /// Takes the next sample and returns only the repeats.
    pub fn respond(&mut self, input: f32) -> f32 {
        let Some(slot) = self.line.get_mut(self.position) else {
            return 0.0;
        };
        self.smoothed = *slot + self.damping * (self.smoothed - *slot);
        *slot = input + self.feedback * self.smoothed;
        self.position += 1;
        if self.position == self.line.len() {
            self.position = 0;
        }
        self.smoothed
    }
}

/// A Schroeder reverberator: parallel echoes, smeared by all-pass filters.
pub struct Room {
    reflections: [Echo; REFLECTIONS.len()],
    diffusers: [Echo; DIFFUSERS.len()],
}

impl Room {
    /// A room in which sound dies away in `tail` seconds.
    pub fn new(tail: f32) -> Self {
        Self {
            reflections: REFLECTIONS.map(|delay| Echo::new(delay, tail)),
            diffusers: DIFFUSERS.map(Echo::diffuser),
        }
    }

    /// Takes the next sample and returns only the reverberation.
    pub fn respond(&mut self, input: f32) -> f32 {
        let mut output = 0.0;
        for reflection in &mut self.reflections {
            output += reflection.respond(input);
        }
        for diffuser in &mut self.diffusers {
            output = (1.0 - DIFFUSION * DIFFUSION) * diffuser.respond(output) - DIFFUSION * output;
        }
        output / REFLECTIONS.len() as f32
    }
}

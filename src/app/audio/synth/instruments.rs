//! Pitched instruments, each a handful of sine partials that die away at their own rates.

use std::array;
use std::f32::consts::TAU;

use super::clip::{Clip, Envelope};
use super::pitch::Pitch;
use super::{SAMPLE_RATE, samples_in};

/// Partials above this only add harshness, so high notes go without them.
const HIGHEST_HERTZ: f64 = 10_000.0;
/// After this many half-lives a partial is 72 dB down and not worth computing.
const AUDIBLE_HALF_LIVES: f32 = 12.0;
/// Samples in the stretch of a partial that is computed exactly.
const BLOCK: usize = 128;

pub struct Instrument {
    envelope: Envelope,
    partials: &'static [Partial],
}

struct Partial {
    /// A multiple of the note's frequency. Two close ratios beat, which is heard as shimmer.
    ratio: f64,
    level: f32,
    /// Seconds for the level to halve.
    half_life: f32,
}

impl Instrument {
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
        let notes = pitches.iter().enumerate().map(note);
        notes.fold(Clip::default(), Clip::plus)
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

/// A struck gem. The inharmonic upper partials are those of a wine glass.
#[rustfmt::skip]
pub const GLASS: Instrument = Instrument {
    envelope: Envelope { attack: 0.002, release: 0.2, length: 0.7 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.11 },
        Partial { ratio: 1.004, level: 0.25, half_life: 0.14 },
        Partial { ratio: 2.0, level: 0.25, half_life: 0.07 },
        Partial { ratio: 2.32, level: 0.16, half_life: 0.035 },
        Partial { ratio: 4.25, level: 0.12, half_life: 0.025 },
        Partial { ratio: 6.63, level: 0.05, half_life: 0.012 },
    ],
};

/// A small, short glass for glitter on top of other sounds.
#[rustfmt::skip]
pub const SPARKLE: Instrument = Instrument {
    envelope: Envelope { attack: 0.002, release: 0.1, length: 0.3 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.045 },
        Partial { ratio: 2.76, level: 0.14, half_life: 0.015 },
    ],
};

/// A marimba bar, damped at once.
#[rustfmt::skip]
pub const WOOD: Instrument = Instrument {
    envelope: Envelope { attack: 0.0015, release: 0.05, length: 0.13 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.018 },
        Partial { ratio: 3.9, level: 0.22, half_life: 0.006 },
        Partial { ratio: 9.2, level: 0.05, half_life: 0.003 },
    ],
};

/// A shackle's link, with the modes of a free metal bar.
#[rustfmt::skip]
pub const METAL: Instrument = Instrument {
    envelope: Envelope { attack: 0.0015, release: 0.08, length: 0.3 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.035 },
        Partial { ratio: 1.02, level: 0.5, half_life: 0.03 },
        Partial { ratio: 2.76, level: 0.6, half_life: 0.028 },
        Partial { ratio: 5.4, level: 0.25, half_life: 0.014 },
    ],
};

/// A celesta with a long ring.
#[rustfmt::skip]
pub const BELL: Instrument = Instrument {
    envelope: Envelope { attack: 0.004, release: 0.8, length: 2.6 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.5 },
        Partial { ratio: 1.002, level: 0.2, half_life: 0.65 },
        Partial { ratio: 2.0, level: 0.24, half_life: 0.28 },
        Partial { ratio: 4.0, level: 0.11, half_life: 0.1 },
        Partial { ratio: 5.4, level: 0.03, half_life: 0.04 },
    ],
};

/// A plucked string, whose higher harmonics die first.
#[rustfmt::skip]
pub const HARP: Instrument = Instrument {
    envelope: Envelope { attack: 0.005, release: 0.5, length: 1.7 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.33 },
        Partial { ratio: 2.0, level: 0.42, half_life: 0.19 },
        Partial { ratio: 3.0, level: 0.18, half_life: 0.11 },
        Partial { ratio: 4.0, level: 0.08, half_life: 0.07 },
        Partial { ratio: 5.0, level: 0.035, half_life: 0.04 },
    ],
};

/// Its harmonics carry the line on speakers too small for the fundamental.
#[rustfmt::skip]
pub const BASS: Instrument = Instrument {
    envelope: Envelope { attack: 0.025, release: 0.7, length: 3.4 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 1.2 },
        Partial { ratio: 2.0, level: 0.45, half_life: 0.8 },
        Partial { ratio: 3.0, level: 0.16, half_life: 0.5 },
    ],
};

/// Detuned voices that swell slowly and outlast a bar, so that chords melt together.
#[rustfmt::skip]
pub const PAD: Instrument = Instrument {
    envelope: Envelope { attack: 1.1, release: 1.5, length: 4.4 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 8.0 },
        Partial { ratio: 0.997, level: 0.35, half_life: 8.0 },
        Partial { ratio: 1.004, level: 0.3, half_life: 8.0 },
        Partial { ratio: 2.002, level: 0.3, half_life: 6.0 },
        Partial { ratio: 2.995, level: 0.12, half_life: 4.0 },
        Partial { ratio: 4.006, level: 0.04, half_life: 3.0 },
    ],
};

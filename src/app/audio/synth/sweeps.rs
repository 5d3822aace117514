//! Unpitched sounds: a tone or a band of noise that slides from one frequency to another.

use std::f32::consts::TAU;

use super::SAMPLE_PERIOD;
use super::clip::{Clip, Envelope};

/// The width of a noise band relative to its centre: breathy, but short of a whistle.
const BANDWIDTH: f32 = 0.6;

pub struct Sweep {
    source: Source,
    from_hertz: f32,
    to_hertz: f32,
    /// Seconds. The rest of the sweep is its decay.
    attack: f32,
    length: f32,
}

enum Source {
    Tone,
    Noise,
}

impl Sweep {
    /// Renders the sweep with a peak of 1.
    pub fn clip(&self) -> Clip {
        let mut clip = Clip::silence(self.length);
        let glide = (self.to_hertz / self.from_hertz).powf(SAMPLE_PERIOD / self.length);
        let mut angle = TAU * self.from_hertz * SAMPLE_PERIOD;
        let mut phase = 0.0;
        let mut noise = NoiseBand::default();
        for sample in &mut clip.samples {
            *sample = match self.source {
                Source::Tone => f32::sin(phase),
                Source::Noise => noise.next_sample(angle),
            };
            phase += angle;
            angle *= glide;
        }
        let envelope = Envelope {
            attack: self.attack,
            release: self.length - self.attack,
            length: self.length,
        };
        clip.shaped(envelope).peaking_at(1.0)
    }
}

/// White noise through a resonant low-pass filter, which leaves no hiss above the band.
#[derive(Default)]
struct NoiseBand {
    random: u32,
    low: f32,
    band: f32,
}

impl NoiseBand {
    // A full-period linear congruential generator.
    const MULTIPLIER: u32 = 1_664_525;
    const INCREMENT: u32 = 1_013_904_223;

    /// `angle` is the band's centre in radians a sample. The filter is stable up to 8 kHz.
    fn next_sample(&mut self, angle: f32) -> f32 {
        let scrambled = self.random.wrapping_mul(Self::MULTIPLIER);
        self.random = scrambled.wrapping_add(Self::INCREMENT);
        let white = self.random.cast_signed() as f32 / i32::MAX as f32;
        self.low += angle * self.band;
        self.band += angle * (white - self.low - BANDWIDTH * self.band);
        self.low
    }
}

pub const POP: Sweep =
    Sweep { source: Source::Tone, from_hertz: 520.0, to_hertz: 170.0, attack: 0.002, length: 0.07 };

pub const THUD: Sweep =
    Sweep { source: Source::Tone, from_hertz: 210.0, to_hertz: 90.0, attack: 0.003, length: 0.1 };

pub const BOOM: Sweep =
    Sweep { source: Source::Tone, from_hertz: 140.0, to_hertz: 36.0, attack: 0.004, length: 0.55 };

pub const BEAM: Sweep =
    Sweep { source: Source::Tone, from_hertz: 1900.0, to_hertz: 190.0, attack: 0.006, length: 0.3 };

pub const SWISH: Sweep = Sweep {
    source: Source::Noise,
    from_hertz: 600.0,
    to_hertz: 2000.0,
    attack: 0.05,
    length: 0.15,
};

pub const RUSH: Sweep = Sweep {
    source: Source::Noise,
    from_hertz: 3600.0,
    to_hertz: 400.0,
    attack: 0.015,
    length: 0.45,
};

pub const RUMBLE: Sweep =
    Sweep { source: Source::Noise, from_hertz: 900.0, to_hertz: 60.0, attack: 0.004, length: 0.75 };

pub const SWELL: Sweep =
    Sweep { source: Source::Noise, from_hertz: 400.0, to_hertz: 4200.0, attack: 0.4, length: 0.75 };

pub const CRACK: Sweep = Sweep {
    source: Source::Noise,
    from_hertz: 5200.0,
    to_hertz: 2800.0,
    attack: 0.002,
    length: 0.05,
};

pub const CRUNCH: Sweep = Sweep {
    source: Source::Noise,
    from_hertz: 1500.0,
    to_hertz: 300.0,
    attack: 0.002,
    length: 0.13,
};

//! Unpitched sounds: a tone or a band of noise that slides from one frequency to another.

use std::f32::consts::TAU;

use super::SAMPLE_PERIOD;
use super::clip::{Clip, Envelope};
use super::instruments::Instrument;
use super::noise::NoiseBand;
use super::pitch::Pitch;

/// Seconds. As sudden as a sound can start without a click.
const SHARP_ATTACK: f32 = 0.002;

#[derive(Clone, Copy)]
pub struct Sweep {
    source: Source,
    from_hertz: f32,
    to_hertz: f32,
    /// Seconds. The rest of the sweep is its decay.
    attack: f32,
    length: f32,
}

#[derive(Clone, Copy)]
enum Source {
    Tone,
    Noise,
}

const fn tone(from_hertz: f32, to_hertz: f32, length: f32) -> Sweep {
    Sweep { source: Source::Tone, from_hertz, to_hertz, attack: SHARP_ATTACK, length }
}

const fn noise(from_hertz: f32, to_hertz: f32, length: f32) -> Sweep {
    Sweep { source: Source::Noise, ..tone(from_hertz, to_hertz, length) }
}

impl Sweep {
    const fn with_attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Renders the sweep with a peak of 1.
    pub fn clip(self) -> Clip {
        let Self { attack, length, .. } = self;
        let envelope = Envelope { attack, release: length - attack, length };
        self.unshaped(length).shaped(envelope).peaking_at(1.0)
    }

    /// Renders the same slide over `seconds`, with no fade at either end.
    pub fn unshaped(self, seconds: f32) -> Clip {
        let mut clip = Clip::silence(seconds);
        let glide = (self.to_hertz / self.from_hertz).powf(SAMPLE_PERIOD / seconds);
        let mut angle = TAU * self.from_hertz * SAMPLE_PERIOD;
        let mut phase = 0.0;
        let mut noise = NoiseBand::new(self.from_hertz as u32);
        for sample in &mut clip.samples {
            *sample = match self.source {
                Source::Tone => f32::sin(phase),
                Source::Noise => noise.next_sample(angle),
            };
            phase += angle;
            angle *= glide;
        }
        clip
    }
}

impl Instrument for Sweep {
    fn play(&self, _: Pitch, _seconds: f32) -> Clip {
        self.clip()
    }
}

// Tones that fall.
pub const POP: Sweep = tone(520.0, 170.0, 0.07);
pub const THUD: Sweep = tone(210.0, 90.0, 0.1).with_attack(0.003);
pub const PUNCH: Sweep = tone(320.0, 60.0, 0.12);
pub const PULSE: Sweep = tone(110.0, 55.0, 0.12).with_attack(0.006);
pub const BOOM: Sweep = tone(140.0, 36.0, 0.55).with_attack(0.004);
pub const QUAKE: Sweep = tone(100.0, 30.0, 1.3).with_attack(0.004);
pub const BEAM: Sweep = tone(1900.0, 190.0, 0.3);
pub const LOW_BEAM: Sweep = tone(1300.0, 130.0, 0.5);
pub const ZAP: Sweep = tone(4200.0, 700.0, 0.06);
pub const SNARL: Sweep = tone(130.0, 65.0, 0.45).with_attack(0.05);

// Tones that rise.
pub const WHINE: Sweep = tone(392.0, 1568.0, 0.2).with_attack(0.06);
pub const GROWL: Sweep = tone(55.0, 196.0, 0.4);

// Moving air.
pub const SWISH: Sweep = noise(600.0, 2000.0, 0.15).with_attack(0.05);
pub const RUSH: Sweep = noise(3600.0, 400.0, 0.45).with_attack(0.004);
pub const SWELL: Sweep = noise(400.0, 4200.0, 0.75).with_attack(0.4);
pub const FUSE: Sweep = noise(150.0, 1400.0, 0.4);
pub const WHOOSH: Sweep = noise(300.0, 2400.0, 0.36).with_attack(0.22);
pub const PUFF: Sweep = noise(2200.0, 350.0, 0.14).with_attack(0.012);
pub const FIZZ: Sweep = noise(5000.0, 7200.0, 0.5).with_attack(0.04);

// Things that break.
pub const CRACK: Sweep = noise(5200.0, 2800.0, 0.05);
pub const CRUNCH: Sweep = noise(1500.0, 300.0, 0.13);
pub const RIP: Sweep = noise(1200.0, 4400.0, 0.22).with_attack(0.02);
pub const RUMBLE: Sweep = noise(900.0, 60.0, 0.75).with_attack(0.004);
pub const THUNDER: Sweep = noise(1300.0, 70.0, 2.0).with_attack(0.004);
pub const SCUFF: Sweep = noise(1100.0, 500.0, 0.07).with_attack(0.006);

// Percussion.
pub const CYMBAL: Sweep = noise(7400.0, 5000.0, 1.4);
pub const SHAKER: Sweep = noise(5600.0, 6800.0, 0.08).with_attack(0.015);
pub const SNARE: Sweep = noise(3400.0, 2200.0, 0.12);

//! Instruments that are blown or bowed, each a steady wave with vibrato and breath.

use std::array;
use std::f32::consts::TAU;

use super::{HIGHEST_HERTZ, Instrument};
use crate::app::audio::synth::SAMPLE_PERIOD;
use crate::app::audio::synth::clip::{Clip, Envelope};
use crate::app::audio::synth::noise::NoiseBand;
use crate::app::audio::synth::pitch::Pitch;

/// Samples in one cycle of a wave.
const CYCLE: usize = 1_024;
/// A phase goes through every `u32` once a cycle, so that it wraps round by itself.
const PHASE_PER_SAMPLE: u32 = u32::MAX / CYCLE as u32 + 1;
/// Samples between updates of the vibrato.
const BLOCK: usize = 64;
const VIBRATO_HERTZ: f32 = 5.2;
/// A player starts a note straight and lets the vibrato grow for this long.
const VIBRATO_ONSET_SECONDS: f32 = 0.6;
/// A short note speaks sooner, so that it still reaches its full level.
const LONGEST_ATTACK_SHARE: f32 = 0.5;
/// The breath is centred on this harmonic.
const BREATH_HARMONIC: f32 = 2.0;

pub struct Held {
    /// Seconds.
    pub attack: f32,
    /// Seconds. Half of it overlaps the next note, which joins the two.
    pub release: f32,
    /// Seconds for a long note to ease off to half its level.
    pub half_life: f32,
    /// The levels of the second and later harmonics, against the first.
    pub overtones: &'static [f32],
    pub players: &'static [Player],
    /// How far the pitch swings, as a share of its frequency.
    pub vibrato: f32,
    /// The peak of the noise, against the first harmonic.
    pub breath: f32,
}

/// Several players who are slightly out of tune make a section.
pub struct Player {
    /// A multiple of the note's frequency.
    pub tuning: f32,
    pub level: f32,
}

impl Instrument for Held {
    fn play(&self, pitch: Pitch, seconds: f32) -> Clip {
        let hertz = pitch.hertz() as f32;
        let length = seconds + self.release / 2.0;
        let attack = self.attack.min(seconds * LONGEST_ATTACK_SHARE);
        let envelope = Envelope { attack, release: self.release, length };

        // Only the overtones are detuned: beating fundamentals would make the note come and go.
        let fundamental = self.oscillate(&cycle(f32::sin), hertz, length);
        let wave = cycle(|angle| self.overtones_at(angle, hertz));
        let play = |&Player { tuning, level }| {
            self.oscillate(&wave.map(|sample| level * sample), hertz * tuning, length)
        };
        let overtones: Clip = self.players.iter().map(play).collect();

        // The overtones are shaped twice, so that a note is brightest when it is loudest.
        let tone = fundamental.plus(overtones.shaped(envelope));
        tone.with(self.breath, breath(hertz, length)).decaying(self.half_life).shaped(envelope)
    }
}

impl Held {
    /// The sum of the overtones at one angle of the fundamental.
    fn overtones_at(&self, angle: f32, hertz: f32) -> f32 {
        let harmonics = (2..=u8::MAX).map(f32::from).zip(self.overtones);
        let heard = harmonics.filter(|(number, _)| f64::from(number * hertz) < HIGHEST_HERTZ);
        heard.map(|(number, level)| level * (number * angle).sin()).sum()
    }

    fn oscillate(&self, wave: &[f32; CYCLE], hertz: f32, seconds: f32) -> Clip {
        let mut clip = Clip::silence(seconds);
        let mut phase = 0_u32;
        for (index, block) in clip.samples.chunks_mut(BLOCK).enumerate() {
            let elapsed = (index * BLOCK) as f32 * SAMPLE_PERIOD;
            let depth = self.vibrato * (elapsed / VIBRATO_ONSET_SECONDS).min(1.0);
            let bend = 1.0 + depth * (TAU * VIBRATO_HERTZ * elapsed).sin();
            let stride = (hertz * bend * SAMPLE_PERIOD * u32::MAX as f32) as u32;
            for sample in block {
                let whole = (phase / PHASE_PER_SAMPLE) as usize;
                let fraction = (phase % PHASE_PER_SAMPLE) as f32 / PHASE_PER_SAMPLE as f32;
                let (before, after) = (wave[whole], wave[(whole + 1) % CYCLE]);
                *sample = before + (after - before) * fraction;
                phase = phase.wrapping_add(stride);
            }
        }
        clip
    }
}

fn cycle(wave: impl Fn(f32) -> f32) -> [f32; CYCLE] {
    array::from_fn(|index| wave(TAU * index as f32 / CYCLE as f32))
}

fn breath(hertz: f32, seconds: f32) -> Clip {
    let angle = TAU * BREATH_HARMONIC * hertz * SAMPLE_PERIOD;
    let mut noise = NoiseBand::new(hertz as u32);
    let mut clip = Clip::silence(seconds);
    clip.samples.fill_with(|| noise.next_sample(angle));
    clip
}

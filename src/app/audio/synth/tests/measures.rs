//! Ways to measure a sound.

use std::f64::consts::TAU;

use crate::app::audio::synth::{FULL_SCALE, SAMPLE_RATE};

pub const SECOND: usize = SAMPLE_RATE as usize;

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
}

pub fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|&sample| f64::from(sample * sample)).sum::<f64>() as f32
}

pub fn rms(samples: &[f32]) -> f32 {
    (energy(samples) / samples.len() as f32).sqrt()
}

pub fn differences(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

pub fn to_floats(samples: &[i16]) -> Vec<f32> {
    let to_float = |&sample| f32::from(sample) / FULL_SCALE;
    samples.iter().map(to_float).collect()
}

/// How alike two waves are where they overlap, from 0 to 1.
pub fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let shared: f32 = one.iter().zip(other).map(|(one, other)| one * other).sum();
    shared.abs() / (energy(one) * energy(other)).sqrt()
}

/// Every way to choose two of the items.
pub fn pairs<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    let with_earlier = |(index, item)| items[..index].iter().map(move |earlier| (earlier, item));
    items.iter().enumerate().flat_map(with_earlier)
}

/// The strongest pitch in the three octaves from middle C, in semitones above it.
pub fn strongest_semitone(samples: &[f32]) -> Option<u8> {
    (0..=36).max_by_key(|&semitone| power_at(samples, semitone) as u64)
}

/// The power of one pitch, by the Goertzel algorithm.
pub fn power_at(samples: &[f32], semitones_above_middle_c: u8) -> f64 {
    const MIDDLE_C_HERTZ: f64 = 261.626;
    let hertz = MIDDLE_C_HERTZ * (f64::from(semitones_above_middle_c) / 12.0).exp2();
    let pull = 2.0 * (TAU * hertz / f64::from(SAMPLE_RATE)).cos();
    let (mut older, mut newer) = (0.0, 0.0);
    for &sample in samples {
        (older, newer) = (newer, f64::from(sample) + pull * newer - older);
    }
    older * older + newer * newer - pull * older * newer
}

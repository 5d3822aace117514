//! Filtered noise, for air, breath and debris.

/// The width of the band relative to its centre: breathy, but short of a whistle.
const BANDWIDTH: f32 = 0.6;

// A full-period linear congruential generator.
const MULTIPLIER: u32 = 1_664_525;
const INCREMENT: u32 = 1_013_904_223;

/// White noise through a resonant low-pass filter, which leaves no hiss above the band.
pub struct NoiseBand {
    random: u32,
    low: f32,
    band: f32,
}

impl NoiseBand {
    /// Layers need different seeds, or they would add up as one coloured noise.
    pub fn new(seed: u32) -> Self {
        Self { random: seed, low: 0.0, band: 0.0 }
    }

    /// `angle` is the band's centre in radians a sample. The filter is stable up to 8 kHz.
    pub fn next_sample(&mut self, angle: f32) -> f32 {
        self.random = self.random.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        let white = self.random.cast_signed() as f32 / i32::MAX as f32;
        self.low += angle * self.band;
        self.band += angle * (white - self.low - BANDWIDTH * self.band);
        self.low
    }
}

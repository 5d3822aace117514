//! Every sound in the game, synthesised at run time and the same on every run.

mod clip;
mod crossfade;
mod cue;
mod effects;
mod instruments;
mod mixer;
mod music;
mod noise;
mod pitch;
mod room;
mod sweeps;
#[cfg(test)]
mod tests;

pub use cue::Cue;
pub use effects::Effect;
pub use mixer::{Mixer, Stereo};
pub use music::{Tune, music};

/// Samples per second. Every clip is mono, and only a cue is placed to one side.
pub const SAMPLE_RATE: u32 = 44_100;

/// The duration of one sample, in seconds.
const SAMPLE_PERIOD: f32 = 1.0 / SAMPLE_RATE as f32;

/// The sample value that stands for 1.0 in the 16-bit music.
const FULL_SCALE: f32 = i16::MAX as f32;

const fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

//! Measures the effects, the music and the mix.

mod cues;
mod effects;
mod measures;
mod mixer;
mod music;

pub use music::TUNES;

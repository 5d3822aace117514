//! The tunes as written. Each has its own scale on the white keys, and its own metre.

pub mod canyon;
pub mod citadel;
pub mod depths;
pub mod engine;
pub mod glacier;
pub mod grove;
pub mod harbor;
pub mod meadow;
pub mod menu;

/// Everything that a score is written with.
mod vocabulary {
    pub use crate::app::audio::synth::instruments::*;
    pub use crate::app::audio::synth::music::chords::*;
    pub use crate::app::audio::synth::music::notation::{Bars, Score, Section, bar, on};
    pub use crate::app::audio::synth::music::parts::{Part, figure, melody};
    pub use crate::app::audio::synth::pitch::*;
    pub use crate::app::audio::synth::sweeps::{SHAKER, SNARE};
}

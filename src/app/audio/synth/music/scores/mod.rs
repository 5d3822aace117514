//! The tunes as written. Each is in its own mode of the white keys, and has its own metre.

pub mod canyon;
pub mod citadel;
pub mod depths;
pub mod glacier;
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

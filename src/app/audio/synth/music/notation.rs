//! How a tune is written down. Time is counted in steps, the tune's shortest note.

use super::chords::Chord;
use super::parts::Part;
use crate::app::audio::synth::pitch::Pitch;

pub const BARS_PER_SECTION: usize = 8;

pub struct Score {
    pub beats_per_minute: u8,
    pub steps_per_beat: u8,
    /// How hard each step of a bar is played, which also gives the bar its length.
    pub accents: &'static [f32],
    /// The note of the drums and drones.
    pub keynote: Pitch,
    /// Steps between the repeats, if any part echoes.
    pub echo_steps: Option<usize>,
    /// How long the hall rings.
    pub hall_seconds: f32,
    pub sections: &'static [Section],
}

impl Score {
    pub fn step_seconds(&self) -> f32 {
        60.0 / f32::from(self.beats_per_minute) / f32::from(self.steps_per_beat)
    }

    pub fn steps_per_bar(&self) -> usize {
        self.accents.len()
    }
}

/// Some bars, and who plays them.
pub struct Section {
    pub bars: &'static Bars,
    pub parts: &'static [Part],
}

pub type Bars = [Bar; BARS_PER_SECTION];

pub struct Bar {
    pub chord: Chord,
    pub melody: &'static [Note],
}

/// A note lasts until the next one starts, or to the end of its bar.
#[derive(Clone, Copy)]
pub struct Note {
    /// Counted from 0 within the bar.
    pub step: usize,
    pub pitch: Pitch,
}

pub const fn bar(chord: Chord, melody: &'static [Note]) -> Bar {
    Bar { chord, melody }
}

pub const fn on(step: usize, pitch: Pitch) -> Note {
    Note { step, pitch }
}

//! Pitched instruments: those that ring once they are set off, and those that hold a note.

mod held;
mod percussion;
mod ringing;
mod strings;
mod winds;

pub use percussion::*;
pub use strings::*;
pub use winds::*;

use super::clip::Clip;
use super::pitch::Pitch;

/// Partials above this only add harshness, so high notes go without them.
const HIGHEST_HERTZ: f64 = 10_000.0;

pub trait Instrument {
    /// Plays a note that is written to last `seconds`. An instrument that rings takes its own time.
    fn play(&self, pitch: Pitch, seconds: f32) -> Clip;

    fn chord(&self, pitches: &[Pitch], seconds: f32) -> Clip {
        pitches.iter().map(|&pitch| self.play(pitch, seconds)).collect()
    }

    /// Plays pitches in turn, each for its number of beats. A `beat` is in seconds.
    fn phrase(&self, notes: &[(Pitch, u8)], beat: f32) -> Clip {
        let mut phrase = Clip::default();
        let mut start = 0.0;
        for &(pitch, beats) in notes {
            let seconds = f32::from(beats) * beat;
            phrase = phrase.plus(self.play(pitch, seconds).delayed(start));
            start += seconds;
        }
        phrase
    }
}

//! What one player makes of a bar: its melody, or a figure on its chord.

use super::chords::Chord;
use super::notation::{Bar, Note, on};
use crate::app::audio::synth::instruments::Instrument;
use crate::app::audio::synth::pitch::Pitch;

pub struct Part {
    pub instrument: &'static dyn Instrument,
    /// The peak of one note, before the whole tune is brought to its loudness.
    pub level: f32,
    pub space: Space,
    pub line: Line,
    transpose: fn(Pitch) -> Pitch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    /// In the hall, with an echo. For single lines: a late repeat of a chord smears into the next.
    Echo,
    Hall,
    /// For bass and drums, because reverberation makes low notes uneven.
    Dry,
}

pub enum Line {
    Melody,
    Figure(&'static str),
}

/// Plays each bar's melody.
pub const fn melody(instrument: &'static dyn Instrument, level: f32) -> Part {
    Part { instrument, level, space: Space::Hall, line: Line::Melody, transpose: |pitch| pitch }
}

/// Plays the same figure in every bar. It has one mark for each step:
///
/// | Mark | Plays |
/// | --- | --- |
/// | `1` to `4` | That tone of the chord, from the lowest |
/// | `C` | All four tones |
/// | `B`, `F` | The chord's bass, or the fifth above it |
/// | `x` | The score's keynote |
/// | `.` | Nothing new |
pub const fn figure(instrument: &'static dyn Instrument, level: f32, marks: &'static str) -> Part {
    Part { line: Line::Figure(marks), ..melody(instrument, level) }
}

impl Part {
    pub const fn echoing(self) -> Self {
        Self { space: Space::Echo, ..self }
    }

    pub const fn dry(self) -> Self {
        Self { space: Space::Dry, ..self }
    }

    pub const fn octave_up(self) -> Self {
        Self { transpose: Pitch::octave_up, ..self }
    }

    pub const fn two_octaves_up(self) -> Self {
        Self { transpose: |pitch| pitch.octave_up().octave_up(), ..self }
    }

    pub const fn octave_down(self) -> Self {
        Self { transpose: Pitch::octave_down, ..self }
    }

    /// The part's notes in one bar, in the order that they start.
    pub fn notes(&self, bar: &Bar, keynote: Pitch) -> Vec<Note> {
        let sounding = |step, pitch| on(step, (self.transpose)(pitch));
        match self.line {
            Line::Melody => bar.melody.iter().map(|note| sounding(note.step, note.pitch)).collect(),
            Line::Figure(marks) => {
                let notes_on = |(step, mark)| {
                    let pitches = marked(mark, &bar.chord, keynote);
                    pitches.into_iter().map(move |pitch| sounding(step, pitch))
                };
                marks.chars().enumerate().flat_map(notes_on).collect()
            }
        }
    }
}

fn marked(mark: char, chord: &Chord, keynote: Pitch) -> Vec<Pitch> {
    let [first, second, third, fourth] = chord.tones;
    match mark {
        '1' => vec![first],
        '2' => vec![second],
        '3' => vec![third],
        '4' => vec![fourth],
        'C' => chord.tones.to_vec(),
        'B' => vec![chord.bass],
        'F' => vec![chord.bass.fifth_up()],
        'x' => vec![keynote],
        _ => Vec::new(),
    }
}

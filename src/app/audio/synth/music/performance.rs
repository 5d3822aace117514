//! Performs a score into a loop whose tails wrap around to its start.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use super::notation::{BARS_PER_SECTION, Bars, Score};
use super::parts::{Part, Space};
use crate::app::audio::synth::pitch::Pitch;
use crate::app::audio::synth::room::{Echo, Room};
use crate::app::audio::synth::{FULL_SCALE, SAMPLE_PERIOD, samples_in};

const ECHO_SECONDS: f32 = 6.0;
const ECHO_LEVEL: f32 = 0.28;
const HALL_LEVEL: f32 = 0.3;

/// The root mean square of every tune, bass aside. It leaves room for the effects on top.
const LOUDNESS: f32 = 0.055;
/// Sound below this counts for less, as it does to the ear and on small speakers.
const BASS_HERTZ: f32 = 150.0;

pub fn perform(score: &Score) -> Vec<i16> {
    let mut track = Track::new(score);

    track.add_parts(Space::Echo);
    if let Some(steps) = score.echo_steps {
        let mut echo = Echo::new(steps * track.step, ECHO_SECONDS);
        track.add_tails(ECHO_SECONDS, |dry| ECHO_LEVEL * echo.respond(dry));
    }

    track.add_parts(Space::Hall);
    let mut hall = Room::new(score.hall_seconds);
    track.add_tails(score.hall_seconds, |dry| HALL_LEVEL * hall.respond(dry));

    track.add_parts(Space::Dry);
    let gain = FULL_SCALE * LOUDNESS / loudness(&track.samples);
    track.samples.iter().map(|sample| (gain * sample) as i16).collect()
}

struct Track<'a> {
    score: &'a Score,
    /// Samples in one step.
    step: usize,
    samples: Vec<f32>,
}

impl<'a> Track<'a> {
    fn new(score: &'a Score) -> Self {
        let step = samples_in(score.step_seconds());
        let bars = score.sections.len() * BARS_PER_SECTION;
        Self { score, step, samples: vec![0.0; bars * score.steps_per_bar() * step] }
    }

    fn add_parts(&mut self, space: Space) {
        for (index, section) in self.score.sections.iter().enumerate() {
            for part in section.parts.iter().filter(|part| part.space == space) {
                self.add_part(part, section.bars, index * BARS_PER_SECTION);
            }
        }
    }

    fn add_part(&mut self, part: &Part, bars: &Bars, first_bar: usize) {
        let steps_per_bar = self.score.steps_per_bar();
        // Equal notes are gathered, so that each is synthesised once and then dropped.
        let mut starts_by_note: BTreeMap<(Pitch, usize), Vec<usize>> = BTreeMap::new();
        for (number, bar) in (first_bar..).zip(bars) {
            let notes = part.notes(bar, self.score.keynote);
            for note in &notes {
                let next = notes.iter().map(|other| other.step).find(|&step| step > note.step);
                let steps = next.unwrap_or(steps_per_bar).saturating_sub(note.step);
                let start = number * steps_per_bar + note.step;
                starts_by_note.entry((note.pitch, steps)).or_default().push(start);
            }
        }
        for ((pitch, steps), starts) in starts_by_note {
            let seconds = steps as f32 * self.score.step_seconds();
            let note = part.instrument.play(pitch, seconds).peaking_at(part.level);
            starts.into_iter().for_each(|start| self.add_note(&note.samples, start));
        }
    }

    fn add_note(&mut self, note: &[f32], start: usize) {
        let accent = self.score.accents[start % self.score.steps_per_bar()];
        let offset = start * self.step % self.samples.len();
        let (wrapped, ahead) = self.samples.split_at_mut(offset);
        let overhang = note.get(ahead.len()..).unwrap_or_default();
        add(ahead, note, accent);
        add(wrapped, overhang, accent);
    }

    /// Adds a delay's response. It hears the loop's end first, so that those tails open the loop.
    fn add_tails(&mut self, seconds: f32, mut respond: impl FnMut(f32) -> f32) {
        let ending = self.samples.len().saturating_sub(samples_in(seconds));
        for &sample in &self.samples[ending..] {
            respond(sample);
        }
        for sample in &mut self.samples {
            *sample += respond(*sample);
        }
    }
}

fn add(samples: &mut [f32], note: &[f32], gain: f32) {
    for (sample, added) in samples.iter_mut().zip(note) {
        *sample += gain * added;
    }
}

fn loudness(samples: &[f32]) -> f32 {
    let (mut bass, mut energy) = (0.0, 0.0);
    for sample in samples {
        bass += TAU * BASS_HERTZ * SAMPLE_PERIOD * (sample - bass);
        energy += f64::from((sample - bass) * (sample - bass));
    }
    (energy / samples.len() as f64).sqrt() as f32
}

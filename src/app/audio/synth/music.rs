//! Performs the score into a loop whose tails wrap around to its start.

use std::collections::BTreeMap;

use super::instruments::{BASS, BELL, HARP, Instrument, PAD};
use super::pitch::Pitch;
use super::room::{Echo, Room};
use super::score::{BARS_PER_SECTION, EIGHTHS_PER_BAR, SECTIONS};
use super::{FULL_SCALE, samples_in};

const BEATS_PER_MINUTE: f32 = 72.0;

// Lengths in samples.
const EIGHTH: usize = samples_in(60.0 / BEATS_PER_MINUTE / 2.0);
const BAR: usize = EIGHTH * EIGHTHS_PER_BAR;
const LOOP: usize = BAR * BARS_PER_SECTION * SECTIONS.len();
/// A dotted quarter, so that the repeats fall between the beats.
const ECHO_DELAY: usize = 3 * EIGHTH;

// Peaks of single notes. Together they leave room for the effects on top.
const PAD_LEVEL: f32 = 0.028;
const BASS_LEVEL: f32 = 0.07;
const HARP_LEVEL: f32 = 0.06;
const MELODY_LEVEL: f32 = 0.13;
/// How hard each eighth of a bar is played, in percent, so that the pulse is felt without drums.
const ACCENTS: [i32; EIGHTHS_PER_BAR] = [100, 65, 80, 75, 90, 65, 80, 65];

const ECHO_SECONDS: f32 = 6.0;
const ECHO_LEVEL: f32 = 0.28;
const HALL_SECONDS: f32 = 2.4;
const HALL_LEVEL: f32 = 0.3;

/// Synthesises the background music, which loops without a seam.
pub fn music() -> Vec<i16> {
    let band = Band::from_score();
    let mut track = vec![0; LOOP];

    // Only the melody echoes: a late repeat of a chord would smear into the next.
    band.melody.perform(&BELL, MELODY_LEVEL, &mut track);
    let mut echo = Echo::new(ECHO_DELAY, ECHO_SECONDS);
    add_tails(&mut track, |dry| ECHO_LEVEL * echo.respond(dry));

    band.harp.perform(&HARP, HARP_LEVEL, &mut track);
    band.pad.perform(&PAD, PAD_LEVEL, &mut track);
    let mut hall = Room::new(HALL_SECONDS);
    add_tails(&mut track, |dry| HALL_LEVEL * hall.respond(dry));

    // The bass stays dry, because reverberation makes low notes uneven.
    band.bass.perform(&BASS, BASS_LEVEL, &mut track);
    track
}

#[derive(Default)]
struct Band {
    melody: Part,
    harp: Part,
    pad: Part,
    bass: Part,
}

impl Band {
    fn from_score() -> Self {
        let mut band = Self::default();
        let mut downbeat = 0;
        for section in &SECTIONS {
            for bar in &section.bars {
                band.bass.add(bar.chord.root, downbeat);
                for tone in bar.chord.tones {
                    band.pad.add(tone, downbeat);
                }
                for (eighth, pluck) in section.plucks.iter().enumerate() {
                    if let Some(&tone) = pluck.and_then(|index| bar.chord.tones.get(index)) {
                        band.harp.add(tone, downbeat + eighth);
                    }
                }
                for note in bar.melody {
                    band.melody.add(note.pitch, downbeat + note.eighth);
                }
                downbeat += EIGHTHS_PER_BAR;
            }
        }
        band
    }
}

/// One instrument's notes, grouped by pitch so that each is synthesised once and then dropped.
#[derive(Default)]
struct Part {
    eighths_by_pitch: BTreeMap<Pitch, Vec<usize>>,
}

impl Part {
    fn add(&mut self, pitch: Pitch, eighth: usize) {
        self.eighths_by_pitch.entry(pitch).or_default().push(eighth);
    }

    fn perform(&self, instrument: &Instrument, level: f32, track: &mut [i16]) {
        for (&pitch, eighths) in &self.eighths_by_pitch {
            let note = instrument.note(pitch).peaking_at(level * FULL_SCALE);
            let note: Vec<i16> = note.samples.iter().map(|&sample| sample as i16).collect();
            for eighth in eighths {
                let accent = ACCENTS[eighth % EIGHTHS_PER_BAR];
                let (wrapped, ahead) = track.split_at_mut(eighth * EIGHTH % LOOP);
                let overhang = note.get(ahead.len()..).unwrap_or_default();
                add(ahead, &note, accent);
                add(wrapped, overhang, accent);
            }
        }
    }
}

fn add(track: &mut [i16], note: &[i16], percent: i32) {
    for (sample, &added) in track.iter_mut().zip(note) {
        *sample = sample.saturating_add((i32::from(added) * percent / 100) as i16);
    }
}

/// Adds a delay's response. It hears the loop's end first, so that those tails open the loop.
fn add_tails(track: &mut [i16], mut respond: impl FnMut(f32) -> f32) {
    let longest_tail = samples_in(ECHO_SECONDS.max(HALL_SECONDS));
    for &sample in track.iter().skip(track.len().saturating_sub(longest_tail)) {
        respond(f32::from(sample));
    }
    for sample in track {
        *sample = sample.saturating_add(respond(f32::from(*sample)) as i16);
    }
}

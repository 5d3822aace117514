//! The citadel: a processional for horns, in A minor and 2/2.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 44,
    steps_per_beat: 8,
    accents: &[1.0, 0.6, 0.7, 0.7, 0.88, 0.6, 0.8, 0.8, 0.95, 0.6, 0.7, 0.7, 0.88, 0.6, 0.7, 0.75],
    keynote: A2,
    echo_steps: None,
    hall_seconds: 2.6,
    sections: &[
        Section { bars: &PROCESSION, parts: &[TUNE, TREAD, BASS_LINE, KETTLES] },
        Section { bars: &GATES, parts: &[TUNE, TREAD, CHORDS, BASS_LINE, KETTLES, SIDE_DRUM] },
        Section { bars: &TRIO, parts: &[BOWED_TUNE, HARP_RUNS, HORN_LINE, BASS_LINE] },
        Section {
            bars: &GATES,
            parts: &[TUNE, CHIMES, TREAD, CHORDS, BASS_LINE, KETTLES, SIDE_DRUM],
        },
    ],
};

const TUNE: Part = melody(&HORN, 0.15);
const BOWED_TUNE: Part = melody(&VIOLINS, 0.14);
const CHIMES: Part = melody(&BELL, 0.055).octave_up();
const HORN_LINE: Part = figure(&HORN, 0.055, "3.......2.......");
const CHORDS: Part = figure(&VIOLINS, 0.02, "C...............");
const TREAD: Part = figure(&HARP, 0.028, "C...C...C...C...");
const HARP_RUNS: Part = figure(&HARP, 0.06, "1.2.3.4.3.2.3.4.");
const BASS_LINE: Part = figure(&PIZZICATO, 0.11, "B.......F.......").dry();
const KETTLES: Part = figure(&TIMPANI, 0.09, "B...........F...").dry();
const SIDE_DRUM: Part = figure(&SNARE, 0.028, "....x..xx...x.xx");

/// A dotted figure strides up twice, and back down twice.
#[rustfmt::skip]
const PROCESSION: Bars = [
    bar(A_MINOR, &[on(0, A3), on(4, C4), on(7, D4), on(8, E4), on(12, A4)]),
    bar(E_MINOR, &[on(0, G4), on(8, E4)]),
    bar(F_MAJOR, &[on(0, F4), on(4, A4), on(7, B4), on(8, C5), on(12, A4)]),
    bar(C_MAJOR, &[on(0, G4), on(8, E4), on(12, G4)]),
    bar(D_MINOR, &[on(0, A4), on(4, F4), on(7, E4), on(8, D4), on(12, F4)]),
    bar(A_MINOR, &[on(0, E4), on(4, C4), on(7, B3), on(8, A3), on(12, C4)]),
    bar(F_MAJOR, &[on(0, C4), on(4, F4), on(7, G4), on(8, A4), on(12, F4)]),
    bar(E_MINOR, &[on(0, E4), on(12, B3)]),
];

/// The same stride goes on to the summit, and closes broadly.
#[rustfmt::skip]
const GATES: Bars = [
    bar(A_MINOR, &[on(0, A3), on(4, C4), on(7, D4), on(8, E4), on(12, A4)]),
    bar(E_MINOR, &[on(0, G4), on(8, E4)]),
    bar(F_MAJOR, &[on(0, F4), on(4, A4), on(7, B4), on(8, C5), on(12, A4)]),
    bar(G_MAJOR, &[on(0, D5), on(8, B4), on(12, G4)]),
    bar(C_MAJOR, &[on(0, E5), on(4, D5), on(7, C5), on(8, G4), on(12, C5)]),
    bar(F_MAJOR, &[on(0, C5), on(4, B4), on(7, A4), on(8, F4), on(12, A4)]),
    bar(G_MAJOR, &[on(0, B4), on(4, G4), on(7, A4), on(8, B4), on(12, G4)]),
    bar(A_MINOR, &[on(0, A4)]),
];

/// A hymn in C major, while the drums rest.
#[rustfmt::skip]
const TRIO: Bars = [
    bar(C_MAJOR, &[on(0, E5), on(6, D5), on(8, C5), on(12, G4)]),
    bar(F_MAJOR, &[on(0, A4), on(8, C5), on(12, F5)]),
    bar(C_MAJOR, &[on(0, E5), on(6, D5), on(8, C5), on(12, E5)]),
    bar(G_MAJOR, &[on(0, D5), on(12, G4)]),
    bar(F_MAJOR, &[on(0, A4), on(4, C5), on(8, F5), on(12, A5)]),
    bar(C_MAJOR, &[on(0, G5), on(6, F5), on(8, E5), on(12, C5)]),
    bar(D_MINOR, &[on(0, F5), on(6, E5), on(8, D5), on(12, A4)]),
    bar(E_MINOR, &[on(0, B4), on(8, G4), on(12, E4)]),
];

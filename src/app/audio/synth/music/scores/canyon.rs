//! The canyon: a lute and a hand drum, in D dorian and 7/8, counted two, two, three.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 112,
    steps_per_beat: 2,
    accents: &[1.0, 0.65, 0.88, 0.65, 0.95, 0.68, 0.75],
    keynote: D3,
    echo_steps: Some(2),
    hall_seconds: 1.3,
    sections: &[
        Section { bars: &RIDDLE, parts: &[TUNE, BASS_LINE, DRONE, LOW_DRUM, TAPS] },
        Section { bars: &ANSWER, parts: &[TUNE, PICKING, BASS_LINE, DRONE, LOW_DRUM, TAPS, SAND] },
        Section { bars: &HORIZON, parts: &[REED_TUNE, STRUMS, BASS_LINE, LOW_DRUM, ROLLS, SAND] },
        Section { bars: &ECHOES, parts: &[FAR_TUNE, PICKING, BASS_LINE, DRONE, LOW_DRUM, ROLLS] },
        Section {
            bars: &ANSWER,
            parts: &[TUNE, REED_DOUBLE, STRUMS, BASS_LINE, LOW_DRUM, ROLLS, SAND],
        },
    ],
};

const TUNE: Part = melody(&LUTE, 0.2);
const FAR_TUNE: Part = melody(&LUTE, 0.19).echoing();
const REED_TUNE: Part = melody(&REED, 0.085);
const REED_DOUBLE: Part = melody(&REED, 0.025).octave_up();
const PICKING: Part = figure(&LUTE, 0.06, ".1.2.12");
const STRUMS: Part = figure(&LUTE, 0.036, "C.C.C..");
const DRONE: Part = figure(&CELLO, 0.024, "1......");
const BASS_LINE: Part = figure(&PIZZICATO, 0.1, "B...B..").dry();
const LOW_DRUM: Part = figure(&DRUM, 0.11, "x...x..").dry();
const TAPS: Part = figure(&RIM, 0.09, "..x...x");
const ROLLS: Part = figure(&RIM, 0.09, "..xx.xx");
const SAND: Part = figure(&SHAKER, 0.018, "xxxxxxx");

/// A leap of a fifth, answered by B, the bright sixth of the mode.
#[rustfmt::skip]
const RIDDLE: Bars = [
    bar(D_MINOR,   &[on(0, D4), on(2, A4), on(4, A4), on(5, G4), on(6, A4)]),
    bar(G_MAJOR,   &[on(0, B4), on(2, G4), on(4, D4)]),
    bar(D_MINOR,   &[on(0, D4), on(2, A4), on(4, A4), on(5, C5), on(6, D5)]),
    bar(G_MAJOR,   &[on(0, B4), on(1, C5), on(2, B4), on(4, G4)]),
    bar(F_MAJOR,   &[on(0, A4), on(2, C5), on(4, F5), on(5, E5), on(6, D5)]),
    bar(C_MAJOR,   &[on(0, E5), on(2, C5), on(4, G4), on(5, A4), on(6, B4)]),
    bar(A_MINOR_7, &[on(0, C5), on(1, B4), on(2, A4), on(4, G4), on(6, E4)]),
    bar(A_MINOR_7, &[on(0, A4), on(4, G4), on(5, F4), on(6, E4)]),
];

/// Climbs where the riddle fell back, and closes.
#[rustfmt::skip]
const ANSWER: Bars = [
    bar(D_MINOR, &[on(0, D4), on(2, A4), on(4, A4), on(5, G4), on(6, A4)]),
    bar(G_MAJOR, &[on(0, B4), on(2, G4), on(4, D4)]),
    bar(D_MINOR, &[on(0, D4), on(2, A4), on(4, A4), on(5, C5), on(6, D5)]),
    bar(G_MAJOR, &[on(0, B4), on(2, D5), on(4, G5)]),
    bar(F_MAJOR, &[on(0, F5), on(1, E5), on(2, D5), on(4, C5), on(6, A4)]),
    bar(G_MAJOR, &[on(0, B4), on(1, A4), on(2, G4), on(4, B4), on(6, D5)]),
    bar(C_MAJOR, &[on(0, E5), on(1, D5), on(2, C5), on(4, G4), on(6, C5)]),
    bar(D_MINOR, &[on(0, D5), on(4, A4)]),
];

/// Long notes for the reed, across the dance.
#[rustfmt::skip]
const HORIZON: Bars = [
    bar(F_MAJOR,   &[on(0, C5), on(4, F5)]),
    bar(C_MAJOR,   &[on(0, E5), on(4, D5), on(6, C5)]),
    bar(G_MAJOR,   &[on(0, D5), on(4, B4)]),
    bar(D_MINOR,   &[on(0, A4)]),
    bar(F_MAJOR,   &[on(0, C5), on(4, F5), on(6, G5)]),
    bar(A_MINOR_7, &[on(0, A5), on(4, G5), on(6, E5)]),
    bar(G_MAJOR,   &[on(0, G5), on(2, D5), on(4, B4)]),
    bar(A_MINOR_7, &[on(0, A4), on(4, C5)]),
];

/// Short calls, with room for the walls to answer.
#[rustfmt::skip]
const ECHOES: Bars = [
    bar(D_MINOR,   &[on(0, D5), on(2, A5)]),
    bar(D_MINOR,   &[on(4, F5), on(5, E5), on(6, D5)]),
    bar(G_MAJOR,   &[on(0, B4), on(2, G5)]),
    bar(G_MAJOR,   &[on(4, D5), on(5, C5), on(6, B4)]),
    bar(D_MINOR,   &[on(0, A4), on(2, F5)]),
    bar(D_MINOR,   &[on(4, D5), on(5, C5), on(6, A4)]),
    bar(C_MAJOR,   &[on(0, G4), on(2, E5)]),
    bar(A_MINOR_7, &[on(0, C5), on(2, A4), on(4, G4), on(5, F4), on(6, E4)]),
];

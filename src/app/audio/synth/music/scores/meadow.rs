//! The meadow: a lilting flute in G mixolydian and 6/8.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 66,
    steps_per_beat: 3,
    accents: &[1.0, 0.72, 0.8, 0.92, 0.72, 0.8],
    keynote: G2,
    echo_steps: None,
    hall_seconds: 1.7,
    sections: &[
        Section { bars: &CALL, parts: &[TUNE, LILT, BASS_LINE] },
        Section { bars: &ANSWER, parts: &[TUNE, RIPPLE, BREEZE, BASS_LINE] },
        Section { bars: &SKYLARK, parts: &[TUNE, RIPPLE, BREEZE, BASS_LINE, RUSTLE] },
        Section { bars: &CALL, parts: &[BELL_TUNE, LILT, REED_LINE, BASS_LINE] },
        Section { bars: &ANSWER, parts: &[TUNE, REED_TUNE, RIPPLE, BREEZE, BASS_LINE, RUSTLE] },
    ],
};

const TUNE: Part = melody(&FLUTE, 0.1);
const BELL_TUNE: Part = melody(&BELL, 0.11);
const REED_TUNE: Part = melody(&REED, 0.035).octave_down();
const REED_LINE: Part = figure(&REED, 0.04, "4..3..");
const LILT: Part = figure(&HARP, 0.07, "1.23.2");
const RIPPLE: Part = figure(&HARP, 0.062, "123432");
const BREEZE: Part = figure(&VIOLINS, 0.016, "C.....");
const BASS_LINE: Part = figure(&PIZZICATO, 0.11, "B..F..").dry();
const RUSTLE: Part = figure(&SHAKER, 0.016, "x.xx.x");

/// A skip up and a run down, then the same a step lower. It ends on a question.
#[rustfmt::skip]
const CALL: Bars = [
    bar(G_MAJOR,     &[on(0, B4), on(2, D5), on(3, G5), on(5, A5)]),
    bar(G_MAJOR,     &[on(0, B5), on(1, A5), on(2, G5), on(3, D5)]),
    bar(F_MAJOR,     &[on(0, A4), on(2, C5), on(3, F5), on(5, G5)]),
    bar(D_MINOR_7,   &[on(0, A5), on(1, G5), on(2, F5), on(3, C5)]),
    bar(C_MAJOR,     &[on(0, E5), on(2, G5), on(3, C6), on(5, B5)]),
    bar(A_MINOR_7,   &[on(0, A5), on(1, G5), on(2, E5), on(3, C5), on(5, E5)]),
    bar(F_MAJOR,     &[on(0, F5), on(2, E5), on(3, C5), on(5, A4)]),
    bar(D_SUSPENDED, &[on(0, D5), on(5, C5)]),
];

/// Reaches higher, and comes home by way of the mode's flat seventh.
#[rustfmt::skip]
const ANSWER: Bars = [
    bar(G_MAJOR,   &[on(0, B4), on(2, D5), on(3, G5), on(5, A5)]),
    bar(G_MAJOR,   &[on(0, B5), on(1, A5), on(2, G5), on(3, D5)]),
    bar(F_MAJOR,   &[on(0, A4), on(2, C5), on(3, F5), on(5, A5)]),
    bar(A_MINOR_7, &[on(0, C6), on(1, B5), on(2, A5), on(3, E5)]),
    bar(C_MAJOR,   &[on(0, G5), on(2, E5), on(3, C6), on(5, A5)]),
    bar(G_MAJOR,   &[on(0, B5), on(2, G5), on(3, D5), on(5, G5)]),
    bar(F_MAJOR,   &[on(0, A5), on(1, G5), on(2, F5), on(3, C5), on(5, F5)]),
    bar(G_MAJOR,   &[on(0, G5)]),
];

/// Hovers on long notes, sinks by steps, and dives back to the call.
#[rustfmt::skip]
const SKYLARK: Bars = [
    bar(C_MAJOR,   &[on(0, C6), on(3, B5), on(4, C6), on(5, D6)]),
    bar(G_MAJOR,   &[on(0, B5), on(3, G5)]),
    bar(A_MINOR_7, &[on(0, A5), on(3, G5), on(4, A5), on(5, B5)]),
    bar(E_MINOR_7, &[on(0, G5), on(3, E5)]),
    bar(F_MAJOR,   &[on(0, F5), on(3, E5), on(4, F5), on(5, G5)]),
    bar(C_MAJOR,   &[on(0, E5), on(2, G5), on(3, C6)]),
    bar(D_MINOR_7, &[on(0, D6), on(2, C6), on(3, A5), on(5, F5)]),
    bar(F_MAJOR,   &[on(0, A5), on(1, G5), on(2, F5), on(3, E5), on(4, D5), on(5, C5)]),
];

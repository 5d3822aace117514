//! The grove: a bassoon and a marimba on tiptoe, in 9/8, on the five notes A, B, C, E and F.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 82,
    steps_per_beat: 3,
    accents: &[1.0, 0.6, 0.72, 0.88, 0.6, 0.72, 0.92, 0.6, 0.7],
    keynote: A2,
    echo_steps: Some(3),
    hall_seconds: 2.2,
    sections: &[
        Section { bars: &CREEPER, parts: &[LOW_TUNE, TIPTOE, BASS_LINE, BLOCKS] },
        Section { bars: &CANOPY, parts: &[TUNE, STALK, MIST, BASS_LINE, BLOCKS, LOG] },
        Section { bars: &CLEARING, parts: &[FLUTE_TUNE, VINES, MIST, BASS_LINE, LEAVES] },
        Section { bars: &SHRINE, parts: &[FAR_TUNE, TEMPLE_GONG, MIST, BLOCKS, LOG] },
        Section {
            bars: &CANOPY,
            parts: &[FLUTE_TUNE, LOW_DOUBLE, VINES, BASS_LINE, BLOCKS, LOG, LEAVES],
        },
    ],
};

const TUNE: Part = melody(&MARIMBA, 0.22);
const FAR_TUNE: Part = melody(&MARIMBA, 0.22).echoing();
const LOW_TUNE: Part = melody(&BASSOON, 0.18).octave_down();
const LOW_DOUBLE: Part = melody(&BASSOON, 0.07).octave_down();
const FLUTE_TUNE: Part = melody(&FLUTE, 0.09);
const TIPTOE: Part = figure(&MARIMBA, 0.06, ".2..3..43").octave_up();
const VINES: Part = figure(&MARIMBA, 0.07, "1.23.24.3");
const STALK: Part = figure(&BASSOON, 0.06, "1..2..3..");
const MIST: Part = figure(&CHOIR, 0.018, "C........");
const TEMPLE_GONG: Part = figure(&GONG, 0.08, "B........").octave_up();
const BASS_LINE: Part = figure(&PIZZICATO, 0.1, "B.....F..").dry();
const LOG: Part = figure(&DRUM, 0.06, "x....x...").dry();
const BLOCKS: Part = figure(&RIM, 0.05, "...x...xx").octave_up();
const LEAVES: Part = figure(&SHAKER, 0.014, "..x..x.xx");

/// Steals up by half steps, and shrinks back from each.
#[rustfmt::skip]
const CREEPER: Bars = [
    bar(A_MINOR,     &[on(0, E4), on(2, A4), on(3, B4), on(5, C5), on(6, B4)]),
    bar(A_MINOR,     &[on(0, A4), on(3, E4), on(5, F4), on(6, E4)]),
    bar(F_MAJOR_7,   &[on(0, F4), on(2, A4), on(3, B4), on(5, C5), on(6, E5)]),
    bar(E_SUSPENDED, &[on(0, F5), on(2, E5), on(3, B4)]),
    bar(D_MINOR,     &[on(0, F4), on(2, A4), on(3, F5), on(5, E5), on(6, F5)]),
    bar(A_MINOR,     &[on(0, E5), on(3, C5), on(5, B4), on(6, C5)]),
    bar(F_MAJOR_7,   &[on(0, A4), on(3, F4), on(5, A4), on(6, C5)]),
    bar(E_SUSPENDED, &[on(0, B4), on(5, F4), on(6, E4)]),
];

/// The same shoot climbs on, flowers an octave higher, and droops home.
#[rustfmt::skip]
const CANOPY: Bars = [
    bar(A_MINOR,     &[on(0, E4), on(2, A4), on(3, B4), on(5, C5), on(6, B4)]),
    bar(A_MINOR,     &[on(0, A4), on(3, E4), on(5, F4), on(6, E4)]),
    bar(F_MAJOR_7,   &[on(0, F4), on(2, A4), on(3, B4), on(5, C5), on(6, E5)]),
    bar(D_MINOR,     &[on(0, F5), on(2, E5), on(3, F5), on(6, A5)]),
    bar(A_MINOR,     &[on(0, E5), on(2, A5), on(3, B5), on(5, C6), on(6, B5)]),
    bar(F_MAJOR_7,   &[on(0, A5), on(3, E5), on(5, F5), on(6, E5)]),
    bar(E_SUSPENDED, &[on(0, B4), on(2, C5), on(3, E5), on(5, C5), on(6, B4)]),
    bar(A_MINOR,     &[on(0, A4)]),
];

/// Light falls through the leaves: long notes, and the only D and G in the melody.
#[rustfmt::skip]
const CLEARING: Bars = [
    bar(F_MAJOR_7,   &[on(0, C5), on(3, E5), on(6, A5)]),
    bar(C_MAJOR,     &[on(0, G5), on(6, E5)]),
    bar(D_MINOR_7,   &[on(0, F5), on(2, E5), on(3, D5), on(6, A4)]),
    bar(A_MINOR_7,   &[on(0, C5), on(5, D5), on(6, E5)]),
    bar(F_MAJOR_7,   &[on(0, C5), on(3, E5), on(6, A5), on(8, B5)]),
    bar(C_MAJOR,     &[on(0, C6), on(5, B5), on(6, G5)]),
    bar(D_MINOR,     &[on(0, A5), on(3, F5), on(5, E5), on(6, D5)]),
    bar(E_SUSPENDED, &[on(0, E5), on(6, B4)]),
];

/// Scraps of the tune, turned downwards, come back off the temple's walls.
#[rustfmt::skip]
const SHRINE: Bars = [
    bar(A_MINOR,     &[on(0, A5), on(2, F5), on(3, E5)]),
    bar(A_MINOR,     &[on(3, C5), on(5, B4), on(6, C5)]),
    bar(F_MAJOR_7,   &[on(0, E5), on(2, C5), on(3, A4)]),
    bar(F_MAJOR_7,   &[on(3, C5), on(5, E5), on(6, A5)]),
    bar(D_MINOR,     &[on(0, F5), on(2, E5), on(3, A4)]),
    bar(D_MINOR,     &[on(3, F5), on(5, E5), on(6, F5)]),
    bar(E_SUSPENDED, &[on(0, E5), on(2, C5), on(3, B4)]),
    bar(E_SUSPENDED, &[on(0, B4), on(3, A4), on(6, F4)]),
];

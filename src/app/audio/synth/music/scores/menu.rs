//! The menus: a calm celesta in C major and 4/4. It ends on the dominant, which leads back round.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 72,
    steps_per_beat: 2,
    accents: &[1.0, 0.65, 0.8, 0.75, 0.9, 0.65, 0.8, 0.65],
    keynote: C3,
    echo_steps: Some(3),
    hall_seconds: 2.4,
    sections: &[
        Section { bars: &THEME, parts: &[TUNE, WALKING_HARP, CHORDS, BASS_LINE] },
        Section { bars: &ANSWER, parts: &[TUNE, RISING_HARP, CHORDS, BASS_LINE] },
        Section { bars: &BRIDGE, parts: &[TUNE, FLOWING_HARP, CHORDS, BASS_LINE] },
        Section { bars: &INTERLUDE, parts: &[TUNE, SPARSE_HARP, CHORDS, BASS_LINE] },
    ],
};

const TUNE: Part = melody(&BELL, 0.13).echoing();
const WALKING_HARP: Part = figure(&HARP, 0.06, "1.2.3.2.");
const RISING_HARP: Part = figure(&HARP, 0.06, "123.432.");
const FLOWING_HARP: Part = figure(&HARP, 0.06, "13241342");
const SPARSE_HARP: Part = figure(&HARP, 0.06, "1..3..4.");
const CHORDS: Part = figure(&PAD, 0.028, "C.......");
const BASS_LINE: Part = figure(&BASS, 0.07, "B.......").dry();

/// States the tune and leaves it open.
#[rustfmt::skip]
const THEME: Bars = [
    bar(C_MAJOR,     &[on(0, E5), on(3, G5), on(4, A5), on(6, G5)]),
    bar(A_MINOR_7,   &[on(0, E5), on(4, D5), on(6, C5)]),
    bar(F_MAJOR_7,   &[on(0, A4), on(3, C5), on(4, E5), on(6, G5)]),
    bar(G_SUSPENDED, &[on(0, D5)]),
    bar(C_MAJOR,     &[on(0, E5), on(3, G5), on(4, A5), on(6, C6)]),
    bar(E_MINOR_7,   &[on(0, B5), on(4, G5), on(6, E5)]),
    bar(F_MAJOR_7,   &[on(0, A5), on(3, G5), on(4, E5), on(6, C5)]),
    bar(G_MAJOR,     &[on(0, D5), on(6, C5), on(7, D5)]),
];

/// Ornaments the tune and brings it home.
#[rustfmt::skip]
const ANSWER: Bars = [
    bar(C_MAJOR,     &[on(0, E5), on(3, G5), on(4, A5), on(5, C6), on(6, G5)]),
    bar(A_MINOR_7,   &[on(0, E5), on(3, G5), on(4, E5), on(5, D5), on(6, C5)]),
    bar(F_MAJOR_7,   &[on(0, A4), on(3, C5), on(4, E5), on(6, A5)]),
    bar(E_MINOR_7,   &[on(0, G5), on(6, E5), on(7, G5)]),
    bar(D_MINOR_7,   &[on(0, A5), on(3, F5), on(4, D5), on(6, C5)]),
    bar(G_MAJOR,     &[on(0, B4), on(3, D5), on(4, E5), on(6, D5)]),
    bar(C_MAJOR,     &[on(0, C5)]),
    bar(C_MAJOR,     &[on(5, C5), on(6, E5), on(7, G5)]),
];

/// Climbs to the high point over a flowing harp.
#[rustfmt::skip]
const BRIDGE: Bars = [
    bar(F_MAJOR_7,   &[on(0, A5), on(4, G5), on(5, A5), on(6, C6)]),
    bar(G_MAJOR,     &[on(0, D6), on(3, B5), on(6, G5)]),
    bar(E_MINOR_7,   &[on(0, B5), on(4, A5), on(5, B5), on(6, D6)]),
    bar(A_MINOR_7,   &[on(0, E6), on(3, C6), on(6, A5)]),
    bar(D_MINOR_7,   &[on(0, D6), on(3, C6), on(4, A5), on(6, F5)]),
    bar(E_MINOR_7,   &[on(0, G5), on(3, B5), on(4, G5), on(6, E5)]),
    bar(F_MAJOR_7,   &[on(0, A5), on(3, G5), on(4, E5), on(6, C5)]),
    bar(G_MAJOR,     &[on(0, D5), on(4, B4)]),
];

/// Rests the ear, with only fragments of the tune.
#[rustfmt::skip]
const INTERLUDE: Bars = [
    bar(A_MINOR_7,   &[on(0, C5)]),
    bar(F_MAJOR_7,   &[on(4, E5), on(6, A5)]),
    bar(C_MAJOR,     &[on(0, G5)]),
    bar(E_MINOR_7,   &[]),
    bar(F_MAJOR_7,   &[on(0, A4), on(3, C5), on(4, E5)]),
    bar(D_MINOR_7,   &[on(4, F5), on(6, E5)]),
    bar(G_SUSPENDED, &[on(0, D5)]),
    bar(G_MAJOR,     &[on(4, G4), on(6, D5)]),
];

//! The glacier: a slow waltz on glass, in F lydian and 3/4.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 58,
    steps_per_beat: 2,
    accents: &[1.0, 0.6, 0.8, 0.75, 0.85, 0.6],
    keynote: F2,
    echo_steps: Some(4),
    hall_seconds: 3.8,
    sections: &[
        Section { bars: &THEME, parts: &[TUNE, ICICLES, CHORDS, BASS_LINE] },
        Section { bars: &AURORA, parts: &[BOWED_TUNE, SNOW, CHORDS, BASS_LINE] },
        Section { bars: &RETURN, parts: &[TUNE, LOW_TUNE, SNOW, CHORDS, BASS_LINE] },
    ],
};

const TUNE: Part = melody(&CRYSTAL, 0.14);
const BOWED_TUNE: Part = melody(&BOWED_GLASS, 0.088);
const LOW_TUNE: Part = melody(&BOWED_GLASS, 0.04).octave_down();
const ICICLES: Part = figure(&GLASS, 0.03, "..2.3.").two_octaves_up().echoing();
const SNOW: Part = figure(&GLASS, 0.04, ".12342").octave_up().echoing();
const CHORDS: Part = figure(&BOWED_GLASS, 0.022, "C.....");
const BASS_LINE: Part = figure(&BASS, 0.06, "B.....").dry();

/// Rises to rest on B, the raised fourth that gives the mode its light.
#[rustfmt::skip]
const THEME: Bars = [
    bar(F_MAJOR_7, &[on(0, A5), on(3, E5), on(4, A5)]),
    bar(G_OVER_F,  &[on(0, B5)]),
    bar(F_MAJOR_7, &[on(0, C6), on(2, B5), on(3, A5), on(4, E5)]),
    bar(G_OVER_F,  &[on(0, G5), on(4, D5)]),
    bar(A_MINOR_7, &[on(0, E5), on(3, C5), on(4, E5)]),
    bar(E_MINOR_7, &[on(0, G5), on(4, B5)]),
    bar(G_OVER_F,  &[on(0, D6), on(3, B5), on(4, G5)]),
    bar(F_MAJOR_7, &[on(0, A5)]),
];

/// Two wide arches, the second higher than the first.
#[rustfmt::skip]
const AURORA: Bars = [
    bar(D_MINOR_7, &[on(0, D5), on(2, F5), on(4, A5)]),
    bar(A_MINOR_7, &[on(0, C6), on(4, A5)]),
    bar(G_OVER_F,  &[on(0, B5), on(2, G5), on(4, D5)]),
    bar(F_MAJOR_7, &[on(0, E5), on(4, C5)]),
    bar(D_MINOR_7, &[on(0, F5), on(2, A5), on(4, D6)]),
    bar(C_MAJOR,   &[on(0, E6), on(3, D6), on(4, C6)]),
    bar(E_MINOR_7, &[on(0, B5), on(4, G5)]),
    bar(G_OVER_F,  &[on(0, B5), on(3, A5), on(4, G5)]),
];

/// The theme again, with its last phrase turned downwards.
#[rustfmt::skip]
const RETURN: Bars = [
    bar(F_MAJOR_7, &[on(0, A5), on(3, E5), on(4, A5)]),
    bar(G_OVER_F,  &[on(0, B5), on(4, D6)]),
    bar(F_MAJOR_7, &[on(0, E6), on(2, C6), on(3, A5), on(4, E5)]),
    bar(G_OVER_F,  &[on(0, G5), on(4, B5)]),
    bar(A_MINOR_7, &[on(0, C6), on(3, A5), on(4, E5)]),
    bar(E_MINOR_7, &[on(0, G5), on(4, E5)]),
    bar(G_OVER_F,  &[on(0, D5), on(3, B4), on(4, D5)]),
    bar(G_OVER_F,  &[on(0, G5)]),
];

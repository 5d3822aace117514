//! The depths: a cello among swelling voices, in E phrygian and 5/4, counted three, two.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 56,
    steps_per_beat: 2,
    accents: &[1.0, 0.6, 0.7, 0.6, 0.8, 0.6, 0.92, 0.6, 0.75, 0.6],
    keynote: E2,
    echo_steps: Some(3),
    hall_seconds: 4.2,
    sections: &[
        Section { bars: &DESCENT, parts: &[LOW_TUNE, HIGH_VOICES, BASS_LINE, HEARTBEAT, DRIPS] },
        Section { bars: &VAULT, parts: &[TUNE, VOICES, LOW_HARP, BASS_LINE, HEARTBEAT] },
    ],
};

const TUNE: Part = melody(&CELLO, 0.11);
const LOW_TUNE: Part = melody(&CELLO, 0.125).octave_down();
const HIGH_VOICES: Part = figure(&CHOIR, 0.024, "C.........").octave_up();
const VOICES: Part = figure(&CHOIR, 0.034, "C.........");
const LOW_HARP: Part = figure(&HARP, 0.05, "..12.3.4.2");
const DRIPS: Part = figure(&SPARKLE, 0.035, "...3....2.").two_octaves_up().echoing();
const BASS_LINE: Part = figure(&DOUBLE_BASS, 0.06, "B.........").dry();
const HEARTBEAT: Part = figure(&TIMPANI, 0.08, "BB........").dry();

/// Climbs the chord, and sinks home by the half step that darkens the mode.
#[rustfmt::skip]
const DESCENT: Bars = [
    bar(E_MINOR, &[on(0, E4), on(4, G4), on(6, B4)]),
    bar(F_MAJOR, &[on(0, C5), on(4, B4), on(6, A4)]),
    bar(E_MINOR, &[on(0, B4), on(6, G4)]),
    bar(D_MINOR, &[on(0, A4), on(4, F4), on(6, D4)]),
    bar(E_MINOR, &[on(0, E4), on(4, G4), on(6, B4)]),
    bar(A_MINOR, &[on(0, C5), on(4, D5), on(6, E5)]),
    bar(F_MAJOR, &[on(0, C5), on(4, A4), on(6, F4)]),
    bar(E_MINOR, &[on(0, E4)]),
];

/// A lament over a falling bass, with one cry at its height.
#[rustfmt::skip]
const VAULT: Bars = [
    bar(A_MINOR, &[on(0, E5), on(4, D5), on(6, C5)]),
    bar(G_MAJOR, &[on(0, D5), on(6, B4)]),
    bar(F_MAJOR, &[on(0, C5), on(4, B4), on(6, A4)]),
    bar(E_MINOR, &[on(0, B4), on(6, G4)]),
    bar(D_MINOR, &[on(0, A4), on(4, D5), on(6, F5)]),
    bar(A_MINOR, &[on(0, E5), on(6, C5), on(8, A4)]),
    bar(F_MAJOR, &[on(0, A4), on(4, G4), on(6, F4)]),
    bar(D_MINOR, &[on(0, F4), on(6, D4)]),
];

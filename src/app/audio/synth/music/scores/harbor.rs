//! The harbor: a festival band in 2/4, on the five notes G, A, C, D and E.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 108,
    steps_per_beat: 4,
    accents: &[1.0, 0.65, 0.8, 0.88, 0.9, 0.7, 0.88, 0.68],
    keynote: D3,
    echo_steps: Some(3),
    hall_seconds: 1.5,
    sections: &[
        Section { bars: &LANTERNS, parts: &[TUNE, OFFBEATS, BASS_LINE, BIG_DRUM, CLAPPERS] },
        Section { bars: &PARADE, parts: &[FLUTE_TUNE, OFFBEATS, BASS_LINE, BIG_DRUM, CLAPPERS] },
        Section { bars: &BOATS, parts: &[BOWED_TUNE, WATER, BASS_LINE, SPRAY] },
        Section { bars: &TIDE, parts: &[BOWED_TUNE, GLINTS, WATER, BASS_LINE, CLAPPERS, SPRAY] },
        Section { bars: &LANTERNS, parts: &[WOODEN_TUNE, STRUMS, BASS_LINE, CLAPPERS, SPRAY] },
        Section { bars: &ROCKETS, parts: &[FAR_TUNE, CROWD, BASS_LINE, BIG_DRUM, CRACKERS] },
        Section {
            bars: &LANTERNS,
            parts: &[FLUTE_TUNE, LOW_DOUBLE, OFFBEATS, BASS_LINE, BIG_DRUM, CLAPPERS, SPRAY],
        },
        Section {
            bars: &PARADE,
            parts: &[FLUTE_TUNE, BRASS_DOUBLE, GLINTS, STRUMS, BASS_LINE, BIG_DRUM, CRACKERS],
        },
    ],
};

const TUNE: Part = melody(&LUTE, 0.19);
const FLUTE_TUNE: Part = melody(&FLUTE, 0.11);
const BOWED_TUNE: Part = melody(&VIOLINS, 0.13);
const WOODEN_TUNE: Part = melody(&MARIMBA, 0.16);
const FAR_TUNE: Part = melody(&GLASS, 0.16).echoing();
const LOW_DOUBLE: Part = melody(&LUTE, 0.09).octave_down();
const BRASS_DOUBLE: Part = melody(&TRUMPET, 0.08).octave_down();
const GLINTS: Part = melody(&GLASS, 0.04).octave_up();
const OFFBEATS: Part = figure(&MARIMBA, 0.036, "..C...C.");
const STRUMS: Part = figure(&LUTE, 0.034, "C..C..C.");
const WATER: Part = figure(&HARP, 0.05, "12343432");
const CROWD: Part = figure(&HORN, 0.026, "C.......");
const BASS_LINE: Part = figure(&PIZZICATO, 0.1, "B...F...").dry();
const BIG_DRUM: Part = figure(&DRUM, 0.1, "x..x..x.").dry();
const CLAPPERS: Part = figure(&RIM, 0.06, "..x..xx.").octave_up();
const CRACKERS: Part = figure(&SNARE, 0.032, "..x.xxxx");
const SPRAY: Part = figure(&SHAKER, 0.016, "x.xxx.xx");

/// A skip that lands ahead of the beat, twice, and a tumble down to the quay.
#[rustfmt::skip]
const LANTERNS: Bars = [
    bar(G_OPEN,      &[on(0, D5), on(2, G5), on(3, G5), on(5, A5), on(6, G5)]),
    bar(C_MAJOR,     &[on(0, E5), on(1, D5), on(2, C5), on(4, E5), on(6, G5)]),
    bar(G_OPEN,      &[on(0, D5), on(2, G5), on(3, G5), on(5, A5), on(6, C6)]),
    bar(D_SUSPENDED, &[on(0, A5), on(6, G5), on(7, A5)]),
    bar(C_MAJOR,     &[on(0, C6), on(3, A5), on(4, G5), on(6, E5)]),
    bar(A_MINOR_7,   &[on(0, A5), on(3, E5), on(4, D5), on(6, C5)]),
    bar(A_MINOR_7,   &[on(0, A4), on(1, C5), on(2, D5), on(3, E5), on(4, G5), on(6, E5)]),
    bar(D_SUSPENDED, &[on(0, D5), on(6, A4), on(7, C5)]),
];

/// The second skip carries on to the top, and the tune stamps home.
#[rustfmt::skip]
const PARADE: Bars = [
    bar(G_OPEN,      &[on(0, D5), on(2, G5), on(3, G5), on(5, A5), on(6, G5)]),
    bar(C_MAJOR,     &[on(0, E5), on(1, D5), on(2, C5), on(4, E5), on(6, G5)]),
    bar(G_OPEN,      &[on(0, D5), on(2, G5), on(3, G5), on(5, A5), on(6, C6)]),
    bar(D_SUSPENDED, &[on(0, D6), on(6, C6), on(7, D6)]),
    bar(C_MAJOR,     &[on(0, E6), on(3, D6), on(4, C6), on(6, G5)]),
    bar(A_MINOR_7,   &[on(0, C6), on(3, A5), on(4, G5), on(6, E5)]),
    bar(D_SUSPENDED, &[on(0, D5), on(1, E5), on(2, G5), on(3, A5), on(4, D6), on(6, A5)]),
    bar(G_OPEN,      &[on(0, G5), on(2, D5), on(4, G5)]),
];

/// A rowing song from out on the water, while the big drum rests.
#[rustfmt::skip]
const BOATS: Bars = [
    bar(A_MINOR_7,   &[on(0, E5), on(6, G5)]),
    bar(A_MINOR_7,   &[on(0, A5)]),
    bar(C_MAJOR,     &[on(0, G5), on(3, E5), on(6, D5)]),
    bar(C_MAJOR,     &[on(0, C5)]),
    bar(F_MAJOR_7,   &[on(0, A4), on(6, C5)]),
    bar(F_MAJOR_7,   &[on(0, E5), on(4, A5)]),
    bar(G_SUSPENDED, &[on(0, G5), on(3, E5), on(6, C5)]),
    bar(G_OPEN,      &[on(0, D5)]),
];

/// The song swells, and ebbs through an octave.
#[rustfmt::skip]
const TIDE: Bars = [
    bar(A_MINOR_7,   &[on(0, E5), on(6, G5)]),
    bar(A_MINOR_7,   &[on(0, A5), on(6, C6)]),
    bar(F_MAJOR,     &[on(0, D6), on(3, C6), on(6, A5)]),
    bar(C_MAJOR,     &[on(0, G5), on(6, E5)]),
    bar(F_MAJOR_7,   &[on(0, A5), on(3, G5), on(6, E5)]),
    bar(A_MINOR_7,   &[on(0, C5), on(3, D5), on(6, E5)]),
    bar(D_SUSPENDED, &[on(0, D5)]),
    bar(D_SUSPENDED, &[on(0, A4), on(4, C5)]),
];

/// Three rockets run up the scale and burst, each higher, and the sparks drift down.
#[rustfmt::skip]
const ROCKETS: Bars = [
    bar(G_OPEN,      &[on(0, G4), on(2, A4), on(4, C5), on(5, D5), on(6, E5), on(7, G5)]),
    bar(F_MAJOR,     &[on(0, A5), on(3, C5), on(6, A5)]),
    bar(A_MINOR_7,   &[on(0, A4), on(2, C5), on(4, D5), on(5, E5), on(6, G5), on(7, A5)]),
    bar(C_MAJOR,     &[on(0, C6), on(3, E5), on(6, C6)]),
    bar(F_MAJOR_7,   &[on(0, C5), on(2, E5), on(4, G5), on(5, A5), on(6, C6), on(7, D6)]),
    bar(A_MINOR_7,   &[on(0, E6), on(3, A5), on(6, E6)]),
    bar(D_SUSPENDED, &[on(0, D6), on(2, A5), on(3, C6), on(5, G5), on(6, A5)]),
    bar(D_SUSPENDED, &[on(0, G5), on(2, D5), on(3, E5), on(5, C5), on(6, A4), on(7, C5)]),
];

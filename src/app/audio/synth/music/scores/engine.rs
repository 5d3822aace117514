//! The engine: clockwork in 3/2 that winds one figure up from A minor to C major.

use super::vocabulary::*;

pub const SCORE: Score = Score {
    beats_per_minute: 90,
    steps_per_beat: 4,
    accents: &[1.0, 0.65, 0.8, 0.7, 0.9, 0.65, 0.82, 0.65, 0.92, 0.7, 0.85, 0.68],
    keynote: A2,
    echo_steps: Some(6),
    hall_seconds: 2.8,
    sections: &[
        Section { bars: &NIGHT, parts: &[BELL_TUNE, GREAT_WHEEL, BASS_LINE, TICK, TOCK] },
        Section {
            bars: &WINDING,
            parts: &[SPRING_TUNE, GREAT_WHEEL, SMALL_WHEEL, GLOW, PISTON, TICK, TOCK, STEAM],
        },
        Section {
            bars: &SUNRISE,
            parts: &[HORN_TUNE, CHIMES, SMALL_WHEEL, GLOW, PISTON, KETTLES, TICK, TOCK],
        },
        Section {
            bars: &NOON,
            parts: &[TUNE, BRASS_TUNE, CHIMES, RAYS, GLOW, PISTON, KETTLES, TICK, TOCK, STEAM],
        },
        Section { bars: &DUSK, parts: &[REED_TUNE, GREAT_WHEEL, GLOW, BASS_LINE, TICK, TOCK] },
    ],
};

const TUNE: Part = melody(&VIOLINS, 0.11);
const BELL_TUNE: Part = melody(&BELL, 0.125).octave_up().echoing();
const SPRING_TUNE: Part = melody(&LUTE, 0.17);
const HORN_TUNE: Part = melody(&HORN, 0.15).octave_down();
const BRASS_TUNE: Part = melody(&TRUMPET, 0.11).octave_down();
const REED_TUNE: Part = melody(&REED, 0.1);
const CHIMES: Part = melody(&BELL, 0.055);
// A wheel of four steps and one of three, which mesh once in a bar.
const GREAT_WHEEL: Part = figure(&MARIMBA, 0.075, "1.3.2.3.1.3.");
const SMALL_WHEEL: Part = figure(&SPARKLE, 0.04, "432432432432").octave_up();
const RAYS: Part = figure(&HARP, 0.05, "123412341234").octave_up();
const GLOW: Part = figure(&VIOLINS, 0.02, "C...........");
const BASS_LINE: Part = figure(&CELLO, 0.05, "B...........").dry();
const PISTON: Part = figure(&PIZZICATO, 0.1, "B...B...F...").dry();
const KETTLES: Part = figure(&TIMPANI, 0.09, "B.........F.").dry();
const TICK: Part = figure(&ESCAPEMENT, 0.11, "x...x...x...").two_octaves_up().dry();
const TOCK: Part = figure(&ESCAPEMENT, 0.11, "..x...x...x.").octave_up().dry();
const STEAM: Part = figure(&SHAKER, 0.018, "...x...x..xx");

/// The figure drops back like a pawl, and then gains a tooth. In the dark it slips down again.
#[rustfmt::skip]
const NIGHT: Bars = [
    bar(A_MINOR,     &[on(0, A4), on(4, E4), on(8, A4), on(10, B4)]),
    bar(A_MINOR,     &[on(0, C5)]),
    bar(E_MINOR,     &[on(0, B4), on(4, E4), on(8, B4), on(10, C5)]),
    bar(D_MINOR,     &[on(0, D5)]),
    bar(F_MAJOR_7,   &[on(0, C5), on(4, A4), on(8, C5), on(10, D5)]),
    bar(A_MINOR,     &[on(0, E5), on(8, C5)]),
    bar(D_MINOR,     &[on(0, D5), on(4, A4), on(8, F4)]),
    bar(E_SUSPENDED, &[on(0, E4), on(8, B4)]),
];

/// The figure at twice the speed, a step higher in every bar.
#[rustfmt::skip]
const WINDING: Bars = [
    bar(A_MINOR,     &[on(0, A4), on(2, E4), on(4, A4), on(5, B4), on(6, C5), on(10, A4)]),
    bar(G_MAJOR,     &[on(0, B4), on(2, G4), on(4, B4), on(5, C5), on(6, D5), on(10, B4)]),
    bar(C_MAJOR,     &[on(0, C5), on(2, G4), on(4, C5), on(5, D5), on(6, E5), on(10, C5)]),
    bar(D_MINOR,     &[on(0, D5), on(2, A4), on(4, D5), on(5, E5), on(6, F5), on(10, D5)]),
    bar(E_MINOR_7,   &[on(0, E5), on(2, B4), on(4, E5), on(5, F5), on(6, G5), on(10, E5)]),
    bar(F_MAJOR,     &[on(0, F5), on(2, C5), on(4, F5), on(5, G5), on(6, A5), on(10, F5)]),
    bar(G_SUSPENDED, &[on(0, G5), on(2, D5), on(4, G5), on(5, A5), on(6, C6), on(10, G5)]),
    bar(G_MAJOR,     &[on(0, B5), on(2, G5), on(4, D5), on(8, G4), on(10, A4), on(11, B4)]),
];

/// The figure in the major, and this time every tooth holds.
#[rustfmt::skip]
const SUNRISE: Bars = [
    bar(C_MAJOR,   &[on(0, C5), on(4, G4), on(8, C5), on(10, D5)]),
    bar(C_MAJOR,   &[on(0, E5), on(8, C5)]),
    bar(G_MAJOR,   &[on(0, D5), on(4, G4), on(8, D5), on(10, E5)]),
    bar(D_MINOR_7, &[on(0, F5), on(8, D5)]),
    bar(A_MINOR_7, &[on(0, E5), on(4, C5), on(8, E5), on(10, F5)]),
    bar(E_MINOR_7, &[on(0, G5), on(8, E5)]),
    bar(F_MAJOR,   &[on(0, A5), on(6, F5), on(8, C5), on(10, A5)]),
    bar(G_MAJOR,   &[on(0, G5), on(8, A5), on(10, B5)]),
];

/// The theme at its height, for the whole band, and a broad close.
#[rustfmt::skip]
const NOON: Bars = [
    bar(C_MAJOR,   &[on(0, C6), on(4, G5), on(8, C6), on(10, D6)]),
    bar(A_MINOR_7, &[on(0, E6), on(8, C6)]),
    bar(F_MAJOR,   &[on(0, A5), on(4, C6), on(8, B5), on(10, A5)]),
    bar(C_MAJOR,   &[on(0, G5), on(8, E5)]),
    bar(D_MINOR_7, &[on(0, F5), on(4, D5), on(8, F5), on(10, G5)]),
    bar(F_MAJOR,   &[on(0, A5), on(8, C6)]),
    bar(G_MAJOR,   &[on(0, D6), on(4, G5), on(8, A5), on(10, B5)]),
    bar(C_MAJOR,   &[on(0, C6)]),
];

/// The figure upside down, as the spring runs out.
#[rustfmt::skip]
const DUSK: Bars = [
    bar(F_MAJOR_7,   &[on(0, E5), on(4, A5), on(8, E5), on(10, D5)]),
    bar(F_MAJOR_7,   &[on(0, C5), on(8, E5)]),
    bar(G_MAJOR,     &[on(0, D5), on(4, G5), on(8, D5), on(10, C5)]),
    bar(E_MINOR,     &[on(0, B4)]),
    bar(F_MAJOR,     &[on(0, C5), on(4, F5), on(8, C5), on(10, B4)]),
    bar(D_MINOR,     &[on(0, A4), on(8, F4)]),
    bar(E_SUSPENDED, &[on(0, A4), on(8, B4)]),
    bar(E_MINOR,     &[on(0, G4), on(4, E4)]),
];

//! The music as written: four sections of eight bars in C major.

use super::pitch::*;

pub const EIGHTHS_PER_BAR: usize = 8;
pub const BARS_PER_SECTION: usize = 8;

/// The last section ends on the dominant, which leads back into the first.
pub const SECTIONS: [Section; 4] = [THEME, ANSWER, BRIDGE, INTERLUDE];

pub struct Section {
    /// Which of the chord's tones the harp plucks on each eighth, if any.
    pub plucks: [Option<usize>; EIGHTHS_PER_BAR],
    pub bars: [Bar; BARS_PER_SECTION],
}

pub struct Bar {
    pub chord: Chord,
    pub melody: &'static [MelodyNote],
}

pub struct Chord {
    pub root: Pitch,
    /// Voiced close together, so that each tone moves little from chord to chord.
    pub tones: [Pitch; 4],
}

pub struct MelodyNote {
    /// Counted from 0 within the bar.
    pub eighth: usize,
    pub pitch: Pitch,
}

const fn chord(root: Pitch, tones: [Pitch; 4]) -> Chord {
    Chord { root, tones }
}

const fn bar(chord: Chord, melody: &'static [MelodyNote]) -> Bar {
    Bar { chord, melody }
}

const fn on(eighth: usize, pitch: Pitch) -> MelodyNote {
    MelodyNote { eighth, pitch }
}

const C_MAJOR: Chord = chord(C3, [G3, C4, E4, G4]);
const D_MINOR_7: Chord = chord(D3, [A3, C4, F4, A4]);
const E_MINOR_7: Chord = chord(E3, [G3, B3, D4, G4]);
const F_MAJOR_7: Chord = chord(F2, [A3, C4, E4, A4]);
const G_MAJOR: Chord = chord(G2, [G3, B3, D4, G4]);
const G_SUSPENDED: Chord = chord(G2, [G3, C4, D4, G4]);
const A_MINOR_7: Chord = chord(A2, [A3, C4, E4, G4]);

/// States the tune and leaves it open.
#[rustfmt::skip]
const THEME: Section = Section {
    plucks: [Some(0), None, Some(1), None, Some(2), None, Some(1), None],
    bars: [
        bar(C_MAJOR,     &[on(0, E5), on(3, G5), on(4, A5), on(6, G5)]),
        bar(A_MINOR_7,   &[on(0, E5), on(4, D5), on(6, C5)]),
        bar(F_MAJOR_7,   &[on(0, A4), on(3, C5), on(4, E5), on(6, G5)]),
        bar(G_SUSPENDED, &[on(0, D5)]),
        bar(C_MAJOR,     &[on(0, E5), on(3, G5), on(4, A5), on(6, C6)]),
        bar(E_MINOR_7,   &[on(0, B5), on(4, G5), on(6, E5)]),
        bar(F_MAJOR_7,   &[on(0, A5), on(3, G5), on(4, E5), on(6, C5)]),
        bar(G_MAJOR,     &[on(0, D5), on(6, C5), on(7, D5)]),
    ],
};

/// Ornaments the tune and brings it home.
#[rustfmt::skip]
const ANSWER: Section = Section {
    plucks: [Some(0), Some(1), Some(2), None, Some(3), Some(2), Some(1), None],
    bars: [
        bar(C_MAJOR,     &[on(0, E5), on(3, G5), on(4, A5), on(5, C6), on(6, G5)]),
        bar(A_MINOR_7,   &[on(0, E5), on(3, G5), on(4, E5), on(5, D5), on(6, C5)]),
        bar(F_MAJOR_7,   &[on(0, A4), on(3, C5), on(4, E5), on(6, A5)]),
        bar(E_MINOR_7,   &[on(0, G5), on(6, E5), on(7, G5)]),
        bar(D_MINOR_7,   &[on(0, A5), on(3, F5), on(4, D5), on(6, C5)]),
        bar(G_MAJOR,     &[on(0, B4), on(3, D5), on(4, E5), on(6, D5)]),
        bar(C_MAJOR,     &[on(0, C5)]),
        bar(C_MAJOR,     &[on(5, C5), on(6, E5), on(7, G5)]),
    ],
};

/// Climbs to the high point over a flowing harp.
#[rustfmt::skip]
const BRIDGE: Section = Section {
    plucks: [Some(0), Some(2), Some(1), Some(3), Some(0), Some(2), Some(3), Some(1)],
    bars: [
        bar(F_MAJOR_7,   &[on(0, A5), on(4, G5), on(5, A5), on(6, C6)]),
        bar(G_MAJOR,     &[on(0, D6), on(3, B5), on(6, G5)]),
        bar(E_MINOR_7,   &[on(0, B5), on(4, A5), on(5, B5), on(6, D6)]),
        bar(A_MINOR_7,   &[on(0, E6), on(3, C6), on(6, A5)]),
        bar(D_MINOR_7,   &[on(0, D6), on(3, C6), on(4, A5), on(6, F5)]),
        bar(E_MINOR_7,   &[on(0, G5), on(3, B5), on(4, G5), on(6, E5)]),
        bar(F_MAJOR_7,   &[on(0, A5), on(3, G5), on(4, E5), on(6, C5)]),
        bar(G_MAJOR,     &[on(0, D5), on(4, B4)]),
    ],
};

/// Rests the ear, with only fragments of the tune.
#[rustfmt::skip]
const INTERLUDE: Section = Section {
    plucks: [Some(0), None, None, Some(2), None, None, Some(3), None],
    bars: [
        bar(A_MINOR_7,   &[on(0, C5)]),
        bar(F_MAJOR_7,   &[on(4, E5), on(6, A5)]),
        bar(C_MAJOR,     &[on(0, G5)]),
        bar(E_MINOR_7,   &[]),
        bar(F_MAJOR_7,   &[on(0, A4), on(3, C5), on(4, E5)]),
        bar(D_MINOR_7,   &[on(4, F5), on(6, E5)]),
        bar(G_SUSPENDED, &[on(0, D5)]),
        bar(G_MAJOR,     &[on(4, G4), on(6, D5)]),
    ],
};

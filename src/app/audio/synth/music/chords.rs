//! The chords that the tunes share.

use crate::app::audio::synth::pitch::*;

pub struct Chord {
    pub bass: Pitch,
    /// Voiced close together, so that each tone moves little from chord to chord.
    pub tones: [Pitch; 4],
}

const fn chord(bass: Pitch, tones: [Pitch; 4]) -> Chord {
    Chord { bass, tones }
}

pub const C_MAJOR: Chord = chord(C3, [G3, C4, E4, G4]);
pub const D_MINOR: Chord = chord(D3, [A3, D4, F4, A4]);
pub const D_MINOR_7: Chord = chord(D3, [A3, C4, F4, A4]);
pub const D_SUSPENDED: Chord = chord(D3, [A3, D4, G4, A4]);
pub const E_MINOR: Chord = chord(E2, [G3, B3, E4, G4]);
pub const E_MINOR_7: Chord = chord(E3, [G3, B3, D4, G4]);
pub const E_SUSPENDED: Chord = chord(E2, [A3, B3, E4, A4]);
pub const F_MAJOR: Chord = chord(F2, [A3, C4, F4, A4]);
pub const F_MAJOR_7: Chord = chord(F2, [A3, C4, E4, A4]);
pub const G_MAJOR: Chord = chord(G2, [G3, B3, D4, G4]);
pub const G_OPEN: Chord = chord(G2, [G3, D4, G4, A4]);
pub const G_OVER_F: Chord = chord(F2, [G3, B3, D4, G4]);
pub const G_SUSPENDED: Chord = chord(G2, [G3, C4, D4, G4]);
pub const A_MINOR: Chord = chord(A2, [A3, C4, E4, A4]);
pub const A_MINOR_7: Chord = chord(A2, [A3, C4, E4, G4]);

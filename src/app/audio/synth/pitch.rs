//! The white keys, the seven notes that the music and the effects share.

/// A MIDI note number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(u8);

const A4_HERTZ: f64 = 440.0;
const SEMITONES_PER_OCTAVE: u8 = 12;
const SEMITONES_PER_FIFTH: u8 = 7;

impl Pitch {
    pub fn hertz(self) -> f64 {
        let semitones = f64::from(self.0) - f64::from(A4.0);
        A4_HERTZ * (semitones / f64::from(SEMITONES_PER_OCTAVE)).exp2()
    }

    pub fn octave_up(self) -> Self {
        Self(self.0.saturating_add(SEMITONES_PER_OCTAVE))
    }

    pub fn octave_down(self) -> Self {
        Self(self.0.saturating_sub(SEMITONES_PER_OCTAVE))
    }

    pub fn fifth_up(self) -> Self {
        Self(self.0.saturating_add(SEMITONES_PER_FIFTH))
    }
}

pub const E2: Pitch = Pitch(40);
pub const F2: Pitch = Pitch(41);
pub const G2: Pitch = Pitch(43);
pub const A2: Pitch = Pitch(45);
pub const C3: Pitch = Pitch(48);
pub const D3: Pitch = Pitch(50);
pub const E3: Pitch = Pitch(52);
pub const F3: Pitch = Pitch(53);
pub const G3: Pitch = Pitch(55);
pub const A3: Pitch = Pitch(57);
pub const B3: Pitch = Pitch(59);
pub const C4: Pitch = Pitch(60);
pub const D4: Pitch = Pitch(62);
pub const E4: Pitch = Pitch(64);
pub const F4: Pitch = Pitch(65);
pub const G4: Pitch = Pitch(67);
pub const A4: Pitch = Pitch(69);
pub const B4: Pitch = Pitch(71);
pub const C5: Pitch = Pitch(72);
pub const D5: Pitch = Pitch(74);
pub const E5: Pitch = Pitch(76);
pub const F5: Pitch = Pitch(77);
pub const G5: Pitch = Pitch(79);
pub const A5: Pitch = Pitch(81);
pub const B5: Pitch = Pitch(83);
pub const C6: Pitch = Pitch(84);
pub const D6: Pitch = Pitch(86);
pub const E6: Pitch = Pitch(88);
pub const G6: Pitch = Pitch(91);
pub const A6: Pitch = Pitch(93);
pub const C7: Pitch = Pitch(96);
pub const D7: Pitch = Pitch(98);
pub const E7: Pitch = Pitch(100);

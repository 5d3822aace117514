//! Instruments that hold a note for as long as it is written: winds, bows and voices.

use super::held::{Held, Player};

// One player always leads, because equals would cancel each other as they beat.
const SOLO: &[Player] = &[Player { tuning: 1.0, level: 1.0 }];
const PAIR: &[Player] = &[Player { tuning: 1.0, level: 0.9 }, Player { tuning: 1.002, level: 0.3 }];
const SECTION: &[Player] = &[
    Player { tuning: 1.0, level: 0.8 },
    Player { tuning: 0.9965, level: 0.4 },
    Player { tuning: 1.0027, level: 0.35 },
];

/// A wooden flute: nearly pure, with air around it.
pub const FLUTE: Held = Held {
    attack: 0.05,
    release: 0.12,
    half_life: 2.2,
    overtones: &[0.3, 0.14, 0.04, 0.02],
    players: SOLO,
    vibrato: 0.005,
    breath: 0.12,
};

/// A soft reed, hollow because its odd harmonics are the strong ones.
pub const REED: Held = Held {
    attack: 0.07,
    release: 0.14,
    half_life: 2.5,
    overtones: &[0.2, 0.55, 0.16, 0.26, 0.07, 0.09, 0.03],
    players: SOLO,
    vibrato: 0.006,
    breath: 0.06,
};

/// A low reed, woody in its middle harmonics. Each note is tongued and let go.
pub const BASSOON: Held = Held {
    attack: 0.03,
    release: 0.1,
    half_life: 0.55,
    overtones: &[1.3, 1.1, 0.5, 0.35, 0.16, 0.07, 0.04],
    players: SOLO,
    vibrato: 0.003,
    breath: 0.05,
};

/// Two horns in unison, round and without vibrato.
pub const HORN: Held = Held {
    attack: 0.06,
    release: 0.14,
    half_life: 2.2,
    overtones: &[0.85, 0.55, 0.33, 0.18, 0.1, 0.05, 0.025],
    players: PAIR,
    vibrato: 0.0,
    breath: 0.03,
};

/// Bright and quick to speak, for fanfares.
pub const TRUMPET: Held = Held {
    attack: 0.018,
    release: 0.07,
    half_life: 0.7,
    overtones: &[0.95, 0.85, 0.62, 0.45, 0.3, 0.2, 0.12, 0.07, 0.04],
    players: PAIR,
    vibrato: 0.003,
    breath: 0.03,
};

/// A wet finger on the rim of a glass.
pub const BOWED_GLASS: Held = Held {
    attack: 0.25,
    release: 0.7,
    half_life: 3.0,
    overtones: &[0.16, 0.05, 0.06],
    players: PAIR,
    vibrato: 0.0,
    breath: 0.02,
};

/// One bow, with a wide vibrato.
pub const CELLO: Held = Held {
    attack: 0.28,
    release: 0.45,
    half_life: 5.0,
    overtones: &[0.6, 0.42, 0.22, 0.2, 0.11, 0.08, 0.05, 0.035, 0.02],
    players: SOLO,
    vibrato: 0.006,
    breath: 0.04,
};

/// A section of bows, for chords and broad tunes.
pub const VIOLINS: Held = Held {
    attack: 0.16,
    release: 0.4,
    half_life: 5.0,
    overtones: &[0.5, 0.36, 0.24, 0.18, 0.12, 0.09, 0.06, 0.04, 0.03],
    players: SECTION,
    vibrato: 0.002,
    breath: 0.03,
};

/// Dark voices that swell to the middle of a long note and ebb again.
pub const CHOIR: Held = Held {
    attack: 2.8,
    release: 2.2,
    half_life: 20.0,
    overtones: &[0.6, 0.34, 0.1, 0.05, 0.03],
    players: SECTION,
    vibrato: 0.001,
    breath: 0.08,
};

/// A slow bow that lets go quickly, because two low notes at once are mud.
pub const DOUBLE_BASS: Held = Held {
    attack: 1.2,
    release: 0.7,
    half_life: 6.0,
    overtones: &[0.7, 0.35, 0.16],
    players: SOLO,
    vibrato: 0.0,
    breath: 0.02,
};

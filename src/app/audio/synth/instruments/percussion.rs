//! Things that are struck: glass, wood, metal and skin.

use super::ringing::{Partial, Ringing};
use crate::app::audio::synth::clip::Envelope;

/// A struck gem. The inharmonic upper partials are those of a wine glass.
#[rustfmt::skip]
pub const GLASS: Ringing = Ringing {
    envelope: Envelope { attack: 0.002, release: 0.2, length: 0.7 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.11 },
        Partial { ratio: 1.004, level: 0.25, half_life: 0.14 },
        Partial { ratio: 2.0, level: 0.25, half_life: 0.07 },
        Partial { ratio: 2.32, level: 0.16, half_life: 0.035 },
        Partial { ratio: 4.25, level: 0.12, half_life: 0.025 },
        Partial { ratio: 6.63, level: 0.05, half_life: 0.012 },
    ],
};

/// A small, short glass for glitter on top of other sounds.
#[rustfmt::skip]
pub const SPARKLE: Ringing = Ringing {
    envelope: Envelope { attack: 0.002, release: 0.1, length: 0.3 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.045 },
        Partial { ratio: 2.76, level: 0.14, half_life: 0.015 },
    ],
};

/// A marimba bar, damped at once.
#[rustfmt::skip]
pub const WOOD: Ringing = Ringing {
    envelope: Envelope { attack: 0.0015, release: 0.05, length: 0.13 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.018 },
        Partial { ratio: 3.9, level: 0.22, half_life: 0.006 },
        Partial { ratio: 9.2, level: 0.05, half_life: 0.003 },
    ],
};

/// The same bar left to ring over its tube, with its overtones tuned.
#[rustfmt::skip]
pub const MARIMBA: Ringing = Ringing {
    envelope: Envelope { attack: 0.002, release: 0.3, length: 0.9 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.15 },
        Partial { ratio: 4.0, level: 0.35, half_life: 0.04 },
        Partial { ratio: 6.3, level: 0.08, half_life: 0.008 },
        Partial { ratio: 10.0, level: 0.1, half_life: 0.012 },
    ],
};

/// A clock's tick, too short to have much of a pitch.
#[rustfmt::skip]
pub const ESCAPEMENT: Ringing = Ringing {
    envelope: Envelope { attack: 0.001, release: 0.02, length: 0.06 },
    partials: &[
        Partial { ratio: 4.0, level: 1.0, half_life: 0.006 },
        Partial { ratio: 6.7, level: 0.7, half_life: 0.004 },
        Partial { ratio: 10.9, level: 0.5, half_life: 0.003 },
    ],
};

/// A shackle's link, with the modes of a free metal bar.
#[rustfmt::skip]
pub const METAL: Ringing = Ringing {
    envelope: Envelope { attack: 0.0015, release: 0.08, length: 0.3 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.035 },
        Partial { ratio: 1.02, level: 0.5, half_life: 0.03 },
        Partial { ratio: 2.76, level: 0.6, half_life: 0.028 },
        Partial { ratio: 5.4, level: 0.25, half_life: 0.014 },
    ],
};

/// A celesta with a long ring.
#[rustfmt::skip]
pub const BELL: Ringing = Ringing {
    envelope: Envelope { attack: 0.004, release: 0.8, length: 2.6 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.5 },
        Partial { ratio: 1.002, level: 0.2, half_life: 0.65 },
        Partial { ratio: 2.0, level: 0.24, half_life: 0.28 },
        Partial { ratio: 4.0, level: 0.11, half_life: 0.1 },
        Partial { ratio: 5.4, level: 0.03, half_life: 0.04 },
    ],
};

/// A large glass that rings on, with a slow shimmer.
#[rustfmt::skip]
pub const CRYSTAL: Ringing = Ringing {
    envelope: Envelope { attack: 0.006, release: 1.2, length: 3.6 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.7 },
        Partial { ratio: 1.003, level: 0.35, half_life: 0.9 },
        Partial { ratio: 2.0, level: 0.1, half_life: 0.5 },
        Partial { ratio: 3.01, level: 0.14, half_life: 0.3 },
        Partial { ratio: 4.25, level: 0.07, half_life: 0.14 },
        Partial { ratio: 6.63, level: 0.03, half_life: 0.05 },
    ],
};

/// The lowest partials are in tune, and the clang above them dies first.
#[rustfmt::skip]
pub const GONG: Ringing = Ringing {
    envelope: Envelope { attack: 0.003, release: 0.8, length: 2.4 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.5 },
        Partial { ratio: 2.0, level: 0.8, half_life: 0.45 },
        Partial { ratio: 2.02, level: 0.4, half_life: 0.5 },
        Partial { ratio: 3.0, level: 0.6, half_life: 0.35 },
        Partial { ratio: 4.16, level: 0.45, half_life: 0.2 },
        Partial { ratio: 5.43, level: 0.35, half_life: 0.14 },
        Partial { ratio: 6.79, level: 0.25, half_life: 0.1 },
        Partial { ratio: 8.21, level: 0.15, half_life: 0.07 },
    ],
};

/// A kettledrum, whose modes lie near a note, its fifth and its octave.
#[rustfmt::skip]
pub const TIMPANI: Ringing = Ringing {
    envelope: Envelope { attack: 0.003, release: 0.4, length: 1.3 },
    partials: &[
        Partial { ratio: 0.62, level: 0.6, half_life: 0.035 },
        Partial { ratio: 1.0, level: 1.0, half_life: 0.2 },
        Partial { ratio: 1.5, level: 0.6, half_life: 0.17 },
        Partial { ratio: 1.98, level: 0.4, half_life: 0.13 },
        Partial { ratio: 2.44, level: 0.22, half_life: 0.08 },
        Partial { ratio: 2.9, level: 0.14, half_life: 0.05 },
        Partial { ratio: 4.3, level: 0.1, half_life: 0.015 },
    ],
};

/// A hand drum struck in the middle, with the modes of a round skin.
#[rustfmt::skip]
pub const DRUM: Ringing = Ringing {
    envelope: Envelope { attack: 0.002, release: 0.15, length: 0.5 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.07 },
        Partial { ratio: 1.59, level: 0.45, half_life: 0.035 },
        Partial { ratio: 2.14, level: 0.35, half_life: 0.025 },
        Partial { ratio: 2.65, level: 0.25, half_life: 0.018 },
        Partial { ratio: 3.6, level: 0.2, half_life: 0.01 },
        Partial { ratio: 5.1, level: 0.12, half_life: 0.006 },
    ],
};

/// The same drum tapped at its edge, which sounds only the high modes.
#[rustfmt::skip]
pub const RIM: Ringing = Ringing {
    envelope: Envelope { attack: 0.001, release: 0.05, length: 0.16 },
    partials: &[
        Partial { ratio: 3.0, level: 1.0, half_life: 0.018 },
        Partial { ratio: 4.15, level: 0.7, half_life: 0.013 },
        Partial { ratio: 5.4, level: 0.6, half_life: 0.01 },
        Partial { ratio: 7.3, level: 0.5, half_life: 0.008 },
        Partial { ratio: 10.6, level: 0.4, half_life: 0.005 },
        Partial { ratio: 15.2, level: 0.3, half_life: 0.004 },
    ],
};

//! Strings that are left to ring, and the pad behind them.

use super::ringing::{Partial, Ringing};
use crate::app::audio::synth::clip::Envelope;

/// A plucked string, whose higher harmonics die first.
#[rustfmt::skip]
pub const HARP: Ringing = Ringing {
    envelope: Envelope { attack: 0.005, release: 0.5, length: 1.7 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.33 },
        Partial { ratio: 2.0, level: 0.42, half_life: 0.19 },
        Partial { ratio: 3.0, level: 0.18, half_life: 0.11 },
        Partial { ratio: 4.0, level: 0.08, half_life: 0.07 },
        Partial { ratio: 5.0, level: 0.035, half_life: 0.04 },
    ],
};

/// Its harmonics carry the line on speakers too small for the fundamental.
#[rustfmt::skip]
pub const BASS: Ringing = Ringing {
    envelope: Envelope { attack: 0.025, release: 0.7, length: 3.4 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 1.2 },
        Partial { ratio: 2.0, level: 0.45, half_life: 0.8 },
        Partial { ratio: 3.0, level: 0.16, half_life: 0.5 },
    ],
};

/// Detuned voices that swell slowly and outlast a bar, so that chords melt together.
#[rustfmt::skip]
pub const PAD: Ringing = Ringing {
    envelope: Envelope { attack: 1.1, release: 1.5, length: 4.4 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 8.0 },
        Partial { ratio: 0.997, level: 0.35, half_life: 8.0 },
        Partial { ratio: 1.004, level: 0.3, half_life: 8.0 },
        Partial { ratio: 2.002, level: 0.3, half_life: 6.0 },
        Partial { ratio: 2.995, level: 0.12, half_life: 4.0 },
        Partial { ratio: 4.006, level: 0.04, half_life: 3.0 },
    ],
};

/// Paired strings plucked near the bridge: bright, nasal and soon over.
#[rustfmt::skip]
pub const LUTE: Ringing = Ringing {
    envelope: Envelope { attack: 0.002, release: 0.35, length: 1.2 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.22 },
        Partial { ratio: 1.003, level: 0.3, half_life: 0.26 },
        Partial { ratio: 2.0, level: 0.8, half_life: 0.18 },
        Partial { ratio: 3.004, level: 0.65, half_life: 0.13 },
        Partial { ratio: 4.0, level: 0.4, half_life: 0.1 },
        Partial { ratio: 5.01, level: 0.2, half_life: 0.07 },
        Partial { ratio: 7.02, level: 0.2, half_life: 0.045 },
        Partial { ratio: 8.03, level: 0.15, half_life: 0.03 },
        Partial { ratio: 10.05, level: 0.08, half_life: 0.02 },
    ],
};

/// A low string that is plucked and damped, for a bass line that moves.
#[rustfmt::skip]
pub const PIZZICATO: Ringing = Ringing {
    envelope: Envelope { attack: 0.006, release: 0.3, length: 0.9 },
    partials: &[
        Partial { ratio: 1.0, level: 1.0, half_life: 0.22 },
        Partial { ratio: 2.0, level: 0.6, half_life: 0.15 },
        Partial { ratio: 3.0, level: 0.3, half_life: 0.09 },
        Partial { ratio: 4.0, level: 0.14, half_life: 0.05 },
    ],
};

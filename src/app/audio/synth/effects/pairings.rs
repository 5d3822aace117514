//! The sounds of two gems that are swapped together: a charge, and then a strike.

use super::palette::*;
use super::specials::{explosion, shatter, shot};
use crate::rules::Pairing;

/// How often a charge throbs, on average. It starts slower and ends faster.
const THROBS_PER_SECOND: f32 = 12.0;

impl Pairing {
    /// Each gem lends its own voice: a blaster whines, a bomb growls and a prism rings backwards.
    pub(super) fn charge(self) -> Clip {
        let seconds = self.wind_up();
        let whine = || WHINE.unshaped(seconds).overdriven(WARM);
        let growl = || GROWL.unshaped(seconds).overdriven(GRITTY);
        let ring = |pitches| BELL.chord(pitches, seconds).lasting(seconds).reversed();
        let air = layer(LEAD, SWELL.unshaped(seconds));
        let fuse = layer(LEAD, FUSE.unshaped(seconds));
        let voices = match self {
            Self::Cross => air.with(STRONG, whine()),
            Self::WideCross => air.with(SUPPORT, whine()).with(SUPPORT, growl()),
            Self::TwoBombs => fuse.with(STRONG, growl()),
            Self::PrismGem => layer(SUPPORT, air).with(LEAD, ring(&[G5, D6, G6])),
            Self::PrismBlaster => air.with(LEAD, ring(&[D6, G6, A6])).with(SUPPORT, whine()),
            Self::PrismBomb => fuse.with(LEAD, ring(&[G4, D5, G5])).with(SUPPORT, growl()),
            Self::TwoPrisms => air
                .with(LEAD, ring(&[G3, D4, G4, D5, A5, D6]))
                .with(STRONG, GLASS.arpeggio(&SCALE, seconds / SCALE.len() as f32))
                .with(SUPPORT, growl())
                .with(HINT, whine()),
        };
        voices.overdriven(WARM).throbbing((seconds * THROBS_PER_SECOND) as u8).building_up(seconds)
    }

    pub(super) fn strike(self) -> Clip {
        let (layers, seconds) = match self {
            Self::Cross => (cross(), 0.65),
            Self::WideCross => (wide_cross(), 0.8),
            Self::TwoBombs => (two_bombs(), 1.05),
            Self::PrismGem => (prism_gem(), 0.9),
            Self::PrismBlaster => (prism_blaster(), 1.0),
            Self::PrismBomb => (prism_bomb(), 1.2),
            Self::TwoPrisms => (two_prisms(), 2.4),
        };
        layers.overdriven(WARM).in_room(seconds)
    }
}

/// Two shots, and the ring of crossed blades.
fn cross() -> Clip {
    shot(BEAM).with(STRONG, shot(BEAM).delayed(SKIP)).with(SUPPORT, GLASS.arpeggio(&[D6, A6], SKIP))
}

/// Three heavy beams out of one blast.
fn wide_cross() -> Clip {
    let beams = volley(&shot(LOW_BEAM), 3, RIPPLE);
    layer(LEAD, beams).with(SUPPORT, explosion(BOOM)).with(SUPPORT, GONG.note(G4))
}

/// One blast, and a deeper one on its heels.
fn two_bombs() -> Clip {
    explosion(BOOM).with(LEAD, explosion(QUAKE).delayed(STRIDE)).with(LEAD, THUNDER.clip())
}

/// Lightning jumps from gem to gem, down the scale.
fn prism_gem() -> Clip {
    let gems = GLASS.arpeggio(&[C7, A6, G6, E6, D6, C6, A5, G5], RIPPLE);
    shatter().with(STRONG, gems).with(HINT, volley(&ZAP.clip(), 8, RIPPLE))
}

/// A salvo of beams, up the scale.
fn prism_blaster() -> Clip {
    let gems = GLASS.arpeggio(&[G5, C6, D6, G6, A6, C7], SKIP);
    shatter().with(STRONG, volley(&shot(BEAM), 5, SKIP)).with(SUPPORT, gems)
}

/// A string of blasts under tolling bells.
fn prism_bomb() -> Clip {
    let bells = BELL.arpeggio(&[C5, G4, E5, C5], STRIDE);
    shatter().with(LEAD, volley(&explosion(BOOM), 4, STRIDE)).with(SUPPORT, bells)
}

/// The sky falls in on a chord of C major.
fn two_prisms() -> Clip {
    const CHORD_SECONDS: f32 = 2.3;
    let blast = explosion(QUAKE).with(STRONG, shatter()).with(STRONG, THUNDER.clip());
    let rain = GLASS.arpeggio(&[E7, C7, A6, G6, E6, D6, C6, A5, G5, E5, D5, C5], SKIP);
    blast
        .overdriven(WARM)
        .with(SUPPORT, GONG.note(C3))
        .with(STRONG, HORN.chord(&[C3, G3, C4, E4, G4], CHORD_SECONDS))
        .with(SUPPORT, VIOLINS.chord(&[C5, E5, G5, C6], CHORD_SECONDS))
        .with(SUPPORT, crash())
        .with(SUPPORT, rain.delayed(SIGH))
        .overdriven(WARM)
}

/// Repeats a sound `count` times, `gap` seconds apart, each a little farther off.
fn volley(sound: &Clip, count: u8, gap: f32) -> Clip {
    const KEPT: f32 = 0.85;
    let repeat = |index| layer(KEPT.powf(index), sound.clone()).delayed(index * gap);
    (0..count).map(f32::from).map(repeat).collect()
}

//! The sounds of ordinary moves.

use super::palette::*;
use super::steps::Steps;

pub const CHAIN_STEPS: Steps<10> = Steps { first: 1 };

pub fn select() -> Clip {
    SPARKLE.note(E6)
}

pub fn swap() -> Clip {
    SWISH.clip().with(SUPPORT, WOOD.arpeggio(&[C5, G5], RIPPLE))
}

pub fn revert() -> Clip {
    WOOD.arpeggio(&[E4, C4], SKIP)
}

pub fn land() -> Clip {
    THUD.clip().with(SUPPORT, WOOD.note(G4))
}

pub fn settled() -> Clip {
    HARP.arpeggio(&[G4, C5], RIPPLE).dry(0.25)
}

pub fn matched(step: u8) -> Clip {
    let pitch = CHAIN_STEPS.pick(step, [C5, D5, E5, G5, A5, C6, D6, E6, G6, A6]);
    let glint = SPARKLE.note(pitch.octave_up()).delayed(RIPPLE);
    layer(LEAD, GLASS.note(pitch)).with(HINT, glint).with(SUPPORT, POP.clip()).in_room(0.7)
}

pub fn shuffle() -> Clip {
    let tumble = WOOD.arpeggio(&[C5, A5, E5, C6, G5, D5, A5, E6, G5, C6], RIPPLE);
    tumble.with(SUPPORT, SWELL.clip()).in_room(0.85)
}

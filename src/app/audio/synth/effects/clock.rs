//! The sounds of time running out.

use super::palette::*;
use super::steps::{Steps, between};

pub const SECONDS_LEFT: Steps<10> = Steps { first: 1 };

/// As the end nears, the heart's two beats close up, and the tick rises and hardens.
pub fn countdown(left: u8) -> Clip {
    let calm = SECONDS_LEFT.share(left);
    let pitch = SECONDS_LEFT.pick(left, [G6, E6, D6, C6, C6, A5, A5, G5, G5, G5]);
    let beat = || PULSE.clip().overdriven(GRITTY);
    let heart = beat().with(STRONG, beat().delayed(between(SKIP, STRIDE, calm)));
    let tick = WOOD.note(pitch).with(between(LEAD, TRACE, calm), METAL.note(pitch));
    layer(LEAD, tick).with(SUPPORT, heart.delayed(FLICK)).dry(0.33)
}

pub fn time_up() -> Clip {
    let alarm = METAL.arpeggio(&[A6, E6, A6, E6, A6, E6], RIPPLE);
    layer(LEAD, GONG.note(A3)).with(SUPPORT, thump()).with(HINT, alarm).in_room(1.0)
}

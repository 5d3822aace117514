//! The sounds of buttons, counters, the map and the editor.

use super::palette::*;

pub fn click() -> Clip {
    WOOD.note(G5)
}

pub fn count() -> Clip {
    const HALF_LIFE: f32 = 0.006;
    WOOD.note(G6).decaying(HALF_LIFE).dry(0.03)
}

pub fn paint() -> Clip {
    const HALF_LIFE: f32 = 0.02;
    layer(LEAD, PUFF.clip()).with(SUPPORT, POP.clip()).decaying(HALF_LIFE).dry(0.07)
}

pub fn footstep() -> Clip {
    SCUFF.clip().with(SUPPORT, THUD.clip()).with(SUPPORT, WOOD.note(D4)).dry(0.1)
}

/// A latch springs, and light comes out.
pub fn unlock() -> Clip {
    let latch = METAL.arpeggio(&[D5, A5], RIPPLE);
    let light = GLASS.arpeggio(&[G5, C6, E6, G6], RIPPLE).delayed(STRIDE);
    layer(STRONG, latch).with(SUPPORT, THUD.clip().delayed(RIPPLE)).with(LEAD, light).in_room(0.8)
}

pub fn locked() -> Clip {
    const DAMPED_HALF_LIFE: f32 = 0.12;
    let rattle = layer(LEAD, WOOD.arpeggio(&[A3, G3, A3], RIPPLE))
        .with(SUPPORT, METAL.arpeggio(&[E4, D4, E4], RIPPLE))
        .with(SUPPORT, SCUFF.clip());
    rattle.decaying(DAMPED_HALF_LIFE).dry(0.22)
}

//! The sounds of single special gems, and the layers that their pairings build on.

use super::palette::*;

const SPARK_SECONDS: f32 = 0.12;

pub fn made() -> Clip {
    GLASS.arpeggio(&[G5, C6, E6, G6, C7], RIPPLE).in_room(0.8)
}

pub fn spark() -> Clip {
    layer(LEAD, SWELL.unshaped(SPARK_SECONDS))
        .with(STRONG, WHINE.unshaped(SPARK_SECONDS))
        .overdriven(WARM)
        .building_up(SPARK_SECONDS)
}

pub fn blaster() -> Clip {
    let shards = SPARKLE.arpeggio(&[C7, G6, E6, C6, G5], FLICK).delayed(FLICK);
    shot(BEAM).with(HINT, shards).in_room(0.55)
}

pub fn bomb() -> Clip {
    let shards = SPARKLE.arpeggio(&[G6, D6, A6, E6, C6], RIPPLE).delayed(RIPPLE);
    explosion(BOOM).with(HINT, shards).in_room(0.8)
}

pub fn prism() -> Clip {
    let spectrum = GLASS.arpeggio(&[E5, G5, A5, C6, D6, E6, G6, A6, C7], RIPPLE);
    shatter().with(STRONG, spectrum.delayed(RIPPLE)).with(TRACE, SWELL.clip()).in_room(1.1)
}

/// A snap, then a beam that falls away through rushing air.
pub fn shot(beam: Sweep) -> Clip {
    const HALF_LIFE: f32 = 0.16;
    layer(SUPPORT, beam.clip().overdriven(GRITTY))
        .with(LEAD, RUSH.clip())
        .with(SUPPORT, ZAP.clip())
        .with(SUPPORT, thump())
        .decaying(HALF_LIFE)
        .overdriven(WARM)
}

/// A crack, then a boom that sinks into a rumble.
pub fn explosion(boom: Sweep) -> Clip {
    const HALF_LIFE: f32 = 0.2;
    layer(SUPPORT, boom.clip().overdriven(WARM))
        .with(LEAD, RUMBLE.clip())
        .with(STRONG, CRUNCH.clip())
        .with(SUPPORT, CRACK.clip())
        .with(SUPPORT, thump())
        .decaying(HALF_LIFE)
        .overdriven(GRITTY)
}

/// A whole chord of glass breaks at once.
pub fn shatter() -> Clip {
    layer(LEAD, GLASS.arpeggio(&[C5, G5, C6, E6, G6], 0.0))
        .with(SUPPORT, thump())
        .with(HINT, BOOM.clip())
        .with(HINT, crash())
        .overdriven(WARM)
}

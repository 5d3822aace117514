//! The sounds of what stands in the player's way, from frost to guardians.

use super::palette::*;
use super::specials::explosion;
use super::steps::between;

pub fn frost() -> Clip {
    let splinters = SPARKLE.arpeggio(&[E7, A6, D7, G6], FLICK);
    CRACK.clip().with(SUPPORT, splinters).in_room(0.45)
}

pub fn stone() -> Clip {
    let rubble = WOOD.arpeggio(&[A3, E4, G3, D4], FLICK);
    CRUNCH.clip().with(SUPPORT, THUD.clip()).with(SUPPORT, rubble).in_room(0.35)
}

pub fn shackle() -> Clip {
    METAL.arpeggio(&[A5, E6, D6, G5], FLICK).in_room(0.45)
}

pub fn key() -> Clip {
    let chime = GLASS.arpeggio(&[D6, G6], SKIP).delayed(FLICK);
    chime.with(SUPPORT, METAL.note(G5)).in_room(0.75)
}

/// Leaves tear, and a stem snaps.
pub fn moss_cleared() -> Clip {
    layer(LEAD, RIP.clip().ragged(14))
        .with(SUPPORT, SCUFF.clip())
        .with(HINT, WOOD.arpeggio(&[G4, D5], SKIP))
        .in_room(0.35)
}

/// A creak is wood that sticks and slips, here ever faster.
pub fn moss_grows() -> Clip {
    const SLIP_HALF_LIFE: f32 = 0.005;
    let slip = WOOD.note(A4).with(SUPPORT, WOOD.note(E5)).decaying(SLIP_HALF_LIFE);
    layer(LEAD, rattle(&slip, 20, 0.038, 0.01).growing(1.0))
        .with(TRACE, WHOOSH.clip().ragged(9))
        .with(HINT, MARIMBA.arpeggio(&[G3, A3], SIGH))
        .in_room(0.6)
}

/// A match scrapes and flares, and the cord sputters.
pub fn fuse_lit() -> Clip {
    layer(LEAD, CRACK.clip())
        .with(STRONG, SWISH.clip().ragged(12))
        .with(SUPPORT, PUFF.clip().delayed(SKIP))
        .with(SUPPORT, FIZZ.clip().ragged(20).delayed(SKIP))
        .in_room(0.6)
}

pub fn fuse_tick() -> Clip {
    const HALF_LIFE: f32 = 0.09;
    layer(LEAD, METAL.arpeggio(&[D6, A6], RIPPLE))
        .with(SUPPORT, ESCAPEMENT.note(A4))
        .with(STRONG, FIZZ.clip().ragged(30))
        .decaying(HALF_LIFE)
        .dry(0.22)
}

/// The flame is pinched out, and a chime settles on the keynote.
pub fn fuse_out() -> Clip {
    let relief = GLASS.arpeggio(&[G6, E6, C6], RIPPLE).with(SUPPORT, HARP.note(C5).delayed(SKIP));
    layer(LEAD, PUFF.clip()).with(STRONG, relief.delayed(SKIP)).in_room(0.75)
}

/// Deeper than a bomb, and with a dark gong where that has glitter.
pub fn fuse_blows() -> Clip {
    explosion(QUAKE)
        .with(STRONG, THUNDER.clip())
        .with(SUPPORT, GONG.note(A2))
        .with(HINT, rockfall().delayed(SIGH))
        .overdriven(WARM)
        .in_room(1.3)
}

/// A pawl runs over six teeth, and the belt stops.
pub fn conveyor() -> Clip {
    let teeth = rattle(&ESCAPEMENT.note(D4), 6, 0.045, 0.035);
    layer(LEAD, teeth).with(STRONG, WOOD.note(D4).delayed(SIGH)).dry(0.32)
}

pub fn guardian_hit() -> Clip {
    layer(LEAD, WOOD.note(G4))
        .with(LEAD, DRUM.note(G3))
        .with(STRONG, thump())
        .with(SUPPORT, CRUNCH.clip())
        .overdriven(WARM)
        .in_room(0.35)
}

/// The growl's harmonics carry it on a small speaker, and the swing follows.
pub fn guardian_strikes() -> Clip {
    let throat = SNARL.clip().with(LEAD, BASSOON.play(A2, 0.35)).with(SUPPORT, RUMBLE.clip());
    layer(STRONG, throat.overdriven(GRITTY).ragged(22).dry(0.42))
        .with(LEAD, WHOOSH.clip().delayed(SIGH))
        .in_room(0.65)
}

/// It comes down in two falls of stone, and C major shines through the dust.
pub fn guardian_falls() -> Clip {
    let collapse = explosion(BOOM)
        .with(STRONG, explosion(QUAKE).delayed(STRIDE))
        .with(SUPPORT, rockfall().delayed(SKIP));
    let light = layer(LEAD, BELL.arpeggio(&[C5, E5, G5, C6, E6], FLICK))
        .with(STRONG, HORN.chord(&[C4, G4, E5], 0.8))
        .with(HINT, glitter(RIPPLE).delayed(SKIP));
    layer(LEAD, collapse).with(LEAD, light.delayed(2.0 * SIGH)).in_room(1.6)
}

/// Stones that tumble lower and lower.
fn rockfall() -> Clip {
    WOOD.arpeggio(&[A4, D4, G4, C4, E4, A3, D4, G3], RIPPLE)
}

/// Repeats a click `count` times. The gaps go from `first_gap` to `last_gap` seconds.
fn rattle(click: &Clip, count: u8, first_gap: f32, last_gap: f32) -> Clip {
    let mut rattle = Clip::default();
    let mut start = 0.0;
    for index in 0..count {
        rattle = rattle.plus(click.clone().delayed(start));
        start += between(first_gap, last_gap, f32::from(index) / f32::from(count));
    }
    rattle
}

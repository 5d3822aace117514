//! The sounds of doing well: praise, goals, stars, charms, badges and fireworks.

use super::palette::*;
use super::steps::Steps;

pub const PRAISE_TIERS: Steps<5> = Steps { first: 1 };
pub const COLLECT_STEPS: Steps<8> = Steps { first: 0 };
pub const STARS: Steps<3> = Steps { first: 1 };

/// Each tier runs up to a higher note, rings for longer and brings in one more layer.
pub fn praise(tier: u8) -> Clip {
    let (run, seconds): (&[Pitch], f32) = PRAISE_TIERS.pick(
        tier,
        [
            (&[E5, G5, C6], 0.7),
            (&[E5, G5, C6, E6], 0.85),
            (&[E5, G5, C6, E6, G6], 1.0),
            (&[C5, E5, G5, C6, E6, A6], 1.25),
            (&[C5, E5, G5, C6, E6, G6, C7], 1.5),
        ],
    );
    let held = seconds / 2.0;
    let calls = [(G4, 1), (C5, 1), (E5, 1), (G5, 5)];
    let layers = [
        layer(SUPPORT, VIOLINS.chord(&[C4, G4, E5], held)),
        layer(STRONG, HORN.chord(&[C4, E4, G4], held)),
        layer(LEAD, TIMPANI.note(C3)).with(HINT, glitter(RIPPLE).delayed(SIGH)),
        layer(STRONG, TRUMPET.phrase(&calls, SKIP)).with(SUPPORT, crash()),
    ];
    let added = layers.into_iter().take(PRAISE_TIERS.index(tier)).collect();
    layer(LEAD, BELL.arpeggio(run, RIPPLE)).plus(added).in_room(seconds)
}

pub fn collect(step: u8) -> Clip {
    const HALF_LIFE: f32 = 0.035;
    let pitch = COLLECT_STEPS.pick(step, [G5, A5, C6, D6, E6, G6, A6, C7]);
    HARP.note(pitch).decaying(HALF_LIFE).dry(0.12)
}

/// A rising fourth, which is heard as "done".
pub fn goal_met() -> Clip {
    layer(LEAD, BELL.arpeggio(&[G5, C6], SKIP))
        .with(SUPPORT, HARP.arpeggio(&[E5, G5], SKIP))
        .with(HINT, SPARKLE.arpeggio(&[E6, G6, C7], RIPPLE).delayed(SKIP))
        .in_room(0.7)
}

/// The three stars spell a major chord, each stamped in with a thump.
pub fn star(number: u8) -> Clip {
    let (pitch, seconds) = STARS.pick(number, [(C5, 0.7), (E5, 0.75), (G5, 1.0)]);
    layer(LEAD, BELL.note(pitch))
        .with(SUPPORT, GLASS.note(pitch.octave_up()))
        .with(LEAD, thump())
        .with(HINT * STARS.share(number), glitter(RIPPLE).delayed(RIPPLE))
        .with(HINT * STARS.share(number), crash())
        .in_room(seconds)
}

/// Two trinkets that touch, above the match's own note.
pub fn charm() -> Clip {
    SPARKLE.arpeggio(&[E7, A6], FLICK).dry(0.18)
}

/// A clasp snaps shut, and the charm rings.
pub fn charm_picked() -> Clip {
    layer(SUPPORT, POP.clip())
        .with(LEAD, GLASS.arpeggio(&[A5, E6, A6], RIPPLE))
        .with(SUPPORT, HARP.arpeggio(&[A3, E4, A4], FLICK))
        .with(HINT, glitter(FLICK).delayed(SKIP))
        .in_room(0.7)
}

/// A small fanfare, soft enough to play on under.
pub fn badge() -> Clip {
    layer(LEAD, BELL.arpeggio(&[E5, A5, G5, C6], SKIP))
        .with(SUPPORT, HORN.chord(&[C4, G4], 0.4).delayed(3.0 * SKIP))
        .with(HINT, glitter(RIPPLE).delayed(3.0 * SKIP))
        .in_room(1.0)
}

pub fn finale_shot() -> Clip {
    layer(STRONG, WHINE.clip()).with(LEAD, SWISH.clip()).with(STRONG, POP.clip()).dry(0.2)
}

/// A far report, and then its crackle.
pub fn firework() -> Clip {
    const HALF_LIFE: f32 = 0.1;
    let report = thump().with(LEAD, CRUNCH.clip()).with(STRONG, RUMBLE.clip().decaying(HALF_LIFE));
    let crackle =
        RIM.phrase(&[(A5, 2), (E5, 1), (G5, 3), (D5, 1), (A5, 2), (E5, 4), (G5, 1)], FLICK);
    report
        .with(SUPPORT, crackle.delayed(STRIDE))
        .with(HINT, glitter(RIPPLE).delayed(SKIP))
        .with(HINT, crash())
        .in_room(0.8)
}

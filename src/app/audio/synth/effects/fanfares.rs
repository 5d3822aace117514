//! The short pieces that begin and end a game.

use super::palette::*;

/// A suspended chord: a call to begin, not yet an arrival.
pub fn level_start() -> Clip {
    layer(LEAD, HARP.arpeggio(&[G4, C5, D5, G5], RIPPLE))
        .with(STRONG, GLASS.arpeggio(&[D6, G6], FLICK).delayed(SIGH))
        .with(SUPPORT, SWISH.clip())
        .in_room(0.8)
}

/// A harp sweeps three octaves on a rising wind.
pub fn stage_up() -> Clip {
    const SWEEP_SECONDS: f32 = SCALE.len() as f32 * FLICK;
    let wind = SWELL.unshaped(SWEEP_SECONDS).building_up(SWEEP_SECONDS);
    layer(STRONG, HARP.arpeggio(&SCALE, FLICK))
        .with(SUPPORT, wind)
        .with(LEAD, arrival(0.5).delayed(SWEEP_SECONDS))
        .in_room(1.3)
}

/// Two trumpets in harmony.
pub fn record() -> Clip {
    const UPPER: [(Pitch, u8); 6] = [(G4, 1), (C5, 1), (E5, 1), (G5, 2), (A5, 1), (C6, 7)];
    const LOWER: [(Pitch, u8); 6] = [(E4, 1), (G4, 1), (C5, 1), (E5, 2), (D5, 1), (E5, 7)];
    layer(STRONG, TRUMPET.phrase(&UPPER, SKIP))
        .with(SUPPORT, TRUMPET.phrase(&LOWER, SKIP))
        .with(HINT, SNARE.phrase(&UPPER, SKIP))
        .with(LEAD, arrival(0.7).delayed(last_note_at(&UPPER, SKIP)))
        .in_room(1.7)
}

pub fn win() -> Clip {
    const CLIMB: [(Pitch, u8); 5] = [(G3, 1), (C4, 1), (E4, 1), (G4, 2), (C5, 11)];
    layer(STRONG, HORN.phrase(&CLIMB, SKIP))
        .with(SUPPORT, HARP.arpeggio(&[C4, E4, G4, A4, C5, D5, E5, G5, A5, C6], RIPPLE))
        .with(SUPPORT, TIMPANI.note(G2))
        .with(LEAD, arrival(1.2).delayed(last_note_at(&CLIMB, SKIP)))
        .in_room(2.0)
}

pub fn loss() -> Clip {
    HARP.arpeggio(&[E5, C5, A4, E4, A3], SIGH).in_room(2.0)
}

/// Steps down to the keynote, as a suspended chord settles.
pub fn finish() -> Clip {
    const DESCENT: [(Pitch, u8); 4] = [(G5, 1), (E5, 1), (D5, 1), (C5, 4)];
    let rest = HARP.arpeggio(&[C3, G3, E4, G4], FLICK).delayed(last_note_at(&DESCENT, SIGH));
    layer(LEAD, BELL.phrase(&DESCENT, SIGH))
        .with(SUPPORT, HARP.arpeggio(&[G3, D4, A4], FLICK))
        .with(STRONG, rest)
        .in_room(1.8)
}

/// A horn's call, which the trumpets take up an octave higher.
pub fn chapter_end() -> Clip {
    const CALL: [(Pitch, u8); 4] = [(G3, 1), (C4, 1), (D4, 1), (E4, 3)];
    const REPLY: [(Pitch, u8); 6] = [(G4, 1), (C5, 1), (D5, 1), (E5, 2), (D5, 1), (G5, 13)];
    const BAR: f32 = 6.0 * SKIP;
    let reply = layer(STRONG, TRUMPET.phrase(&REPLY, SKIP))
        .with(SUPPORT, HORN.chord(&[G3, D4, G4], BAR))
        .with(SUPPORT, TIMPANI.arpeggio(&[G2; 6], SKIP))
        .with(LEAD, arrival(1.5).delayed(last_note_at(&REPLY, SKIP)));
    layer(STRONG, HORN.phrase(&CALL, SKIP))
        .with(HINT, VIOLINS.chord(&[A4, C5, E5], BAR))
        .with(SUPPORT, TIMPANI.note(A2))
        .plus(reply.delayed(BAR))
        .in_room(3.0)
}

/// The menu's theme, for the whole band.
pub fn journey_end() -> Clip {
    #[rustfmt::skip]
    const THEME: [(Pitch, u8); 11] = [
        (E5, 3), (G5, 1), (A5, 2), (G5, 2),
        (E5, 4), (D5, 2), (C5, 2),
        (E5, 3), (G5, 1), (A5, 4),
        (C6, 10),
    ];
    const HARMONY: [(Pitch, [Pitch; 4]); 3] =
        [(C3, [G3, C4, E4, G4]), (A2, [A3, C4, E4, A4]), (F2, [F3, C4, E4, A4])];
    const BAR: f32 = 8.0 * STRIDE;
    let accompany = |(index, (bass, chord)): (usize, (Pitch, [Pitch; 4]))| {
        layer(SUPPORT, HORN.chord(&chord, BAR))
            .with(HINT, HARP.arpeggio(&chord.map(Pitch::octave_up).repeat(2), STRIDE))
            .with(SUPPORT, TIMPANI.note(bass).plus(BASS.note(bass)).dry(BAR))
            .delayed(index as f32 * BAR)
    };
    let band: Clip = HARMONY.into_iter().enumerate().map(accompany).collect();
    let summit = last_note_at(&THEME, STRIDE);
    let roll = TIMPANI.arpeggio(&[G2; 12], RIPPLE).building_up(BAR / 2.0);
    band.with(STRONG, TRUMPET.phrase(&THEME, STRIDE))
        .with(SUPPORT, BELL.phrase(&THEME, STRIDE))
        .with(SUPPORT, roll.delayed(summit - BAR / 2.0))
        .plus(arrival(1.8).with(SUPPORT, BASS.note(C3)).delayed(summit))
        .in_room(6.0)
}

/// The whole band lands on C major, and holds it for `seconds`.
fn arrival(seconds: f32) -> Clip {
    layer(STRONG, HORN.chord(&[C4, E4, G4], seconds))
        .with(STRONG, BELL.arpeggio(&[C5, G5, C6, E6], FLICK))
        .with(STRONG, TIMPANI.note(C3))
        .with(HINT, crash())
        .with(HINT, glitter(SKIP).delayed(SKIP))
}

/// Seconds from the start of a phrase to the start of its last note.
fn last_note_at(phrase: &[(Pitch, u8)], beat: f32) -> f32 {
    phrase.iter().rev().skip(1).map(|&(_, beats)| f32::from(beats) * beat).sum()
}

//! What the effects are layered from: instruments, timings, levels and a few shared layers.
//!
//! The effects keep to C major's pentatonic scale, because no two of its notes clash, with each
//! other or with a tune on the white keys.

pub use crate::app::audio::synth::clip::Clip;
pub use crate::app::audio::synth::instruments::*;
pub use crate::app::audio::synth::pitch::*;
pub use crate::app::audio::synth::sweeps::*;

use crate::app::audio::synth::clip::Envelope;
use crate::app::audio::synth::room::Room;

// Seconds between notes.
pub const FLICK: f32 = 0.028;
pub const RIPPLE: f32 = 0.055;
pub const SKIP: f32 = 0.11;
pub const STRIDE: f32 = 0.17;
pub const SIGH: f32 = 0.24;

// Peaks of the layers within an effect.
pub const LEAD: f32 = 1.0;
pub const STRONG: f32 = 0.75;
pub const SUPPORT: f32 = 0.5;
pub const HINT: f32 = 0.25;
pub const TRACE: f32 = 0.12;

// How hard a layer is overdriven.
pub const WARM: f32 = 1.6;
pub const GRITTY: f32 = 3.0;

const ROOM_SECONDS: f32 = 0.9;
const ROOM_LEVEL: f32 = 0.3;
/// Overdrive steepens an attack, and this rounds it off again.
const ONSET_SECONDS: f32 = 0.001;
/// The share of an effect's length over which it dies away.
const FADE_SHARE: f32 = 0.35;
const LONGEST_FADE_SECONDS: f32 = 0.7;
/// A build-up's fades: its end is as sudden as it can be without a click.
const BUILD_UP_FADE_SECONDS: f32 = 0.008;
const BUILD_UP_DOUBLINGS: f32 = 2.5;
const CRASH_HALF_LIFE: f32 = 0.22;

impl Clip {
    /// Ends the effect after `seconds`, dry. For those that come so often that they would blur.
    pub fn dry(self, seconds: f32) -> Self {
        let release = (seconds * FADE_SHARE).min(LONGEST_FADE_SECONDS);
        self.lasting(seconds).shaped(Envelope { attack: ONSET_SECONDS, release, length: seconds })
    }

    /// Ends the effect after `seconds`, in the small room that the effects share.
    pub fn in_room(self, seconds: f32) -> Self {
        let mut clip = self.lasting(seconds);
        let mut room = Room::new(ROOM_SECONDS);
        for sample in &mut clip.samples {
            *sample += ROOM_LEVEL * room.respond(*sample);
        }
        clip.dry(seconds)
    }

    /// Swells for `seconds` and stops dead, which makes way for a strike.
    pub fn building_up(self, seconds: f32) -> Self {
        let fade = BUILD_UP_FADE_SECONDS;
        let envelope = Envelope { attack: fade, release: fade, length: seconds };
        self.lasting(seconds).growing(BUILD_UP_DOUBLINGS).shaped(envelope)
    }
}

/// The first layer of an effect, to which [`Clip::with`] adds the rest.
pub fn layer(level: f32, clip: Clip) -> Clip {
    clip.peaking_at(level)
}

/// A blow that is felt in the chest, and still heard on a laptop.
pub fn thump() -> Clip {
    PUNCH.clip().overdriven(WARM)
}

pub fn crash() -> Clip {
    CYMBAL.clip().decaying(CRASH_HALF_LIFE)
}

/// High notes in no order, like light on falling shards.
pub fn glitter(gap: f32) -> Clip {
    SPARKLE.arpeggio(&[G6, C7, A6, E7, D7, G6, E7, C7], gap)
}

/// The pentatonic scale, from middle C up three octaves.
pub const SCALE: [Pitch; 16] = [C4, D4, E4, G4, A4, C5, D5, E5, G5, A5, C6, D6, E6, G6, A6, C7];

//! The sound effects: what each is layered from, and how loud it is.

use super::clip::Clip;
use super::instruments::{BELL, GLASS, HARP, METAL, SPARKLE, WOOD};
use super::pitch::*;
use super::room::Room;
use super::sweeps::{BEAM, BOOM, CRACK, CRUNCH, POP, RUMBLE, RUSH, SWELL, SWISH, THUD};

/// A pentatonic scale, because no two of its notes clash when a cascade rings together.
const CHAIN_SCALE: [Pitch; 10] = [C5, D5, E5, G5, A5, C6, D6, E6, G6, A6];

// Seconds between notes.
const FLICK: f32 = 0.028;
const RIPPLE: f32 = 0.055;
const SKIP: f32 = 0.11;
const SIGH: f32 = 0.24;

// Peaks of the layers within an effect.
const LEAD: f32 = 1.0;
const SUPPORT: f32 = 0.5;
const HINT: f32 = 0.25;

// Peaks of whole effects. The more often one is heard, the quieter it is.
const FAINT: f32 = 0.1;
const QUIET: f32 = 0.15;
const MODERATE: f32 = 0.28;
const CLEAR: f32 = 0.4;
const LOUD: f32 = 0.55;

const ROOM_SECONDS: f32 = 0.9;
const ROOM_LEVEL: f32 = 0.3;
/// Time added after an effect for its reverberation to die away.
const TAIL_SECONDS: f32 = 0.25;

/// Something that happens in the game and makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// A button is pressed.
    Click,
    /// A gem is picked.
    Select,
    /// Two gems trade places.
    Swap,
    /// A swap made no match and is undone.
    Revert,
    /// Falling gems come to rest.
    Land,
    /// Gems clear at this step of a chain, counted from 1. The pitch rises for ten steps.
    Match(u8),
    /// A match leaves a special gem.
    SpecialMade,
    /// A blaster fires.
    Blaster,
    /// A bomb explodes.
    Bomb,
    /// A prism goes off.
    Prism,
    /// The board is shuffled.
    Shuffle,
    /// One of the last ten seconds passes.
    Tick,
    /// Frost cracks.
    Frost,
    /// A stone crumbles.
    Stone,
    /// A shackle breaks.
    Shackle,
    /// A key is collected.
    Key,
    /// The game is won.
    Win,
    /// The game is lost.
    Loss,
}

impl Effect {
    /// Synthesises the effect, already at its level in the mix.
    pub fn render(self) -> Vec<f32> {
        self.clip().peaking_at(self.peak()).samples
    }

    fn peak(self) -> f32 {
        match self {
            Self::Click | Self::Select => FAINT,
            Self::Swap | Self::Land => QUIET,
            Self::Revert | Self::Tick | Self::Shuffle => MODERATE,
            Self::Frost | Self::Stone | Self::Shackle => MODERATE,
            Self::Match(_) | Self::SpecialMade | Self::Blaster | Self::Key | Self::Loss => CLEAR,
            Self::Bomb | Self::Prism | Self::Win => LOUD,
        }
    }

    /// The effects that follow every move stay dry, so that they never blur together.
    fn clip(self) -> Clip {
        match self {
            Self::Click => WOOD.note(G5),
            Self::Select => SPARKLE.note(E6),
            Self::Swap => swap(),
            Self::Revert => WOOD.arpeggio(&[E4, C4], SKIP),
            Self::Land => THUD.clip().plus(WOOD.note(G4).peaking_at(SUPPORT)),
            Self::Tick => WOOD.note(A5).plus(WOOD.note(D5).peaking_at(SUPPORT)),
            Self::Match(chain) => in_room(matched(chain)),
            Self::SpecialMade => in_room(GLASS.arpeggio(&[G5, C6, E6, G6, C7], RIPPLE)),
            Self::Blaster => in_room(blaster()),
            Self::Bomb => in_room(bomb()),
            Self::Prism => in_room(prism()),
            Self::Shuffle => in_room(shuffle()),
            Self::Frost => in_room(frost()),
            Self::Stone => in_room(stone()),
            Self::Shackle => in_room(METAL.arpeggio(&[A5, E6, D6, G5], FLICK)),
            Self::Key => in_room(key()),
            Self::Win => in_room(win()),
            Self::Loss => in_room(HARP.arpeggio(&[E5, C5, A4, E4, A3], SIGH)),
        }
    }
}

fn in_room(mut clip: Clip) -> Clip {
    clip.samples.extend(Clip::silence(TAIL_SECONDS).samples);
    let mut room = Room::new(ROOM_SECONDS);
    for sample in &mut clip.samples {
        *sample += ROOM_LEVEL * room.respond(*sample);
    }
    clip.faded_out(TAIL_SECONDS)
}

fn swap() -> Clip {
    let gems = WOOD.arpeggio(&[C5, G5], RIPPLE).peaking_at(SUPPORT);
    SWISH.clip().plus(gems)
}

fn matched(chain: u8) -> Clip {
    let step = usize::from(chain).clamp(1, CHAIN_SCALE.len());
    let pitch = CHAIN_SCALE[step - 1];
    let chime = GLASS.note(pitch).peaking_at(LEAD);
    let glint = SPARKLE.note(pitch.octave_up()).peaking_at(HINT);
    let pop = POP.clip().peaking_at(SUPPORT);
    chime.plus(glint.delayed(RIPPLE)).plus(pop)
}

fn blaster() -> Clip {
    let beam = BEAM.clip().peaking_at(SUPPORT);
    let shards = SPARKLE.arpeggio(&[C7, G6, E6, C6, G5], FLICK);
    RUSH.clip().plus(beam).plus(shards.peaking_at(SUPPORT))
}

fn bomb() -> Clip {
    let shards = SPARKLE.arpeggio(&[G6, D6, A6, E6, C6], RIPPLE);
    let debris = shards.peaking_at(HINT).delayed(RIPPLE);
    BOOM.clip().plus(RUMBLE.clip()).plus(debris)
}

fn prism() -> Clip {
    let spectrum = GLASS.arpeggio(&[C5, E5, G5, A5, C6, D6, E6, G6, A6, C7], RIPPLE);
    let air = SWELL.clip().peaking_at(HINT);
    let weight = BOOM.clip().peaking_at(HINT);
    spectrum.peaking_at(LEAD).plus(air).plus(weight)
}

fn shuffle() -> Clip {
    let tumble = WOOD.arpeggio(&[C5, A5, E5, C6, G5, D5, A5, E6, G5, C6], RIPPLE);
    tumble.plus(SWELL.clip().peaking_at(SUPPORT))
}

fn frost() -> Clip {
    let splinters = SPARKLE.arpeggio(&[E7, A6, D7, G6], FLICK);
    CRACK.clip().plus(splinters.peaking_at(SUPPORT))
}

fn stone() -> Clip {
    let rubble = WOOD.arpeggio(&[A3, E4, G3, D4], FLICK).peaking_at(SUPPORT);
    let weight = THUD.clip().peaking_at(SUPPORT);
    CRUNCH.clip().plus(weight).plus(rubble)
}

fn key() -> Clip {
    let jingle = METAL.note(G5).peaking_at(SUPPORT);
    jingle.plus(GLASS.arpeggio(&[D6, G6], SKIP).delayed(FLICK))
}

fn win() -> Clip {
    const CLIMB: [Pitch; 5] = [C4, G4, C5, E5, G5];
    let climb = HARP.arpeggio(&CLIMB, SKIP).peaking_at(LEAD);
    let chord = BELL.arpeggio(&[C5, G5, C6, E6], FLICK).peaking_at(LEAD);
    let glitter = SPARKLE.arpeggio(&[G6, C7, A6, D7, E7], SKIP);
    let summit = chord.plus(glitter.peaking_at(HINT));
    climb.plus(summit.delayed(CLIMB.len() as f32 * SKIP))
}

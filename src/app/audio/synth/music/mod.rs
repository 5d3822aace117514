//! The background music: a loop for the menus and one for each world.

mod chords;
mod notation;
mod parts;
mod performance;
mod scores;
#[cfg(test)]
mod tests;

use notation::Score;

/// A piece of background music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tune {
    /// A calm celesta.
    Menu,
    /// A lilting flute.
    Meadow,
    /// A slow waltz on glass.
    Glacier,
    /// A lute and a hand drum.
    Canyon,
    /// A cello among dark, swelling voices.
    Depths,
    /// A processional for horns.
    Citadel,
    /// A creeping bassoon and marimba.
    Grove,
    /// A festival band.
    Harbor,
    /// Clockwork that grows into a sunrise.
    Engine,
}

impl Tune {
    fn score(self) -> &'static Score {
        match self {
            Self::Menu => &scores::menu::SCORE,
            Self::Meadow => &scores::meadow::SCORE,
            Self::Glacier => &scores::glacier::SCORE,
            Self::Canyon => &scores::canyon::SCORE,
            Self::Depths => &scores::depths::SCORE,
            Self::Citadel => &scores::citadel::SCORE,
            Self::Grove => &scores::grove::SCORE,
            Self::Harbor => &scores::harbor::SCORE,
            Self::Engine => &scores::engine::SCORE,
        }
    }
}

/// Synthesises a tune, which loops without a seam and is as loud as every other.
pub fn music(tune: Tune) -> Vec<i16> {
    performance::perform(tune.score())
}

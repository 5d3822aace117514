//! The endless stream of colours above each column.

use std::sync::Arc;

use super::chance::{scale, split_mix};
use super::{Color, ColorCount, Purpose, SIDE, derive_seed};

const COLUMNS: usize = SIDE as usize;

/// Colours that fall into each column before its stream starts.
pub(crate) type Script = [Vec<Color>; COLUMNS];

/// How many gems each column has taken from its seed's stream.
pub(crate) type Depths = [u64; COLUMNS];

/// What becomes of a cell that is left empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Streams,
    /// It stays empty, as in a puzzle.
    Nothing,
    /// It stays empty, and stands for a gem that nobody knows yet. See [`super::Outlook::blind`].
    Unknown,
}

/// A colour depends only on the seed, the column and how many came before it there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Streams {
    keys: [u64; COLUMNS],
    drawn: [u64; COLUMNS],
    /// Each column's next colour. It is worked out a draw ahead, so that no refill waits for it.
    next: [Color; COLUMNS],
    colors: ColorCount,
    /// The colour that each outcome of a draw stands for.
    palette: [Color; Color::COUNT],
    script: Option<Arc<Script>>,
}

impl Streams {
    pub fn new(seed: u64, colors: ColorCount, script: Option<Arc<Script>>) -> Self {
        Self::with_palette(seed, colors, script, Color::ALL)
    }

    pub(super) fn with_palette(
        seed: u64,
        colors: ColorCount,
        script: Option<Arc<Script>>,
        palette: [Color; Color::COUNT],
    ) -> Self {
        let keys = std::array::from_fn(|column| derive_seed(seed, Purpose::Stream, column as u64));
        let (drawn, next) = ([0; COLUMNS], [Color::Red; COLUMNS]);
        let mut streams = Self { keys, drawn, next, colors, palette, script };
        streams.next = std::array::from_fn(|column| streams.color(column, 0));
        streams
    }

    pub fn depths(&self) -> Depths {
        let scripted = |column: usize| self.script.as_ref().map_or(0, |it| it[column].len() as u64);
        std::array::from_fn(|column| self.drawn[column].saturating_sub(scripted(column)))
    }

    #[inline]
    pub fn draw(&mut self, column: u8) -> Color {
        let column = usize::from(column);
        self.drawn[column] += 1;
        let following = self.color(column, self.drawn[column]);
        std::mem::replace(&mut self.next[column], following)
    }

    /// The colour with `index` others before it in `column`.
    #[inline]
    fn color(&self, column: usize, mut index: u64) -> Color {
        if let Some(script) = &self.script {
            match script[column].get(index as usize) {
                Some(&color) => return color,
                None => index -= script[column].len() as u64,
            }
        }
        self.palette[scale(split_mix(self.keys[column], index), self.colors.get().into()) as usize]
    }
}

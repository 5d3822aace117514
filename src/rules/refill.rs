//! The endless stream of colours above each column.

use std::sync::Arc;

use super::chance::{scale, split_mix};
use super::{Color, ColorCount, Purpose, SIDE, derive_seed};

const COLUMNS: usize = SIDE as usize;

/// Colours that fall into each column before its stream starts.
pub(crate) type Script = [Vec<Color>; COLUMNS];

/// How many gems each column has taken from its seed's stream.
pub(crate) type Depths = [u64; COLUMNS];

/// A colour depends only on the seed, the column and how many came before it there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Streams {
    keys: [u64; COLUMNS],
    drawn: [u64; COLUMNS],
    colors: ColorCount,
    script: Option<Arc<Script>>,
}

impl Streams {
    pub fn new(seed: u64, colors: ColorCount, script: Option<Arc<Script>>) -> Self {
        let keys = std::array::from_fn(|column| derive_seed(seed, Purpose::Stream, column as u64));
        Self { keys, drawn: [0; COLUMNS], colors, script }
    }

    pub fn depths(&self) -> Depths {
        let scripted = |column: usize| self.script.as_ref().map_or(0, |it| it[column].len() as u64);
        std::array::from_fn(|column| self.drawn[column].saturating_sub(scripted(column)))
    }

    #[inline]
    pub fn draw(&mut self, column: u8) -> Color {
        let column = usize::from(column);
        let mut index = self.drawn[column];
        self.drawn[column] += 1;
        if let Some(script) = &self.script {
            match script[column].get(index as usize) {
                Some(&color) => return color,
                None => index -= script[column].len() as u64,
            }
        }
        Color::ALL[scale(split_mix(self.keys[column], index), self.colors.get().into()) as usize]
    }
}

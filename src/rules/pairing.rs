//! The seven combinations.

use super::variants::every_variant;
use super::{Grid, Move, Special};

/// The two pieces of a combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pairing {
    /// Two blasters.
    Cross,
    /// A blaster and a bomb.
    WideCross,
    TwoBombs,
    PrismGem,
    PrismBlaster,
    PrismBomb,
    TwoPrisms,
}

impl Pairing {
    pub const ALL: [Self; 7] =
        every_variant![Cross, WideCross, TwoBombs, PrismGem, PrismBlaster, PrismBomb, TwoPrisms];

    /// `swap` must be one of `grid`'s combinations.
    #[cold]
    pub(super) fn of(grid: &Grid, swap: Move) -> Self {
        let pair = swap.cells();
        let (prisms, bombs) = (pair & grid.prisms(), pair & grid.special(Special::Bomb));
        match (prisms.len(), bombs.len()) {
            (0, 0) => Self::Cross,
            (0, 1) => Self::WideCross,
            (0, _) => Self::TwoBombs,
            (1, 0) if (pair - grid.specials()).is_empty() => Self::PrismBlaster,
            (1, 0) => Self::PrismGem,
            (1, _) => Self::PrismBomb,
            _ => Self::TwoPrisms,
        }
    }
}

//! The seven combinations, each of which has a show and a sound of its own.

use crate::rules::{Blast, BlastShape, Game, Move, Special};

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
    pub const ALL: [Self; 7] = {
        use Pairing::*;
        [Cross, WideCross, TwoBombs, PrismGem, PrismBlaster, PrismBomb, TwoPrisms]
    };

    /// The pair that `swap` made in `game`, and that opens with `blast`.
    pub(super) fn of(game: &Game, swap: Move, blast: &Blast) -> Self {
        let (grid, pair) = (game.grid(), swap.cells());
        match blast.shape {
            BlastShape::Cross { reach: 0 } | BlastShape::Row | BlastShape::Column => Self::Cross,
            BlastShape::Cross { .. } => Self::WideCross,
            BlastShape::Square { .. } => Self::TwoBombs,
            BlastShape::Board => Self::TwoPrisms,
            BlastShape::Color(_) if pair.meets(grid.special(Special::Bomb)) => Self::PrismBomb,
            BlastShape::Color(_) if pair.meets(grid.specials() - grid.prisms()) => {
                Self::PrismBlaster
            }
            BlastShape::Color(_) => Self::PrismGem,
        }
    }

    /// The message that names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cross => "pairing-cross",
            Self::WideCross => "pairing-wide-cross",
            Self::TwoBombs => "pairing-two-bombs",
            Self::PrismGem => "pairing-prism-gem",
            Self::PrismBlaster => "pairing-prism-blaster",
            Self::PrismBomb => "pairing-prism-bomb",
            Self::TwoPrisms => "pairing-two-prisms",
        }
    }

    /// Whether it arms many gems, which then fire one by one.
    pub fn is_volley(self) -> bool {
        matches!(self, Self::PrismBlaster | Self::PrismBomb)
    }

    /// How long it gathers itself before it strikes, in seconds.
    pub const fn wind_up(self) -> f32 {
        match self {
            Self::Cross => 0.24,
            Self::WideCross => 0.32,
            Self::TwoBombs => 0.40,
            Self::PrismGem => 0.26,
            Self::PrismBlaster => 0.36,
            Self::PrismBomb => 0.42,
            Self::TwoPrisms => 1.10,
        }
    }
}

//! The specials and combinations, as the coach names and ranks them.

use crate::rules::{Cells, Game, Grid, Move, Outlook, Pairing, Piece, Special, every_variant};

/// The weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Power {
    Blaster,
    Bomb,
    /// Two specials, swapped with each other.
    Combination,
    Prism,
    /// The same, where one of them is a prism.
    PrismCombination,
}

impl Power {
    pub const ALL: [Self; 5] = every_variant![Blaster, Bomb, Combination, Prism, PrismCombination];

    /// The strongest special among `cells`.
    pub(super) fn among(cells: Cells, grid: &Grid) -> Option<Self> {
        (cells & grid.specials()).iter().filter_map(|cell| Self::of(grid.piece(cell)?)).max()
    }

    fn of(piece: Piece) -> Option<Self> {
        match piece {
            Piece::Special(_, Special::RowBlaster | Special::ColumnBlaster) => Some(Self::Blaster),
            Piece::Special(_, Special::Bomb) => Some(Self::Bomb),
            Piece::Prism => Some(Self::Prism),
            Piece::Gem(_) | Piece::Stone { .. } | Piece::Key => None,
        }
    }

    /// What a legal move makes or combines. A prism and a plain gem are neither.
    pub fn of_move(game: &Game, swap: Move) -> Option<Self> {
        let (after, clearing) = game.first_clear(swap);
        match game.pairing_of(swap) {
            None => Self::among(clearing.made, after.grid()),
            Some(Pairing::PrismGem) => None,
            Some(Pairing::Cross | Pairing::WideCross | Pairing::TwoBombs) => {
                Some(Self::Combination)
            }
            Some(_) => Some(Self::PrismCombination),
        }
    }

    /// Each that some move of `game` makes or combines.
    pub(super) fn on_offer(game: &Game) -> impl Iterator<Item = Self> {
        Outlook::of(game).legal_moves().iter().filter_map(|swap| Self::of_move(game, swap))
    }

    /// About how many plain moves it is worth.
    pub(super) fn in_moves(self) -> f64 {
        match self {
            Self::Blaster => 0.7,
            Self::Bomb => 1.0,
            Self::Combination => 1.5,
            Self::Prism => 2.0,
            Self::PrismCombination => 4.0,
        }
    }
}

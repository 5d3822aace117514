//! The ten sets of puzzles, each named for the idea that it teaches.

use crate::rules::{Feats, Game, Move, PuzzleNumber, every_variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Idea {
    Order,
    Gravity,
    /// A gem can move into an empty cell.
    Sidestep,
    /// A four must be avoided.
    Restraint,
    Blasters,
    Bombs,
    Prisms,
    Stones,
    Combinations,
    Masterworks,
}

impl Idea {
    pub const ALL: [Self; 10] = every_variant![
        Order,
        Gravity,
        Sidestep,
        Restraint,
        Blasters,
        Bombs,
        Prisms,
        Stones,
        Combinations,
        Masterworks
    ];

    pub fn of(puzzle: PuzzleNumber) -> Self {
        Self::ALL[puzzle.index() / PuzzleNumber::PER_SET]
    }

    pub fn puzzles(self) -> impl Iterator<Item = PuzzleNumber> + Clone {
        PuzzleNumber::all().filter(move |&puzzle| Self::of(puzzle) == self)
    }

    /// As its art and its messages are named.
    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    /// Whether `feats` has only the specials that this set or an earlier one teaches.
    pub(super) fn has_taught(self, feats: &Feats) -> bool {
        let made = [
            (Self::Blasters, feats.blasters),
            (Self::Bombs, feats.bombs),
            (Self::Prisms, feats.prisms),
        ];
        made.into_iter().all(|(taught_in, count)| count == 0 || taught_in <= self)
    }

    /// Whether `swap` uses the idea, on its way from `before`, which has no feats yet, to `after`.
    /// An idea that lies in the whole puzzle is used by every move.
    pub(super) fn is_used(self, before: &Game, swap: Move, after: &Game) -> bool {
        let (feats, grid) = (after.tally().feats, before.grid());
        match self {
            Self::Gravity => feats.longest_chain > 1,
            Self::Sidestep => swap.cells().meets(grid.empty()),
            Self::Blasters => feats.blasters > 0,
            Self::Bombs => feats.bombs > 0,
            Self::Prisms => swap.cells().meets(grid.prisms()),
            Self::Combinations => (swap.cells() - grid.specials()).is_empty(),
            Self::Order | Self::Restraint | Self::Stones | Self::Masterworks => true,
        }
    }
}

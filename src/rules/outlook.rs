//! What a fair player may know.

use super::moves::MoveSet;
use super::{Charm, Game, Move};

/// A game seen without its future. Bots get nothing else, so they cannot read the real streams.
#[derive(Clone, Copy)]
pub(crate) struct Outlook<'a>(&'a Game);

impl<'a> Outlook<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self(game)
    }

    pub fn legal_moves(self) -> MoveSet {
        self.0.legal
    }

    pub fn offers(self) -> &'a [Charm] {
        self.0.offers()
    }

    pub fn moves_played(self) -> u32 {
        self.0.tally.moves
    }

    /// The legal moves, with each combination in both directions.
    pub fn choices(self) -> impl Iterator<Item = Move> + Clone + use<> {
        let (legal, combinations) = (self.0.legal, self.0.grid.combinations());
        let reversed = legal.iter().filter(move |&swap| combinations.contains(swap));
        legal.iter().chain(reversed.map(Move::reversed))
    }

    /// The position, with a made-up future drawn from `seed`.
    pub fn imagine(self, seed: u64) -> Game {
        self.0.reseeded(seed)
    }
}

//! What a fair player may know.

use super::moves::MoveSet;
use super::{Charm, Color, Game, Move, Streams, Supply};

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

    /// The position with nothing to fall into it. A move on it stops after the two steps that no
    /// new gem can prevent: its own, and the runs that the gems on the board then fall into.
    pub fn blind(self) -> Game {
        Game { supply: Supply::Unknown, ..self.0.reseeded(0) }
    }

    /// A maker of futures, like [`Self::imagine`], that does not depend on which colour is which:
    /// its dice name the colours by where they first stand on the board.
    pub fn futures(self) -> impl Fn(u64) -> Game + Sync {
        let (game, mut palette) = (self.0, Color::ALL);
        palette[..game.colors.colors().len()].sort_by_key(|&it| game.grid.colored(it).first());
        move |seed| {
            let streams = Streams::with_palette(seed, game.colors, None, palette);
            Game { seed, streams, ..game.clone() }
        }
    }

    /// The position, with a made-up future drawn from `seed`.
    pub fn imagine(self, seed: u64) -> Game {
        self.0.reseeded(seed)
    }
}

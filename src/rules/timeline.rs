//! A game as a setup and a list of moves, which is all that undo, saves and replays need.

use super::{Game, Move, MoveError, Setup, SetupError};

/// The most moves that a game, and so a game file, can hold.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// Going back replays at most this many moves, for one stored position per as many.
const CHECKPOINT_GAP: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    setup: Setup,
    /// Legal moves only. Those past `played` are undone, and can be redone.
    moves: Vec<Move>,
    played: usize,
    start: Game,
    /// The positions after `CHECKPOINT_GAP` moves, twice as many, and so on, as far as known.
    checkpoints: Vec<Game>,
}

impl Timeline {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let start = setup.start()?;
        Ok(Self { setup, moves: Vec::new(), played: 0, start, checkpoints: Vec::new() })
    }

    /// Plays `moves` from the start, leaving out any that revert.
    ///
    /// Fails with the index of the first move that comes after the game's end.
    pub fn load(&mut self, moves: &[Move]) -> Result<(), usize> {
        let mut game = self.seek(0);
        game.settle();
        for (index, &swap) in moves.iter().enumerate() {
            if game.is_legal(swap) {
                self.record(swap, &game);
            }
            if game.play(swap) == Err(MoveError::Over) {
                return Err(index);
            }
        }
        Ok(())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn played(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    pub fn undone(&self) -> &[Move] {
        &self.moves[self.played..]
    }

    /// Adds a legal move made in the position `before`. Any other than the next undone move
    /// discards the undone ones.
    pub fn record(&mut self, swap: Move, before: &Game) {
        if self.played == (self.checkpoints.len() + 1) * CHECKPOINT_GAP {
            self.checkpoints.push(before.clone());
        }
        if self.moves.get(self.played) != Some(&swap) {
            self.cut(self.played);
            self.moves.push(swap);
        }
        self.played += 1;
    }

    /// Forgets every move after the first `kept`.
    pub fn cut(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.played = self.moves.len();
        self.checkpoints.truncate(self.played / CHECKPOINT_GAP);
    }

    /// Undoes or redoes moves until `played` of them stand, and returns that position.
    pub fn seek(&mut self, played: usize) -> Game {
        self.played = played.min(self.moves.len());
        self.position()
    }

    /// The position after the played moves. With none, it may still be due its opening shuffle.
    pub fn position(&self) -> Game {
        let known = (self.played / CHECKPOINT_GAP).min(self.checkpoints.len());
        let mut game = self.checkpoints[..known].last().unwrap_or(&self.start).clone();
        for &swap in &self.moves[known * CHECKPOINT_GAP..self.played] {
            game.settle();
            let replayed = game.play(swap);
            debug_assert!(replayed.is_ok(), "a timeline holds legal moves only");
        }
        game
    }

    /// Each played move, with the position in which it was made.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut game = self.start.clone();
        game.settle();
        self.played().iter().map(move |&swap| {
            let before = game.clone();
            Turn { before, swap, points: game.play(swap).unwrap_or(0) }
        })
    }
}

/// One move of a game.
pub(crate) struct Turn {
    pub before: Game,
    pub swap: Move,
    pub points: u64,
}

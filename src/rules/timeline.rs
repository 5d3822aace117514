//! A game as a setup and a list of choices, which is all that undo, saves and replays need.

use super::{Charm, Game, Move, MoveError, Setup, SetupError};

/// The most moves that a game, and so a game file, can hold.
pub(crate) const MAX_MOVES: usize = 1_000_000;

/// Going back replays at most this many moves, for one stored position per as many.
const CHECKPOINT_GAP: usize = 256;

/// One choice of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Move),
    Pick(Charm),
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    setup: Setup,
    /// Legal moves only. Those past `played` are undone, and can be redone.
    moves: Vec<Move>,
    played: usize,
    /// An Ascent's charms. Those past `picked` are undone.
    picks: Vec<Pick>,
    picked: usize,
    start: Game,
    /// The positions in which move `CHECKPOINT_GAP` (from 0) was made, twice that, and so on.
    checkpoints: Vec<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pick {
    charm: Charm,
    /// How many moves came before it.
    after: usize,
}

/// Why some moves and picks are no game. Both are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("move {0}: {1} comes after the game's end")]
    AfterEnd(usize, Move),
    #[error("move {0}: a floor is cleared before it, so `picks` needs one of {offers}", offers = Charm::list(.1))]
    PickDue(usize, Vec<Charm>),
    #[error("pick {0}: {1} is not on offer; the offers are {offers}", offers = Charm::list(.2))]
    NotOffered(usize, Charm, Vec<Charm>),
    #[error("pick {0}: the moves clear no floor for {1} to follow")]
    SparePick(usize, Charm),
}

impl Timeline {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let (start, (moves, picks, checkpoints)) = (setup.start()?, Default::default());
        Ok(Self { setup, moves, played: 0, picks, picked: 0, start, checkpoints })
    }

    /// Plays `moves` from the start, leaving out any that revert.
    pub fn load(&mut self, moves: &[Move]) -> Result<(), Misfit> {
        self.load_with_picks(moves, &[])
    }

    /// The same, and takes the next of `picks` whenever a floor is cleared.
    pub fn load_with_picks(&mut self, moves: &[Move], picks: &[Charm]) -> Result<(), Misfit> {
        let (mut game, mut picks) = (self.seek(0), (1..).zip(picks));
        game.settle();
        for (number, &swap) in (1..).zip(moves) {
            if game.is_legal(swap) {
                self.record(swap, &game);
            }
            match game.play(swap) {
                Err(MoveError::Over) => return Err(Misfit::AfterEnd(number, swap)),
                Err(MoveError::CharmDue) => {
                    return Err(Misfit::PickDue(number, game.offers().into()));
                }
                Ok(_) | Err(MoveError::Reverted) => {}
            }
            if !game.offers().is_empty()
                && let Some((number, &charm)) = picks.next()
            {
                game.pick(charm)
                    .map_err(|_| Misfit::NotOffered(number, charm, game.offers().into()))?;
                self.record_pick(charm);
            }
        }
        picks.next().map_or(Ok(()), |(number, &charm)| Err(Misfit::SparePick(number, charm)))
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

    pub fn picked(&self) -> Vec<Charm> {
        self.picks[..self.picked].iter().map(|pick| pick.charm).collect()
    }

    pub fn undone_picks(&self) -> Vec<Charm> {
        self.picks[self.picked..].iter().map(|pick| pick.charm).collect()
    }

    /// What a redo would do.
    pub fn next_action(&self) -> Option<Action> {
        match self.picks.get(self.picked) {
            Some(pick) if pick.after == self.played => Some(Action::Pick(pick.charm)),
            _ => self.undone().first().copied().map(Action::Move),
        }
    }

    /// Adds a legal move made in the position `before`. Any other than the next undone move
    /// discards all that was undone.
    pub fn record(&mut self, swap: Move, before: &Game) {
        if self.next_action() != Some(Action::Move(swap)) {
            self.forget_undone();
            self.moves.push(swap);
        }
        if self.played == (self.checkpoints.len() + 1) * CHECKPOINT_GAP {
            self.checkpoints.push(before.clone());
        }
        self.played += 1;
    }

    /// The same for a charm that is on offer.
    pub fn record_pick(&mut self, charm: Charm) {
        if self.next_action() != Some(Action::Pick(charm)) {
            self.forget_undone();
            self.picks.push(Pick { charm, after: self.played });
        }
        self.picked += 1;
    }

    pub fn forget_undone(&mut self) {
        self.moves.truncate(self.played);
        self.picks.truncate(self.picked);
        self.checkpoints.truncate(self.played.saturating_sub(1) / CHECKPOINT_GAP);
    }

    /// Forgets every move after the first `kept`, and the picks that they led to.
    pub fn cut(&mut self, kept: usize) {
        self.stand_at(kept);
        self.forget_undone();
    }

    /// Undoes or redoes until `played` moves stand, with any pick after them, and returns that
    /// position.
    pub fn seek(&mut self, played: usize) -> Game {
        self.stand_at(played);
        self.position()
    }

    /// Takes back the latest move or pick.
    pub fn undo(&mut self) {
        match self.picks[..self.picked].last() {
            Some(pick) if pick.after == self.played => self.picked -= 1,
            _ => self.played = self.played.saturating_sub(1),
        }
    }

    pub fn redo(&mut self) {
        match self.next_action() {
            Some(Action::Pick(_)) => self.picked += 1,
            Some(Action::Move(_)) => self.played += 1,
            None => {}
        }
    }

    fn stand_at(&mut self, played: usize) {
        self.played = played.min(self.moves.len());
        self.picked = self.picks.partition_point(|pick| pick.after <= self.played);
    }

    /// The position after all that stands. With no move, it may still be due its opening shuffle.
    pub fn position(&self) -> Game {
        self.position_after(self.played)
    }

    fn position_after(&self, played: usize) -> Game {
        let known = (played.saturating_sub(1) / CHECKPOINT_GAP).min(self.checkpoints.len());
        let mut game = self.checkpoints[..known].last().unwrap_or(&self.start).clone();
        for &swap in &self.moves[known * CHECKPOINT_GAP..played] {
            game.settle();
            self.replay(&mut game, swap);
        }
        game
    }

    /// Each played move, with the position in which it was made.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.turns_after(0)
    }

    /// The same, less the first `skipped`.
    pub fn turns_after(&self, skipped: usize) -> impl Iterator<Item = Turn> {
        let skipped = skipped.min(self.played);
        let mut game = self.position_after(skipped);
        game.settle();
        self.played()[skipped..].iter().map(move |&swap| {
            let before = game.clone();
            Turn { before, swap, points: self.replay(&mut game, swap) }
        })
    }

    /// Plays one of its moves and any pick that follows, and returns the move's points.
    fn replay(&self, game: &mut Game, swap: Move) -> u64 {
        let points = game.play(swap);
        debug_assert!(points.is_ok(), "a timeline holds legal moves only");
        let due = game.run().filter(|_| !game.offers().is_empty()).map(|run| run.picks().len());
        if let Some(pick) = due.and_then(|index| self.picks[..self.picked].get(index)) {
            _ = game.pick(pick.charm);
        }
        points.unwrap_or(0)
    }
}

/// One move of a game.
#[derive(Clone)]
pub(crate) struct Turn {
    pub before: Game,
    pub swap: Move,
    pub points: u64,
}

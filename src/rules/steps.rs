//! The steps of a move, in the order in which they run. Each one names the next. The last step of
//! a round, the scoring, is in [`super::scoring`], and those that end a move in [`super::obstacles`].

use super::ascent::Hand;
use super::blasts::Strike;
use super::blockers::Damage;
use super::gravity::Fall;
use super::moves::MoveSet;
use super::scoring::Earnings;
use super::shuffle::{Hops, shuffle};
use super::specials::NewSpecials;
use super::{
    Blast, Cell, Cells, Dice, Game, Move, MoveError, Pairing, Phase, Piece, Purpose, SIDE, Status,
    Supply,
};

/// How many steps of a move no new gem can prevent.
const SURE_STEPS: u32 = 2;

/// What one step hands to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pending {
    /// The move, until its own step has cleared.
    pub swap: Option<Move>,
    /// If that move is a combination.
    pub pairing: Option<Pairing>,
    pub matched: Cells,
    pub made: NewSpecials,
    /// The cells that the fall has left for the refill.
    empty: Cells,
    /// Where those gaps were before the fall.
    gaps: Cells,
    pub earnings: Earnings,
}

/// What a step cleared.
#[derive(Clone, Copy, Debug)]
pub struct Clearing {
    /// What left the board, and what was only worn down.
    pub damage: Damage,
    /// The cells of the runs.
    pub matched: Cells,
    /// Where new specials stand. These cells count as cleared too.
    pub made: Cells,
    /// What the step is going to score.
    pub points: u64,
}

impl Game {
    /// Starts a move on a game at rest.
    #[inline]
    pub(crate) fn choose(&mut self, swap: Move) -> Result<(), MoveError> {
        self.phase = match self.phase {
            Phase::Select => Phase::Swap(swap),
            Phase::Pick => return Err(MoveError::CharmDue),
            _ => return Err(MoveError::Over),
        };
        Ok(())
    }

    /// Trades the two pieces. A swap that makes no run and no combination is due a revert.
    #[inline(always)]
    pub(crate) fn swap(&mut self, swap: Move) {
        self.phase = if self.legal.contains(swap) {
            self.tally.moves += 1;
            self.chain = 1;
            self.pending.swap = Some(swap);
            self.tally.cleared_by_move = 0;
            if let Some(pairing) = self.pairing_of(swap) {
                self.tally.feats.combinations[pairing as usize] += 1;
                self.pending.pairing = Some(pairing);
            }
            Phase::Match
        } else {
            Phase::Revert(swap)
        };
        self.grid.swap(swap);
    }

    /// The combination that `swap` would be.
    #[inline(always)]
    pub(crate) fn pairing_of(&self, swap: Move) -> Option<Pairing> {
        self.grid.combinations().contains(swap).then(|| Pairing::of(&self.grid, swap))
    }

    /// Trades the two pieces back, at no cost.
    pub(crate) fn revert(&mut self, swap: Move) {
        self.grid.swap(swap);
        self.come_to_rest();
    }

    /// Finds every run, and returns its cells. With nothing to clear, the cascade is over.
    ///
    /// A combination ignores runs, so its step has none.
    #[inline(always)]
    pub(crate) fn find_matches(&mut self) -> Cells {
        self.phase = Phase::Clear;
        if self.pending.pairing.is_some() {
            return Cells::NONE;
        }
        if self.supply == Supply::Unknown && self.chain > SURE_STEPS {
            self.come_to_rest();
            return Cells::NONE;
        }
        let matched = self.grid.matched(self.colors);
        self.pending.matched = matched;
        if matched.is_empty() {
            if self.grid.arrived_keys().is_empty() && !(self.goals_met() && self.arm_finale()) {
                self.end_move();
            }
        } else if self.mode.has_specials() {
            let swapped = self.pending.swap.map_or(Cells::NONE, Move::cells);
            self.pending.made = NewSpecials::find(&self.grid, self.colors, matched, swapped);
        }
        matched
    }

    /// The board has settled. Obstacles that act have their turn before it rests.
    #[inline(always)]
    fn end_move(&mut self) {
        match self.actors.as_ref().and_then(|_| self.obstacles_step()) {
            Some(step) => self.phase = step,
            None => self.come_to_rest(),
        }
    }

    /// The move, if the clear that is due begins with a combination.
    pub(crate) fn combination_due(&self) -> Option<Move> {
        self.pending.pairing.and(self.pending.swap)
    }

    pub(crate) fn pairing_due(&self) -> Option<Pairing> {
        self.pending.pairing
    }

    /// Clears the matches and all that they set off, telling `report` of each blast.
    #[inline(always)]
    pub(crate) fn clear(&mut self, report: impl FnMut(Blast)) -> Clearing {
        let matched = self.pending.matched;
        let strike = self.strike(report);
        let made = self.pending.made;
        let mut damage = Damage { cleared: strike.hit, ..Damage::default() };
        let mut reckoned = None;
        if self.goal_progress.is_some() {
            damage = self.serve_goals(strike.hit, made.cells());
            reckoned = self.reckon(damage.cleared, strike.hand);
        }
        made.replace(damage.cleared, &mut self.grid);
        if !made.cells().is_empty() {
            self.tally.feats.blasters += made.blasters().len();
            self.tally.feats.bombs += made.bombs.len();
            self.tally.feats.prisms += made.prisms.len();
        }

        let cleared_cells = damage.cleared.len();
        let earnings = Earnings { cleared_cells, reckoned, ..self.pending.earnings };
        self.pending = Pending { earnings, ..Pending::default() };
        self.phase = Phase::Gravity;
        Clearing { damage, matched, made: made.cells(), points: self.scoring_due().points }
    }

    /// Finds all that the clear hits, and the specials that charms add to those it makes.
    #[inline(always)]
    pub(super) fn strike(&mut self, mut report: impl FnMut(Blast)) -> Strike {
        let held = self.run.as_ref().map(|run| run.hand.held).unwrap_or_default();
        let (matched, hand) = (self.pending.matched, Hand { held, ..Hand::default() });
        let mut strike = match self.combination_due() {
            Some(swap) => Strike::combination(&mut self.grid, swap, hand, &mut report),
            None => Strike::on(matched, hand),
        };
        if self.run.is_some() {
            self.use_powers(&mut strike, &mut report);
        }
        strike.spread(&self.grid, &mut report);
        strike
    }

    /// Wears down the blockers that are `hit`, and counts what that does for the goals.
    #[inline(never)]
    fn serve_goals(&mut self, hit: Cells, made: Cells) -> Damage {
        let damage = self.grid.absorb(hit, made);
        let worn = [damage.thawed, damage.struck_stones, damage.unshackled, damage.mown];
        self.tally.feats.blockers += worn.into_iter().map(Cells::len).sum::<u32>();
        if let Some(goal_progress) = &mut self.goal_progress {
            goal_progress.count(&self.grid, &damage);
        }
        if let Some(actors) = &mut self.actors {
            actors.has_cleared_moss |= !damage.mown.is_empty();
        }
        damage
    }

    /// Drops every loose piece as far as it can go.
    #[inline(always)]
    pub(crate) fn fall(&mut self) -> Fall {
        self.phase = Phase::Refill;
        let fall = self.grid.fall();
        let open = !self.grid.fixed();
        (self.pending.gaps, self.pending.empty) = (open - fall.before, open - fall.after);
        fall
    }

    /// Fills the empty cells, the lowest of each column first, and returns them.
    #[inline(always)]
    pub(crate) fn refill(&mut self) -> Cells {
        self.phase = Phase::Score;
        let empty = std::mem::take(&mut self.pending.empty);
        if self.supply != Supply::Streams {
            return Cells::NONE;
        }
        let entered = self.enter_keys(empty);
        let mut left = empty - entered;
        // A column has as many gaps before the fall as after it. Going by those, the processor can
        // draw the colours while it is still working out the fall.
        let gaps = if entered.is_empty() { self.pending.gaps } else { left };
        for column in gaps.iter().map(Cell::column) {
            let lowest = (left & Cells::column(column)).only_last();
            left = left ^ lowest;
            self.grid.layers[self.streams.draw(column).index()] |= lowest;
        }
        empty
    }

    /// Frees a stuck board, or ends the game if nothing can.
    #[cold]
    pub(crate) fn shuffle(&mut self) -> Option<Hops> {
        let mut dice = Dice::new(self.seed, Purpose::Shuffle, self.tally.shuffles.into());
        let hops = shuffle(&mut self.grid, self.colors, &mut dice);
        if hops.is_some() {
            self.tally.shuffles += 1;
            self.come_to_rest();
        } else {
            self.phase = Phase::Over(self.out_of_moves());
        }
        hops
    }

    /// A blind game after its move, with the moves that its grid allows. `None` if it has yet to
    /// move, has runs left, would be over, or has obstacles that would first change it.
    pub(crate) fn with_known_moves(&self) -> Option<Self> {
        let has_moved = self.supply == Supply::Unknown && self.legal.is_empty();
        let goes_on =
            !self.has_no_work_left() && self.moves_left() != Some(0) && self.actors.is_none();
        (has_moved && goes_on && self.grid.matched(self.colors).is_empty())
            .then(|| Self { legal: self.grid.legal_moves(self.colors), ..self.clone() })
    }

    /// Decides what follows a settled board: the end, a pick, a shuffle or the next move.
    #[inline(always)]
    pub(super) fn come_to_rest(&mut self) {
        self.chain = 0;
        self.legal = MoveSet::default();
        self.phase = if self.supply == Supply::Unknown {
            Phase::Select
        } else if self.goals_met() {
            Phase::Over(Status::Won)
        } else if self.run.is_some() && self.close_floor() {
            if self.finishing { Phase::Over(Status::Finished) } else { Phase::Pick }
        } else if self.moves_left() == Some(0) {
            Phase::Over(self.out_of_moves())
        } else if self.finishing {
            Phase::Over(Status::Finished)
        } else {
            if self.actors.is_some() {
                self.choose_threats();
            }
            self.legal = self.grid.legal_moves(self.colors);
            match (self.legal.is_empty(), self.supply) {
                (false, _) => Phase::Select,
                (true, Supply::Streams) => Phase::Shuffle,
                (true, _) => Phase::Over(Status::Lost),
            }
        };
    }

    pub(super) fn end(&mut self, status: Status) {
        (self.chain, self.legal, self.phase) = (0, MoveSet::default(), Phase::Over(status));
    }

    fn out_of_moves(&self) -> Status {
        if self.goal_progress.is_some() { Status::Lost } else { Status::Finished }
    }

    /// Drops keys that the level still owes into the top of entry columns that hold none.
    fn enter_keys(&mut self, empty: Cells) -> Cells {
        let Some(goal_progress) = &self.goal_progress else { return Cells::NONE };
        let keys = self.grid.keys();
        let owed =
            goal_progress.goals.keys.saturating_sub(goal_progress.keys_delivered + keys.len());
        let columns = (0..SIDE).map(Cells::column).filter(|&column| !column.meets(keys));
        let tops =
            columns.filter_map(|column| (column & goal_progress.key_entries & empty).first());
        let entered: Cells = tops.take(owed as usize).collect();
        entered.iter().for_each(|cell| self.grid.place(cell, Piece::Key));
        entered
    }
}

//! The steps of a move, in the order in which they run. Each one names the next.

use super::blasts::Strike;
use super::blockers::Damage;
use super::gravity::Fall;
use super::moves::MoveSet;
use super::shuffle::{Hops, shuffle};
use super::specials::NewSpecials;
use super::{
    Blast, Cells, Dice, Game, Move, MoveError, Phase, Piece, Purpose, SIDE, Special, Status,
};

const POINTS_PER_GEM: u64 = 10;
const POINTS_PER_LEFTOVER_MOVE: u64 = 250;
/// How many leftover moves the finale fires at once.
const FINALE_VOLLEY: u32 = 3;

/// What one step hands to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pending {
    /// The move, until its own step has cleared.
    swap: Option<Move>,
    combination: bool,
    matched: Cells,
    made: NewSpecials,
    points: u64,
}

/// What a step cleared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clearing {
    pub damage: Damage,
    /// The cells of the runs.
    pub matched: Cells,
    /// Where new specials stand. These cells count as cleared too.
    pub made: Cells,
    pub chain: u32,
    pub points: u64,
}

impl Game {
    /// Starts a move on a game at rest.
    #[inline]
    pub(crate) fn choose(&mut self, swap: Move) -> Result<(), MoveError> {
        if self.phase != Phase::Select {
            return Err(MoveError::Over);
        }
        self.phase = Phase::Swap(swap);
        Ok(())
    }

    #[inline]
    pub(crate) fn swap(&mut self, swap: Move) {
        self.phase = if self.legal.contains(swap) {
            self.tally.moves += 1;
            self.chain = 1;
            self.pending.swap = Some(swap);
            self.pending.combination = self.grid.combinations().contains(swap);
            Phase::Match
        } else {
            Phase::Revert(swap)
        };
        self.grid.swap(swap);
    }

    pub(crate) fn revert(&mut self, swap: Move) {
        self.grid.swap(swap);
        self.come_to_rest();
    }

    #[inline]
    pub(crate) fn find_matches(&mut self) {
        self.phase = Phase::Clear;
        if self.pending.combination {
            return;
        }
        let matched = self.grid.matched(self.colors);
        self.pending.matched = matched;
        if matched.is_empty() {
            if self.grid.arrived_keys().is_empty() && !self.arm_finale() {
                self.come_to_rest();
            }
        } else if self.mode.has_specials() {
            let swapped = self.pending.swap.map_or(Cells::NONE, Move::cells);
            self.pending.made = NewSpecials::find(&self.grid, self.colors, matched, swapped);
        }
    }

    /// Clears the matches and all that they set off, telling `report` of each blast.
    #[inline]
    pub(crate) fn clear(&mut self, mut report: impl FnMut(Blast)) -> Clearing {
        let Pending { swap, combination, matched, made, points: bonus } = self.pending;
        let mut strike = match swap {
            Some(swap) if combination => Strike::combination(&mut self.grid, swap, &mut report),
            _ => Strike::on(matched),
        };
        strike.spread(&self.grid, &mut report);

        let mut damage = Damage { cleared: strike.hit, ..Damage::default() };
        if let Some(quest) = &mut self.quest {
            damage = self.grid.absorb(strike.hit, made.cells());
            quest.keys_delivered += damage.delivered.len();
            for &color in self.colors.colors() {
                quest.collected[color.index()] += (self.grid.colored(color) & damage.cleared).len();
            }
        }
        made.replace(damage.cleared, &mut self.grid);
        if !made.cells().is_empty() {
            self.tally.specials_made += made.cells().len();
        }

        let points =
            u64::from(damage.cleared.len()) * POINTS_PER_GEM * u64::from(self.chain) + bonus;
        self.pending = Pending { points, ..Pending::default() };
        self.phase = Phase::Gravity;
        Clearing { damage, matched, made: made.cells(), chain: self.chain, points }
    }

    #[inline]
    pub(crate) fn fall(&mut self) -> Fall {
        self.phase = Phase::Refill;
        self.grid.fall()
    }

    /// Fills the empty cells, the lowest of each column first, and returns them.
    #[inline]
    pub(crate) fn refill(&mut self) -> Cells {
        let empty = !(self.grid.occupied() | self.grid.holes);
        let entered = self.enter_keys(empty);
        for cell in (empty - entered).bottom_up() {
            self.grid.place(cell, Piece::Gem(self.streams.draw(cell.column())));
        }
        self.phase = Phase::Score;
        empty
    }

    #[inline]
    pub(crate) fn add_points(&mut self) {
        self.score = self.score.saturating_add(std::mem::take(&mut self.pending.points));
        self.tally.longest_chain = self.tally.longest_chain.max(self.chain);
        self.chain += 1;
        self.phase = Phase::Match;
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

    /// Decides what follows a settled board: the end, a shuffle or the next move.
    #[inline]
    pub(super) fn come_to_rest(&mut self) {
        self.chain = 0;
        self.legal = MoveSet::default();
        self.phase = if self.goals_met() {
            Phase::Over(Status::Won)
        } else if self.moves_left() == Some(0) {
            Phase::Over(self.out_of_moves())
        } else if self.finishing {
            Phase::Over(Status::Finished)
        } else {
            self.legal = self.grid.legal_moves(self.colors);
            if self.legal.is_empty() { Phase::Shuffle } else { Phase::Select }
        };
    }

    fn out_of_moves(&self) -> Status {
        if self.quest.is_some() { Status::Lost } else { Status::Finished }
    }

    /// After a win, turns a few leftover moves into blasters for the next step to fire.
    fn arm_finale(&mut self) -> bool {
        if !self.goals_met() {
            return false;
        }
        let volley = self.moves_left().unwrap_or(0).min(FINALE_VOLLEY);
        if volley == 0 {
            return false;
        }
        let mut dice = Dice::new(self.seed, Purpose::Finale, self.tally.finale_moves.into());
        for _ in 0..volley {
            let free = self.grid.gems() - self.grid.chained - self.pending.matched;
            self.pending.matched |= free.nth(dice.below(free.len())).map_or(Cells::NONE, Cells::of);
        }
        self.grid.arm(self.pending.matched, Special::RowBlaster);
        self.tally.finale_moves += volley;
        self.pending.points = POINTS_PER_LEFTOVER_MOVE * u64::from(volley);
        self.chain = 1;
        true
    }

    /// Drops keys that the level still owes into the top of entry columns that hold none.
    fn enter_keys(&mut self, empty: Cells) -> Cells {
        let Some(quest) = &self.quest else { return Cells::NONE };
        let keys = self.grid.keys();
        let owed = quest.goals.keys.saturating_sub(quest.keys_delivered + keys.len());
        let columns = (0..SIDE).map(Cells::column).filter(|&column| !column.meets(keys));
        let tops = columns.filter_map(|column| (column & quest.key_entries & empty).first());
        let entered: Cells = tops.take(owed as usize).collect();
        entered.iter().for_each(|cell| self.grid.place(cell, Piece::Key));
        entered
    }
}

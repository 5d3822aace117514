//! Ascent: a run of floors, with a charm after each. It adds two steps to those of a move, the
//! pick and the climb, and the other steps ask it what its charms do.

mod charm;
mod floor;
mod powers;
mod reckoning;
#[cfg(test)]
mod tests;
mod twist;

use arrayvec::ArrayVec;

pub use charm::Charm;
use charm::Charms;
pub(crate) use charm::Hand;
pub(crate) use floor::Floor;
pub(crate) use reckoning::Boost;
use twist::Twist;

use super::goals::GoalProgress;
use super::{Cells, Dice, Game, Goals, Phase, Piece, Purpose, Special};

const CANTEEN_MOVES: u32 = 2;
const MASK_MOVES: u32 = 5;
const PHOENIX_MOVES: u32 = 10;
const SATCHEL_BLASTERS: u32 = 2;

/// The charms that a player chooses from after a floor.
pub(crate) type Offers = [Charm; 3];

/// Why a charm was not picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that charm is not on offer")]
#[non_exhaustive]
pub struct NotOffered;

/// All that an Ascent adds to a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    floor: Floor,
    /// In the order in which they were picked.
    picks: ArrayVec<Charm, { Floor::COUNT }>,
    pub(super) hand: Hand,
    /// Those of the latest floor that was cleared.
    offers: Option<Offers>,
    twists: [Twist; 4],
    /// The score at which the floor's target is reached.
    mark: u64,
    /// The moves that were played on the floors below.
    moves_below: u32,
    phoenix_has_risen: bool,
    memory: reckoning::Memory,
}

impl Run {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            floor: Floor::FIRST,
            picks: ArrayVec::new(),
            hand: Hand::default(),
            offers: None,
            twists: Twist::order(seed),
            mark: Floor::FIRST.target(),
            moves_below: 0,
            phoenix_has_risen: false,
            memory: reckoning::Memory::default(),
        }
    }

    pub fn floor(&self) -> Floor {
        self.floor
    }

    pub fn picks(&self) -> &[Charm] {
        &self.picks
    }

    /// The charms that acted in the latest clear or climb, or that saved the run since.
    pub fn acted(&self) -> Charms {
        self.hand.acted
    }

    pub fn twist_on(&self, floor: Floor) -> Option<Twist> {
        floor.twist_index().map(|index| self.twists[usize::from(index)])
    }

    /// How much of the floor's target a game's `score` has met. It goes on past the target.
    pub fn floor_points(&self, score: u64) -> u64 {
        score.saturating_add(self.floor.target()).saturating_sub(self.mark)
    }

    /// The moves that `floor` grants with the charms that are held.
    pub fn grant_on(&self, floor: Floor) -> u32 {
        grant(floor, &mut { self.hand })
    }

    /// Whether `charm` can do no more in this run.
    pub fn is_spent(&self, charm: Charm) -> bool {
        charm == Charm::Phoenix && self.phoenix_has_risen
    }

    pub(super) fn goals(&self) -> Goals {
        Goals { score: self.mark, ..Goals::default() }
    }

    pub(super) fn take(&mut self, charm: Charm) {
        self.picks.push(charm);
        self.hand.held.add(charm);
    }

    /// The first three that are not held, in an order of all the charms that the seed gives.
    fn draw_offers(&self, seed: u64) -> Option<Offers> {
        let mut all = Charm::ALL;
        Dice::new(seed, Purpose::Offer, self.floor.number().into()).shuffle(&mut all);
        let mut unheld = all.into_iter().filter(|&charm| !self.hand.held.has(charm));
        Some([unheld.next()?, unheld.next()?, unheld.next()?])
    }
}

fn grant(floor: Floor, hand: &mut Hand) -> u32 {
    let mut moves_of = |charm, moves| if hand.acts(charm, true) { moves } else { 0 };
    floor.grant() + moves_of(Charm::Canteen, CANTEEN_MOVES) - moves_of(Charm::Mask, MASK_MOVES)
}

impl Game {
    /// The charms to choose from, while an Ascent waits between two floors. Otherwise none.
    pub fn offers(&self) -> &[Charm] {
        let offers = self.run.as_ref().and_then(|run| run.offers.as_ref());
        offers.filter(|_| self.phase == Phase::Pick).map_or(&[], |offers| offers)
    }

    /// Takes one of the [`offers`](Self::offers), and goes up to the next floor.
    ///
    /// # Errors
    /// If `charm` is not among them. The game is then unchanged.
    pub fn pick(&mut self, charm: Charm) -> Result<(), NotOffered> {
        self.choose_charm(charm)?;
        self.settle();
        Ok(())
    }

    pub(crate) fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub(crate) fn floors_cleared(&self) -> u8 {
        self.run().map_or(0, |run| run.floor.number() - u8::from(!self.has_no_work_left()))
    }

    /// Takes `charm`, and leaves the climb for the next step.
    pub(crate) fn choose_charm(&mut self, charm: Charm) -> Result<(), NotOffered> {
        let is_offered = self.offers().contains(&charm);
        self.run.as_mut().filter(|_| is_offered).ok_or(NotOffered)?.take(charm);
        self.phase = Phase::Climb;
        Ok(())
    }

    /// Begins the next floor: its target, its moves, its twist, and what the charms give.
    ///
    /// A bot that looks ahead may take this step with no charm picked.
    #[cold]
    pub(crate) fn climb(&mut self) {
        let Some(run) = &mut self.run else { return };
        run.hand.acted = Charms::NONE;
        run.floor = run.floor.next().unwrap_or(Floor::TOP);
        run.moves_below = self.tally.moves;
        let surplus = self.score.saturating_sub(run.mark).min(run.floor.target() / 2);
        let carried = if run.hand.acts(Charm::Rope, surplus > 0) { surplus } else { 0 };
        run.mark = self.score.saturating_add(run.floor.target() - carried);
        let granted = grant(run.floor, &mut run.hand);

        let mut dice = Dice::new(self.seed, Purpose::Twist, run.floor.number().into());
        let twist = run.twist_on(run.floor).map(|twist| twist.lay(&mut self.grid, &mut dice));
        let goals = Goals { score: run.mark, ..twist.unwrap_or_default() };
        self.goal_progress = Some(GoalProgress::new(goals, Cells::NONE));

        let grid = &mut self.grid;
        let mut plain = grid.gems() - grid.specials() - grid.shackled;
        if run.hand.acts(Charm::Satchel, true) {
            let blasters = dice.draw(plain, SATCHEL_BLASTERS);
            grid.arm(blasters, Special::RowBlaster);
            plain -= blasters;
        }
        if run.hand.acts(Charm::Egg, true) {
            let nest = dice.draw(plain, 1);
            grid.remove(nest);
            nest.iter().for_each(|cell| grid.place(cell, Piece::Prism));
        }
        self.add_moves(granted);
        self.come_to_rest();
    }

    /// Whether a settled board has cleared its floor. If not, the phoenix may save the run.
    #[cold]
    pub(super) fn close_floor(&mut self) -> bool {
        let (is_cleared, is_out) = (self.has_no_work_left(), self.moves_left() == Some(0));
        let Some(run) = &mut self.run else { return false };
        if is_cleared {
            run.offers = run.draw_offers(self.seed);
        } else if run.hand.acts(Charm::Phoenix, is_out && !run.phoenix_has_risen) {
            run.phoenix_has_risen = true;
            self.add_moves(PHOENIX_MOVES);
        }
        is_cleared
    }

    fn add_moves(&mut self, moves: u32) {
        self.move_limit = self.move_limit.map(|limit| limit.saturating_add(moves));
    }
}

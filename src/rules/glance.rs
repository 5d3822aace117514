//! A move's first clear, worked out on the grid alone. The bots take millions of these looks, and
//! to copy the whole game for each would cost more than the rules do.

use super::ascent::Hand;
use super::blasts::Strike;
use super::goals::GoalProgress;
use super::scoring::POINTS_PER_CELL;
use super::specials::NewSpecials;
use super::{Cells, Clearing, Game, Goal, Grid, Move, Phase};

/// The board once a move's own step has cleared. Nothing has fallen, unless there is a key.
pub(crate) struct Glance {
    pub grid: Grid,
    pub cleared: Cells,
    /// The game's score, with the step's points.
    pub score: u64,
    goal_progress: Option<GoalProgress>,
}

impl Glance {
    /// Whether the step has met every goal.
    pub fn wins(&self) -> bool {
        self.goal_progress.is_some_and(|it| it.goals.iter().all(|goal| self.work_left(goal) == 0))
    }

    /// As [`Game::work_left`].
    #[inline]
    pub fn work_left(&self, goal: Goal) -> u64 {
        self.goal_progress.as_ref().map_or(0, |it| it.work_left(goal, &self.grid, self.score))
    }
}

impl Game {
    /// What a legal move does first, which no refill can change.
    #[inline(always)]
    pub(crate) fn glance(&self, swap: Move) -> Glance {
        let mut glance =
            if self.run.is_some() { self.charmed_glance(swap) } else { self.plain_glance(swap) };
        // Only a key's progress depends on the fall, and the fall is the costly part.
        if !glance.grid.keys().is_empty() {
            glance.grid = glance.grid.settled();
        }
        glance
    }

    #[inline(always)]
    fn plain_glance(&self, swap: Move) -> Glance {
        let (mut grid, mut goal_progress) = (self.grid, self.goal_progress);
        let (mut made, hand) = (NewSpecials::default(), Hand::default());
        grid.swap(swap);
        let mut strike = if swap.cells().meets(self.grid.specials())
            && self.grid.combinations().contains(swap)
        {
            Strike::combination(&mut grid, swap, hand, &mut |_| {})
        } else {
            let matched = grid.matched(self.colors);
            if self.mode.has_specials() {
                made = NewSpecials::find(&grid, self.colors, matched, swap.cells());
            }
            Strike::on(matched, hand)
        };
        strike.spread(&grid, &mut |_| {});
        let mut cleared = strike.hit;
        if let Some(goal_progress) = &mut goal_progress {
            let damage = grid.absorb(strike.hit, made.cells());
            goal_progress.count(&grid, &damage);
            cleared = damage.cleared;
        }
        made.replace(cleared, &mut grid);
        let score = self.score.saturating_add(u64::from(cleared.len()) * POINTS_PER_CELL);
        Glance { grid, cleared, score, goal_progress }
    }

    /// Charms need the whole game.
    #[inline(never)]
    fn charmed_glance(&self, swap: Move) -> Glance {
        let (game, clearing) = self.first_clear(swap);
        let (cleared, score) =
            (clearing.damage.cleared, game.score.saturating_add(clearing.points));
        Glance { grid: game.grid, cleared, score, goal_progress: game.goal_progress }
    }

    /// A legal move as a player would make it: from the gem that goes into line.
    pub(crate) fn as_dragged(&self, swap: Move) -> Move {
        let mut grid = self.grid;
        grid.swap(swap);
        let is_right =
            self.pairing_of(swap).is_some() || grid.matched(self.colors).contains(swap.to());
        if is_right { swap } else { swap.reversed() }
    }

    /// The game once a legal move's first step has cleared, and what that cleared.
    pub(crate) fn first_clear(&self, swap: Move) -> (Self, Clearing) {
        let mut game = self.clone();
        game.swap(swap);
        game.find_matches();
        debug_assert_eq!(game.phase, Phase::Clear, "{swap} is not legal");
        let clearing = game.clear(|_| {});
        (game, clearing)
    }
}

//! What a level asks for, and how much of it is left.

use super::blockers::Damage;
use super::{Cells, Color, Floor, Game, Grid, SIDE};

/// One thing that a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Score(u64),
    Collect(Color, u32),
    Frost,
    Stones,
    Shackles,
    Keys(u32),
    Moss,
    Fuses(u32),
    Guardian,
    /// Every piece, as a puzzle asks.
    Pieces,
}

/// All that a level asks for. Zero or `false` asks for nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Goals {
    pub score: u64,
    pub collect: [u32; Color::COUNT],
    pub frost: bool,
    pub stones: bool,
    pub shackles: bool,
    pub keys: u32,
    pub moss: bool,
    pub fuses: u32,
    pub guardian: bool,
    pub pieces: bool,
}

impl Goals {
    /// One for each colour, and one of each other kind.
    pub const MOST: usize = Color::COUNT + 9;
    pub const OF_PUZZLE: Self = Self {
        score: 0,
        collect: [0; Color::COUNT],
        frost: false,
        stones: false,
        shackles: false,
        keys: 0,
        moss: false,
        fuses: 0,
        guardian: false,
        pieces: true,
    };

    pub fn iter(self) -> impl Iterator<Item = Goal> {
        let collect = Color::ALL.into_iter().zip(self.collect);
        let others = [
            self.guardian.then_some(Goal::Guardian),
            self.moss.then_some(Goal::Moss),
            (self.fuses > 0).then_some(Goal::Fuses(self.fuses)),
            self.frost.then_some(Goal::Frost),
            self.stones.then_some(Goal::Stones),
            self.shackles.then_some(Goal::Shackles),
            (self.keys > 0).then_some(Goal::Keys(self.keys)),
            (self.score > 0).then_some(Goal::Score(self.score)),
            self.pieces.then_some(Goal::Pieces),
        ];
        collect
            .filter(|&(_, count)| count > 0)
            .map(|(color, count)| Goal::Collect(color, count))
            .chain(others.into_iter().flatten())
    }
}

/// A level's goals and the tallies that the grid cannot tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GoalProgress {
    pub goals: Goals,
    pub collected: [u32; Color::COUNT],
    pub keys_delivered: u32,
    fuses_defused: u32,
    /// The columns where keys stood at the start. Later keys enter there.
    pub key_entries: Cells,
}

impl GoalProgress {
    pub fn new(goals: Goals, key_entries: Cells) -> Self {
        Self {
            goals,
            collected: Default::default(),
            keys_delivered: 0,
            fuses_defused: 0,
            key_entries,
        }
    }

    pub fn fuses_left(&self) -> u32 {
        self.goals.fuses.saturating_sub(self.fuses_defused)
    }

    /// Counts what `damage` takes from `grid`, on which the cleared gems still stand.
    #[inline]
    pub fn count(&mut self, grid: &Grid, damage: &Damage) {
        self.keys_delivered += damage.delivered.len();
        self.fuses_defused += damage.defused.len();
        for ((collected, &gems), asked) in
            self.collected.iter_mut().zip(&grid.layers).zip(&self.goals.collect)
        {
            if *asked > 0 {
                *collected += (gems & damage.cleared).len();
            }
        }
    }

    #[inline]
    fn remaining(&self, goal: Goal, grid: &Grid, score: u64) -> u64 {
        u64::from(match goal {
            Goal::Score(target) => return target.saturating_sub(score),
            Goal::Collect(color, count) => count.saturating_sub(self.collected[color.index()]),
            Goal::Pieces => grid.occupied().len(),
            Goal::Frost => grid.frost.len(),
            Goal::Stones => grid.stones().len(),
            Goal::Shackles => grid.shackled.len(),
            Goal::Keys(count) => count.saturating_sub(self.keys_delivered),
            Goal::Moss => grid.moss.len(),
            Goal::Fuses(_) => self.fuses_left(),
            Goal::Guardian => grid.guardian_hits.into(),
        })
    }

    #[inline]
    pub fn work_left(&self, goal: Goal, grid: &Grid, score: u64) -> u64 {
        match goal {
            Goal::Frost => grid.frost_left().into(),
            Goal::Stones => grid.stone_hits_left().into(),
            Goal::Keys(_) => {
                let keys = grid.keys();
                let to_enter = self.remaining(goal, grid, score).saturating_sub(keys.len().into());
                let cells_to_pass = keys.iter().map(|key| {
                    let path = Cells::column(key.column()) - Cells::of(key).above();
                    u64::from((path - grid.holes).len())
                });
                to_enter * u64::from(SIDE) + cells_to_pass.sum::<u64>()
            }
            Goal::Score(_)
            | Goal::Collect(..)
            | Goal::Shackles
            | Goal::Moss
            | Goal::Fuses(_)
            | Goal::Guardian
            | Goal::Pieces => self.remaining(goal, grid, score),
        }
    }
}

impl Game {
    /// The goals of a level, a floor or a puzzle. Other modes have none.
    pub(crate) fn goals(&self) -> impl Iterator<Item = Goal> + use<> {
        self.goal_progress.map(|goal_progress| goal_progress.goals).unwrap_or_default().iter()
    }

    /// How much of `goal` is left, as the player counts it: points, gems, cells, keys or hits.
    pub(crate) fn remaining(&self, goal: Goal) -> u64 {
        self.goal_progress.as_ref().map_or(0, |it| it.remaining(goal, &self.grid, self.score))
    }

    /// How much of `goal` is left, counting half-done work: layers, hits and rows still to fall.
    pub(crate) fn work_left(&self, goal: Goal) -> u64 {
        self.goal_progress.as_ref().map_or(0, |it| it.work_left(goal, &self.grid, self.score))
    }

    /// The obstacles that the goals still ask for, and any fuse that has run out.
    pub(crate) fn in_the_way(&self) -> Cells {
        let grid = &self.grid;
        let cells = |goal| match goal {
            Goal::Frost => grid.frost,
            Goal::Stones => grid.stones(),
            Goal::Shackles => grid.shackled,
            Goal::Keys(_) => grid.keys(),
            Goal::Moss => grid.moss,
            Goal::Fuses(_) => grid.fuses.cells(),
            Goal::Guardian => grid.guardian,
            Goal::Pieces => grid.occupied(),
            Goal::Score(_) | Goal::Collect(..) => Cells::NONE,
        };
        self.goals().fold(grid.fuses.blown(), |all, goal| all | cells(goal))
    }

    /// Whether the game is won: a level's goals are met, or those of an Ascent's top floor.
    #[inline]
    pub(crate) fn goals_met(&self) -> bool {
        self.has_no_work_left() && self.run().is_none_or(|run| run.floor() == Floor::TOP)
    }

    /// Whether there are goals, and all of them are met.
    #[inline]
    pub(crate) fn has_no_work_left(&self) -> bool {
        self.goal_progress.is_some() && self.goals().all(|goal| self.remaining(goal) == 0)
    }
}

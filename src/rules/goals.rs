//! What a level asks for, and how much of it is left.

use super::{Cells, Color, Floor, Game, SIDE};

/// One thing that a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Score(u64),
    Collect(Color, u32),
    Frost,
    Stones,
    Shackles,
    Keys(u32),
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
}

impl Goals {
    pub fn iter(self) -> impl Iterator<Item = Goal> {
        let collect = Color::ALL.into_iter().zip(self.collect);
        let others = [
            self.frost.then_some(Goal::Frost),
            self.stones.then_some(Goal::Stones),
            self.shackles.then_some(Goal::Shackles),
            (self.keys > 0).then_some(Goal::Keys(self.keys)),
            (self.score > 0).then_some(Goal::Score(self.score)),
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
    /// The columns where keys stood at the start. Later keys enter there.
    pub key_entries: Cells,
}

impl GoalProgress {
    pub fn new(goals: Goals, key_entries: Cells) -> Self {
        Self { goals, collected: Default::default(), keys_delivered: 0, key_entries }
    }
}

impl Game {
    /// The level's goals, or the floor's. Other modes have none.
    pub(crate) fn goals(&self) -> impl Iterator<Item = Goal> + use<> {
        self.goal_progress.map(|goal_progress| goal_progress.goals).unwrap_or_default().iter()
    }

    /// How much of `goal` is left, as the player counts it: points, gems, cells or keys.
    pub(crate) fn remaining(&self, goal: Goal) -> u64 {
        let Some(goal_progress) = &self.goal_progress else { return 0 };
        u64::from(match goal {
            Goal::Score(target) => return target.saturating_sub(self.score),
            Goal::Collect(color, count) => {
                count.saturating_sub(goal_progress.collected[color.index()])
            }
            Goal::Frost => self.grid.frost.len(),
            Goal::Stones => self.grid.stones().len(),
            Goal::Shackles => self.grid.shackled.len(),
            Goal::Keys(count) => count.saturating_sub(goal_progress.keys_delivered),
        })
    }

    /// How much of `goal` is left, counting half-done work: layers, hits and rows still to fall.
    pub(crate) fn work_left(&self, goal: Goal) -> u64 {
        match goal {
            Goal::Frost => self.grid.frost_left().into(),
            Goal::Stones => self.grid.stone_hits_left().into(),
            Goal::Keys(_) => {
                let keys = self.grid.keys();
                let to_enter = self.remaining(goal).saturating_sub(keys.len().into());
                let cells_to_pass = keys.iter().map(|key| {
                    let path = Cells::column(key.column()) - Cells::of(key).above();
                    u64::from((path - self.grid.holes).len())
                });
                to_enter * u64::from(SIDE) + cells_to_pass.sum::<u64>()
            }
            Goal::Score(_) | Goal::Collect(..) | Goal::Shackles => self.remaining(goal),
        }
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

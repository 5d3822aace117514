//! A quick player for points, who makes the moves in the expert's futures. It sees the runs that the
//! gems on the board will fall into, and saves specials for each other.
//!
//! The weights are in points on Daily rules, where they were tuned for the planner's own score.

use crate::rules::{Cells, Game, Grid, Move, Outlook, Special};

const BLASTER: f32 = 65.0;
const BOMB: f32 = 125.0;
const PRISM: f32 = 320.0;
/// For two specials side by side, without a prism and with one.
const PAIR: f32 = 85.0;
const PRISM_PAIR: f32 = 300.0;
/// For two that are one cell from being so.
const NEAR_PAIR: f32 = 25.0;
/// For each gem that is replaced or moves, and so may start a chain.
const STIRRED: f32 = 1.5;
/// For each gem that falls into a run.
const CHAINED: f32 = 50.0;
/// With so many moves left, a special in hand is worth half.
const HALF_WORTH_AT: f32 = 4.0;

pub(crate) struct Planner {
    /// About what the expert scores a move, with these rules and colours.
    pub pace: f32,
    /// Scales the weights: with fewer colours, every clear sets off more.
    richness: f32,
}

pub(super) struct Plan {
    pub swap: Move,
    /// Its points, and the promise of the board that it leaves.
    pub value: f32,
}

impl Planner {
    pub(super) fn in_game(game: &Game) -> Self {
        let (classic, with_specials, richness) = match game.colors().get() {
            ..=4 => (1400.0, 2400.0, 1.8),
            5 => (400.0, 680.0, 1.3),
            6 => (170.0, 320.0, 1.0),
            7.. => (95.0, 160.0, 0.8),
        };
        Self { pace: if game.mode().has_specials() { with_specials } else { classic }, richness }
    }

    pub(super) fn plan(&self, game: &Game) -> Option<Plan> {
        let moves_after = game.moves_left().map(|left| left.saturating_sub(1) as f32);
        let keeping = moves_after.map_or(1.0, |left| left / (left + HALF_WORTH_AT));
        let plan = |swap| {
            let glance = game.glance(swap);
            let fallen = glance.grid.settled();
            let promise = STIRRED * count(glance.cleared | glance.cleared.above())
                + CHAINED * count(fallen.matched(game.colors()))
                + keeping * specials(&fallen);
            Plan { swap, value: (glance.score - game.score()) as f32 + promise * self.richness }
        };
        Outlook::of(game).choices().map(plan).max_by(|one, other| one.value.total_cmp(&other.value))
    }
}

fn count(cells: Cells) -> f32 {
    cells.len() as f32
}

fn specials(grid: &Grid) -> f32 {
    let (all, prisms, bombs) = (grid.specials(), grid.prisms(), grid.special(Special::Bomb));
    if all.is_empty() {
        return 0.0;
    }
    let beside = all.left() | all.right() | all.up() | all.down();
    let two_away = all.left().left() | all.up_by(2) | all.up().left() | all.up().right();
    let pair = match () {
        () if prisms.meets(beside) => PRISM_PAIR,
        () if all.meets(beside) => PAIR,
        () => 0.0,
    };
    BLASTER * count(all - prisms - bombs)
        + BOMB * count(bombs)
        + PRISM * count(prisms)
        + NEAR_PAIR * count(all & two_away)
        + pair
}

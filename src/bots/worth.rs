//! What a position is worth, in points. The weights were tuned by simulation.

use super::peril;
use crate::rules::{Cells, Floor, Game, Goal, Move, Run, Special, Status};

const PRISM: i64 = 420;
/// For each pair of specials that can be swapped with each other.
const COMBINATION: i64 = 120;
/// Enough that a sure win beats a richer gamble.
const WIN: i64 = 2500;
/// For each step of [`peril`].
const PERIL: i64 = 40;
/// In an Ascent, where points grow, these weights are turned into moves at this rate.
const POINTS_A_MOVE: f64 = 240.0;

/// The points scored and the specials in hand, less the work that the level's goals still need.
pub(super) fn worth(game: &Game) -> i64 {
    if let Some(run) = game.run() {
        return (floor_worth(game, run) * pace(run.floor())) as i64;
    }
    let score = i64::try_from(game.score()).unwrap_or(i64::MAX / 2);
    if game.status() == Status::Won || game.goals_met() {
        return score + WIN;
    }
    let debt: i64 = game.goals().map(|goal| game.work_left(goal) as i64 * unit_cost(goal)).sum();
    let in_hand = if game.moves_left() == Some(0) { 0 } else { specials(game) };
    // A level is won by its goals, and specials reach what plain runs cannot.
    let (score, in_hand) = if debt > 0 { (score / 4, in_hand * 2) } else { (score, in_hand) };
    score + in_hand - debt - PERIL * peril(game.grid()) as i64
}

/// The points a move that just clear `floor`.
pub(super) fn pace(floor: Floor) -> f64 {
    floor.target() as f64 / f64::from(floor.grant())
}

/// In moves: those in hand and the specials, less what the floor still needs at its pace.
fn floor_worth(game: &Game, run: &Run) -> f64 {
    let cost = |goal| match goal {
        Goal::Score(_) => game.remaining(goal) as f64 / pace(run.floor()),
        _ => (game.work_left(goal) as i64 * unit_cost(goal)) as f64 / POINTS_A_MOVE,
    };
    let debt: f64 = game.goals().map(cost).sum();
    let moves = game.moves_left().unwrap_or(0) + game.tally().finale_moves;
    let prospects = if moves == 0 && debt > 0.0 { -WIN } else { specials(game) };
    f64::from(moves) + prospects as f64 / POINTS_A_MOVE - debt
}

/// How many moves an Ascent is ahead, in a way that compares from one floor to another.
pub(super) fn moves_ahead(game: &Game) -> f64 {
    let Some(run) = game.run() else { return 0.0 };
    let begun = Floor::all().take_while(|&floor| floor <= run.floor());
    f64::from(begun.map(Floor::grant).sum::<u32>()) + floor_worth(game, run)
}

/// About how many more moves a level's goals need.
pub(super) fn moves_short(game: &Game) -> f64 {
    game.goals().map(|goal| moves_for(goal, game.work_left(goal) as f64)).sum()
}

/// About how many moves so much `work` on `goal` takes.
pub(crate) fn moves_for(goal: Goal, work: f64) -> f64 {
    work * unit_cost(goal) as f64 / POINTS_A_MOVE
}

fn unit_cost(goal: Goal) -> i64 {
    match goal {
        Goal::Score(_) => 1,
        Goal::Collect(..) | Goal::Pieces => 60,
        Goal::Frost => 130,
        Goal::Stones | Goal::Shackles | Goal::Moss | Goal::Guardian => 160,
        Goal::Fuses(_) => 400,
        Goal::Keys(_) => 150,
    }
}

fn specials(game: &Game) -> i64 {
    let grid = game.grid();
    let all = grid.specials();
    if all.is_empty() {
        return 0;
    }
    let pairs = all & (all.left() | all.up());
    let count = |cells: Cells| i64::from(cells.len());
    let gems = Special::ALL.map(|special| special_worth(special) * count(grid.special(special)));
    gems.iter().sum::<i64>() + PRISM * count(grid.prisms()) + COMBINATION * count(pairs)
}

fn special_worth(special: Special) -> i64 {
    match special {
        Special::RowBlaster | Special::ColumnBlaster => 110,
        Special::Bomb => 130,
    }
}

/// The position once a legal move's first step has scored, with nothing refilled.
pub(super) fn after_first_step(game: &Game, swap: Move) -> Game {
    let (mut game, _) = game.first_clear(swap);
    // Only a key's progress depends on the fall, and the fall is the costly part.
    if !game.grid().keys().is_empty() {
        game.fall();
    }
    game.add_points();
    game
}

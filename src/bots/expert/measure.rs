//! How a future is played on after a move, and what it is then worth.

use super::planner::Planner;
use crate::bots::greedy::Greedy;
use crate::bots::search::quick_move;
use crate::bots::worth::{moves_short, pace, worth};
use crate::rules::{Dice, Game, Move, Outlook, Status};

/// How many moves follow the one that is tried, where no end is played out.
const FOLLOW_UPS: usize = 2;
/// Beside its spare moves, a level's win is worth so many more. The spare and the missing moves tell
/// good from bad with fewer futures than wins alone, and still do once the end is all but sure.
const WIN_IN_MOVES: f64 = 6.0;
/// A level's value is in moves, and is stated in points at this rate.
const POINTS_A_MOVE: f64 = 60.0;
/// An Ascent's moves are slower to look at by this much.
const CHARMS_WORK: u64 = 4;

pub(crate) enum Measure {
    /// The points of the next few moves, and the promise of the board that they leave.
    Points(Planner),
    /// How a steady player, the `greedy` bot, fares from there to the end.
    Goals(Box<Greedy>),
    /// The moves that an Ascent has in hand, at so many points each.
    Floor { pace: f64 },
}

/// One move, in one future.
pub(super) struct Trial {
    /// In points, from no fixed zero.
    pub value: f32,
    /// Those of the move itself.
    pub points: u64,
    pub is_won: bool,
}

impl Measure {
    pub fn of(game: &Game) -> Self {
        match game.run() {
            Some(run) => Self::Floor { pace: pace(run.floor()) },
            None if game.goals().next().is_some() => Self::Goals(Box::new(Greedy::in_game(game))),
            None => Self::Points(Planner::in_game(game)),
        }
    }

    /// What one good move is worth.
    pub fn pace(&self) -> f64 {
        match self {
            Self::Points(planner) => planner.pace.into(),
            Self::Goals(_) => POINTS_A_MOVE,
            Self::Floor { pace } => *pace,
        }
    }

    /// The part of a level's value that a difference in the chance of winning makes up.
    pub fn worth_of_chance(chance: f64) -> f64 {
        chance * WIN_IN_MOVES * POINTS_A_MOVE
    }

    /// `game`, after the moves that follow in one of its futures, or as many as lead to its end.
    pub fn follow_up(&self, mut game: Game, dice: &mut Dice) -> Game {
        for _ in 0..FOLLOW_UPS {
            let Some(swap) = self.next_move(&game, dice) else { break };
            _ = game.play(swap);
        }
        game
    }

    fn next_move(&self, game: &Game, dice: &mut Dice) -> Option<Move> {
        match self {
            Self::Points(planner) => planner.plan(game).map(|plan| plan.swap),
            Self::Goals(steady) => steady.choose(game, dice),
            Self::Floor { .. } => quick_move(game),
        }
    }

    /// Plays `swap` and what follows it, and adds the work of that to `spent`.
    pub(super) fn try_out(
        &self,
        mut game: Game,
        swap: Move,
        mut dice: Dice,
        spent: &mut u64,
    ) -> Trial {
        let (score, gems) = (game.score(), game.tally().feats.gems);
        let points = game.play(swap).unwrap_or(0);
        let (follow_ups, work_a_look) = match self {
            Self::Points(_) => (FOLLOW_UPS, 1),
            Self::Goals(_) => (usize::MAX, 1),
            Self::Floor { .. } => (FOLLOW_UPS, CHARMS_WORK),
        };
        let work_on =
            |game: &Game| work_a_look * (u64::from(Outlook::of(game).legal_moves().len()) + 2);
        let mut looks = 0;
        for _ in 0..follow_ups {
            let Some(swap) = self.next_move(&game, &mut dice) else { break };
            looks += work_on(&game);
            _ = game.play(swap);
        }
        let value = match self {
            Self::Points(planner) => {
                looks += work_on(&game);
                (game.score() - score) as f64
                    + planner.plan(&game).map_or(0.0, |it| it.value.into())
            }
            Self::Goals(_) if game.status() == Status::Won => {
                POINTS_A_MOVE * (WIN_IN_MOVES + f64::from(game.tally().finale_moves))
            }
            Self::Goals(_) => -POINTS_A_MOVE * moves_short(&game),
            Self::Floor { .. } => worth(&game) as f64,
        };
        // Three gems take about as long to clear and replace as one look does.
        *spent += 2 + looks + (game.tally().feats.gems - gems) / 3;
        Trial { value: value as f32, points, is_won: game.status() == Status::Won }
    }
}

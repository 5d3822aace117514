//! Judges one played move by what could be known when it was made.

use super::{Advice, Cost, Grade, Power, Stamp};
use crate::bots::{Appraisal, Effort, Gap, Measure, Race};
use crate::rules::{Game, Move, Outlook, Turn};

/// A gap of fewer standard errors than this may be the dice, and is no fault. It is
/// strict because the best of many moves is often also the luckiest.
const NOISE: f64 = 3.0;
/// Below this severity, a move is as good as the best.
const AS_GOOD: f64 = 0.06;
/// The lead over every other move at which the best one stands alone.
const CLEAR_LEAD: f64 = 0.5;
/// In a level, the chance of winning whose loss has a severity of 1.
const CHANCE_A_MOVE: f64 = 0.17;
/// Where the end of a level is all but sure, so many lost moves have a severity of 1.
const IDLE_MOVES: f64 = 3.0;
/// An Ascent's pace only just clears a floor, and a good move does about so many times that.
const FLOOR_MOVES: f64 = 2.0;

/// One move, beside the coach's.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub before: Game,
    pub played: Estimate,
    /// The played move again, if none is better.
    pub best: Estimate,
    /// What the move really scored.
    pub points: u64,
    pub grade: Grade,
    pub cost: Cost,
    /// The cost on a scale that all games share, or 0 within the noise.
    pub(super) severity: f64,
    /// The best move and any that may be as good, if all others are far behind.
    pub clear_answers: Vec<Move>,
    /// The number of the move at which the same oversight is counted.
    pub counted_at: Option<usize>,
}

/// A move, and what it comes to on average over unknown refills.
#[derive(Clone, Debug)]
pub(crate) struct Estimate {
    pub advice: Advice,
    /// Those of the move and its cascade.
    pub points: f64,
    /// `points`, plus how much better than the average move it leaves the board.
    pub value: f64,
    /// In a level, for a steady player from there on.
    pub win_chance: Option<f64>,
}

impl Verdict {
    pub fn of(Turn { before, swap, points }: Turn, effort: Effort) -> Option<Self> {
        let outlook = Outlook::of(&before);
        let mut race = Race::run(outlook, effort)?;
        let own = race.study(swap)?.clone();
        let is_level = matches!(race.measure, Measure::Goals(_));
        // The played move keeps its place against an equal, and against one that wins less often.
        let wins_more = is_level && own.win_chance() > race.best().win_chance() + 0.01;
        let is_best = race.best().lead_over(&own).mean <= 0.0 || wins_more;
        let best = if is_best { &own } else { race.best() };

        let gap = best.lead_over(&own);
        let (cost, severity) = weigh(&race.measure, gap, best, &own);
        let is_noise = gap.mean <= NOISE * gap.error;
        let clear_answers = clear_answers(&race, best);
        let grade = match () {
            () if severity >= AS_GOOD => Grade::of_severity(if is_noise { 0.0 } else { severity }),
            () if is_best && !clear_answers.is_empty() && is_hidden(&before, own.swap) => {
                Grade::Brilliant
            }
            () => Grade::Best,
        };
        let best_value = value_of(best, &race.moves);
        let estimate = |of: &Appraisal, swap, rival: Option<Move>, value| Estimate {
            advice: Advice::on(outlook, swap, rival),
            points: of.points(),
            value,
            win_chance: is_level.then(|| of.win_chance()),
        };
        let played = estimate(&own, swap, None, best_value - gap.mean);
        let mut best = if is_best {
            played.clone()
        } else {
            estimate(best, best.swap, Some(swap), best_value)
        };
        // Its chance can fall short of the played move's only by the dice, and by under a point.
        best.win_chance = best.win_chance.map(|chance| chance.max(own.win_chance()));
        let severity = if is_noise { 0.0 } else { severity };
        Some(Self {
            before: before.clone(),
            played,
            best,
            points,
            grade,
            cost,
            severity,
            clear_answers,
            counted_at: None,
        })
    }

    /// The move's place in the game, from 1.
    pub fn number(&self) -> usize {
        self.before.tally().moves as usize + 1
    }

    pub fn stamp(&self) -> Stamp {
        self.counted_at.map_or(Stamp::Graded(self.grade), |_| Stamp::Repeat)
    }

    /// Whether the coach has another move to show.
    pub fn has_better(&self) -> bool {
        self.grade > Grade::Best
    }

    /// Whether a player who skims the review should stop at it.
    pub fn is_key(&self) -> bool {
        self.grade == Grade::Brilliant || self.is_counted_fault() && self.grade > Grade::Slip
    }

    /// Whether it is a fault, and no repeat of one.
    pub fn is_counted_fault(&self) -> bool {
        self.grade.is_fault() && self.counted_at.is_none()
    }
}

/// The cost of `own` against `best`, and its severity.
fn weigh(measure: &Measure, gap: Gap, best: &Appraisal, own: &Appraisal) -> (Cost, f64) {
    let moves = gap.mean / measure.pace();
    match measure {
        Measure::Points(_) => (Cost::Points(gap.mean), moves),
        Measure::Floor { .. } => (Cost::Moves(moves), moves / FLOOR_MOVES),
        Measure::Goals(_) => {
            let (from, to) = (best.win_chance(), own.win_chance());
            let by_chance = (from - to).max(0.0) / CHANCE_A_MOVE;
            let moves = (moves - Measure::worth_of_chance(from - to) / measure.pace()).max(0.0);
            // What hardly changes the chance of winning is a slip at worst.
            let by_moves = (moves / IDLE_MOVES).min(Grade::MISTAKE.next_down());
            if by_moves >= Grade::SLIP && by_chance < Grade::SLIP || by_chance < AS_GOOD {
                (Cost::Moves(moves), by_moves)
            } else {
                (Cost::Chance { from, to }, by_chance)
            }
        }
    }
}

/// The best move's points, plus how much better than the average move it leaves the board. Where
/// that would value some move below the least that it scores, all are raised alike.
fn value_of(best: &Appraisal, all: &[Appraisal]) -> f64 {
    let with = |points: f64, other: &Appraisal| points + best.lead_over(other).mean;
    let usual = all.iter().map(|other| with(other.points(), other)).sum::<f64>() / all.len() as f64;
    all.iter().map(|other| with(other.fewest_points as f64, other)).fold(usual, f64::max)
}

fn clear_answers(race: &Race, best: &Appraisal) -> Vec<Move> {
    const MOST: usize = 2;
    let mut answers = Vec::new();
    for other in &race.moves {
        let gap = best.lead_over(other);
        let severity = weigh(&race.measure, gap, best, other).1;
        match severity {
            ..Grade::SLIP => answers.push(other.swap),
            CLEAR_LEAD.. if gap.mean > NOISE * gap.error => {}
            _ => return Vec::new(),
        }
    }
    let is_choice = answers.len() <= MOST && answers.len() < race.moves.len();
    if is_choice { answers } else { Vec::new() }
}

/// Whether `swap` makes and combines nothing, or a move that clears more was there to tempt.
fn is_hidden(game: &Game, swap: Move) -> bool {
    let clears = |swap| game.glance(swap).cleared.len();
    let is_outdone = game.legal_moves().any(|other| clears(other) > clears(swap));
    is_outdone || Power::of_move(game, swap).is_none() && clears(swap) <= 3
}

//! A game's verdicts, as they come in, and what they add up to.

use super::{Accuracy, Grade, Power, Stamp, Verdict};
use crate::rules::{Game, Move, Piece};

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    /// In the order of the moves.
    pub verdicts: Vec<Verdict>,
    /// The missed moves that are still on the board.
    open: Vec<Oversight>,
}

#[derive(Clone, Debug)]
struct Oversight {
    missed: Likeness,
    /// The places among the verdicts of the moves that passed it over.
    turns: Vec<usize>,
}

/// What stays the same about a move while other moves are played, though its gems may fall.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Likeness {
    ends: [End; 2],
    power: Option<Power>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct End {
    column: u8,
    piece: Option<Piece>,
}

impl Likeness {
    fn of(game: &Game, swap: Move) -> Self {
        let cells = [swap.from().min(swap.to()), swap.from().max(swap.to())];
        let ends = cells.map(|cell| End { column: cell.column(), piece: game.piece(cell) });
        Self { ends, power: Power::of_move(game, swap) }
    }
}

impl Review {
    /// Adds the next move's verdict. An oversight is counted at the move where it cost the most.
    pub fn add(&mut self, verdict: Verdict) {
        let (game, place) = (&verdict.before, self.verdicts.len());
        let on_board = Vec::from_iter(game.legal_moves().map(|swap| Likeness::of(game, swap)));
        self.open.retain(|oversight| on_board.contains(&oversight.missed));
        let missed = verdict.grade.is_fault().then(|| Likeness::of(game, verdict.best.advice.swap));
        self.verdicts.push(verdict);
        let Some(missed) = missed else { return };
        let Some(Oversight { turns, .. }) = self.open.iter_mut().find(|it| it.missed == missed)
        else {
            return self.open.push(Oversight { missed, turns: vec![place] });
        };
        turns.push(place);
        let worst = turns.iter().rev().map(|&turn| &self.verdicts[turn]).max_by_key(|it| it.grade);
        let counted = worst.map(Verdict::number);
        for &turn in turns.iter() {
            let verdict = &mut self.verdicts[turn];
            verdict.counted_at = counted.filter(|&number| number != verdict.number());
        }
    }

    /// How many of the first verdicts no later move can change.
    pub fn settled(&self) -> usize {
        self.open.iter().map(|oversight| oversight.turns[0]).min().unwrap_or(self.verdicts.len())
    }

    /// All but the repeats of an oversight.
    fn counted(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().filter(|verdict| verdict.counted_at.is_none())
    }

    pub fn count(&self, stamp: Stamp) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.stamp() == stamp).count()
    }

    pub fn accuracy(&self) -> Accuracy {
        Accuracy::of(self.counted().map(|verdict| verdict.severity))
    }

    /// The faults, the worst first.
    pub fn costliest(&self) -> Vec<&Verdict> {
        let mut faults = Vec::from_iter(self.verdicts.iter().filter(|it| it.is_counted_fault()));
        faults.sort_by(|one, other| other.severity.total_cmp(&one.severity));
        faults
    }

    /// The worst mistakes that have one clear answer, for the player to practise.
    pub fn clearest_misses(&self) -> impl Iterator<Item = &Verdict> {
        const MOST: usize = 3;
        let is_clear = |it: &&Verdict| it.grade >= Grade::Mistake && !it.clear_answers.is_empty();
        self.costliest().into_iter().filter(is_clear).take(MOST)
    }

    pub fn points(&self) -> u64 {
        self.verdicts.iter().map(|verdict| verdict.points).sum()
    }

    /// What the played moves score on average.
    pub fn expected_points(&self) -> f64 {
        // An empty `sum` would be a negative zero.
        self.verdicts.iter().fold(0.0, |sum, verdict| sum + verdict.played.points)
    }

    /// By how many percent the points beat their expectation.
    pub fn luck(&self) -> i32 {
        let expected = self.expected_points();
        if expected > 0.0 {
            (100.0 * (self.points() as f64 / expected - 1.0)).round() as i32
        } else {
            0
        }
    }
}

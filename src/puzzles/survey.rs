//! All that can happen in a puzzle, summed up for the composer.

use std::collections::HashMap;

use super::Idea;
use crate::rules::{Game, Grid, Outlook, PackedGrid, Status};

/// The ways on from one position. A length is `None` where there is no such win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ways {
    pub par: Option<u8>,
    /// Of a win that makes no special before it is taught.
    pub taught_par: Option<u8>,
    /// Of a win that does without the idea.
    pub par_without_idea: Option<u8>,
    /// The chance that random moves win.
    pub luck: f32,
    /// The fewest pieces that can be left.
    pub fewest_left: u8,
    /// Whether a move from here loses the puzzle.
    pub has_trap: bool,
    /// Whether one of those makes a special, and no such move wins.
    pub has_lure: bool,
}

pub(super) struct Survey<'a> {
    /// With no move played.
    start: &'a Game,
    idea: Idea,
    known: HashMap<PackedGrid, Ways>,
    most: usize,
}

impl<'a> Survey<'a> {
    /// It gives up after `most` positions.
    pub fn new(start: &'a Game, idea: Idea, most: usize) -> Self {
        Self { start, idea, known: HashMap::new(), most }
    }

    pub fn positions(&self) -> usize {
        self.known.len()
    }

    pub fn ways_from(&mut self, grid: &Grid) -> Option<Ways> {
        let packed = grid.packed();
        if let Some(&ways) = self.known.get(&packed) {
            return Some(ways);
        }
        if self.known.len() >= self.most {
            return None;
        }
        let position = self.start.with_grid(*grid);
        let (outlook, is_won) = (Outlook::of(&position), position.status() == Status::Won);
        let here = is_won.then_some(0);
        let mut ways = Ways {
            par: here,
            taught_par: here,
            par_without_idea: here,
            luck: is_won.into(),
            fewest_left: grid.occupied().len() as u8,
            has_trap: false,
            has_lure: false,
        };
        let (legal, mut special_wins) = (outlook.legal_moves().len(), false);
        for (index, swap) in (0..).zip(outlook.choices()) {
            let mut next = position.clone();
            _ = next.play(swap);
            let then = self.ways_from(next.grid())?;
            let makes_special = next.tally().feats.specials_made() > 0;
            shorten(&mut ways.par, then.par);
            shorten(
                &mut ways.taught_par,
                then.taught_par.filter(|_| self.idea.has_taught(&next.tally().feats)),
            );
            let is_used = self.idea.is_used(&position, swap, &next);
            shorten(&mut ways.par_without_idea, then.par_without_idea.filter(|_| !is_used));
            // The choices past the legal moves are combinations the other way round.
            if index < legal {
                ways.luck += then.luck / legal as f32;
            }
            ways.fewest_left = ways.fewest_left.min(then.fewest_left);
            ways.has_trap |= then.par.is_none();
            ways.has_lure |= makes_special;
            special_wins |= makes_special && then.par.is_some();
        }
        ways.has_lure &= !special_wins;
        self.known.insert(packed, ways);
        Some(ways)
    }
}

/// Takes a move that leaves `rest` more, if that is shorter.
fn shorten(shortest: &mut Option<u8>, rest: Option<u8>) {
    *shortest = shortest.iter().copied().chain(rest.map(|rest| rest + 1)).min();
}

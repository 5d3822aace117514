//! When each part of a clear happens. The rules clear everything at once. The picture, the sound
//! and the side panel all tell it in one order, which is worked out here.

mod awards;
mod pairing;
mod shots;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use awards::Award;
pub(crate) use shots::Shot;

use super::session::Session;
use super::stages::Cleared;
use super::tweens::Timing;
use crate::rules::{Cell, Cells, Clearing, Color, Game, Move, Pairing, Piece};

/// Each step of a chain plays this much faster than the first, up to the limit.
const HASTE_PER_CHAIN: f32 = 0.09;
const MOST_HASTE: f32 = 1.45;
/// Against the clock a show costs moves, so blasts are this much quicker, and never longer.
const TIMED_HASTE: f32 = 2.0;
const LONGEST_TIMED_SECONDS: f32 = 0.5;
/// The chains at which the praise rises a tier.
const PRAISED_CHAINS: [u32; 5] = [3, 4, 5, 7, 9];

/// From the start of a guardian's strike to its blows, in seconds.
pub(crate) const BLOW_LANDS: f32 = 0.46;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |cleared: On<Cleared>, mut commands: Commands, session: Option<Res<Session>>| {
            commands.trigger(Step::new(&cleared, session.is_some_and(|it| it.save.is_timed())));
        },
    );
}

/// One step of a cascade, with its times in seconds from its start.
#[derive(Event, Deref)]
pub(crate) struct Step {
    #[deref]
    pub clearing: Clearing,
    pub before: Game,
    /// Its blast is the first of `shots`.
    pub combination: Option<Combination>,
    /// In the order in which they fire.
    pub shots: Vec<Shot>,
    pub awards: Vec<Award>,
    breaks: [f32; Cell::COUNT],
}

/// Two pieces that were swapped with each other, and go off together.
#[derive(Clone, Copy)]
pub(crate) struct Combination {
    pub pairing: Pairing,
    pub swap: Move,
}

impl Step {
    pub fn new(cleared: &Cleared, against_the_clock: bool) -> Self {
        let (before, clearing) = (cleared.before.clone(), cleared.clearing);
        let combination = (before.combination_due().zip(before.pairing_due()))
            .map(|(swap, pairing)| Combination { swap, pairing });
        let (mut shots, mut breaks) = shots::schedule(cleared, combination);

        let mut haste = haste(before.chain());
        if against_the_clock {
            let length = breaks.into_iter().fold(0.0, f32::max);
            haste = (haste * TIMED_HASTE).max(length / LONGEST_TIMED_SECONDS);
        }
        shots.iter_mut().for_each(|shot| shot.hasten(haste));
        breaks.iter_mut().for_each(|at| *at /= haste);

        let mut step = Self { clearing, before, combination, shots, awards: Vec::new(), breaks };
        step.awards = awards::share_out(&step);
        step
    }

    pub fn chain(&self) -> u32 {
        self.before.chain()
    }

    /// When what was in `cell` breaks, or is worn down.
    pub fn breaks_at(&self, cell: Cell) -> f32 {
        self.breaks[cell.index()]
    }

    /// When the first of `cells` does.
    pub fn first_break_in(&self, cells: Cells) -> Option<f32> {
        cells.iter().map(|cell| self.breaks_at(cell)).reduce(f32::min)
    }

    pub fn last_break(&self) -> f32 {
        self.breaks.into_iter().fold(0.0, f32::max)
    }

    /// The colour of the gem that was in `cell`.
    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.before.piece(cell).and_then(Piece::color)
    }

    /// The tier of praise that the chain has reached, from 1.
    pub fn praise(&self) -> Option<u8> {
        // The finale's chains are not the player's doing.
        let is_players = !self.before.tally().is_in_finale();
        let reached = (1..).zip(PRAISED_CHAINS).filter(|&(_, at)| is_players && at <= self.chain());
        reached.map(|(tier, _)| tier).last()
    }

    /// The same, in the step that reaches it. The last tier is earned anew by every step.
    pub fn new_praise(&self) -> Option<u8> {
        let chain = self.chain().min(PRAISED_CHAINS[PRAISED_CHAINS.len() - 1]);
        self.praise().filter(|_| PRAISED_CHAINS.contains(&chain))
    }
}

fn haste(chain: u32) -> f32 {
    (1.0 + HASTE_PER_CHAIN * chain.saturating_sub(1) as f32).min(MOST_HASTE)
}

impl Timing {
    /// The same delay, and a length as short as step `chain` of a cascade plays it.
    pub(crate) fn in_chain(self, chain: u32) -> Self {
        Self { length: self.length / haste(chain), ..self }
    }
}

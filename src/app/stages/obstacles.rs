//! The end of a move, in which the conveyors carry and the other obstacles act.

use bevy::prelude::*;

use super::select::LiveBoard;
use crate::rules::{Acts, Game, Hop};

/// Where each piece on a conveyor went.
#[derive(Event)]
pub struct Carried(pub Vec<Hop>);

/// The moss, the fuses and the guardian have had their turn.
#[derive(Event, Deref)]
pub struct Acted {
    /// What they did.
    #[deref]
    pub acts: Acts,
    /// The game as this step found it.
    pub before: Game,
}

/// Moves every conveyor's piece one cell along.
///
/// The rule is [`Game::carry`]: "Obstacles that act" in `docs/rules.md`.
pub fn carry(mut live: LiveBoard) {
    live.board.0.carry();
    let conveyors = live.board.grid().conveyors;
    live.set_moving(conveyors.cells());
    live.commands.trigger(Carried(conveyors.hops().collect()));
}

/// Grows the moss, burns the fuses and lets the guardian strike.
///
/// The rule is [`Game::act`]: "Obstacles that act" in `docs/rules.md`.
pub fn act(mut live: LiveBoard) {
    let before = live.board.0.clone();
    let acts = live.board.0.act();
    live.set_moving(acts.grown | acts.struck | acts.lit);
    live.commands.trigger(Acted { acts, before });
}

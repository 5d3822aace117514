//! The resource that holds the 8×8 grid.

use bevy::prelude::*;

use super::{Selected, Selection, Stage};
use crate::rules::{Cells, Game, Supply};

/// The one live game. It exists while a board is open, and only the stages take its steps.
#[derive(Resource, Deref)]
pub struct Board(pub Game);

impl Board {
    /// The stage whose step the rules take next.
    pub fn next_stage(&self) -> Stage {
        self.phase().into()
    }

    /// The cells with which a swap can begin or end.
    pub(crate) fn pickable(&self) -> Cells {
        let gems = self.grid().swappable();
        // In a puzzle a gem can go into an empty cell, and either can be picked first.
        let is_puzzle = self.supply() == Supply::Nothing;
        gems | if is_puzzle { gems.with_neighbors() & self.grid().empty() } else { Cells::NONE }
    }
}

/// The board was laid anew, or taken away, with no step between.
#[derive(Event)]
pub(crate) struct BoardReplaced;

/// Tells the state machine to start over.
#[derive(Resource)]
pub(super) struct JustLaid;

/// Lays `game` on the board, or with `None` closes it. It is safe in the middle of any stage.
pub(crate) fn replace_board(game: Option<Game>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        match game {
            Some(game) => world.insert_resource(Board(game)),
            None => _ = world.remove_resource::<Board>(),
        }
        if std::mem::take(&mut *world.resource_mut::<Selection>()).cell().is_some() {
            world.trigger(Selected(None));
        }
        world.insert_resource(JustLaid);
        world.trigger(BoardReplaced);
    }
}

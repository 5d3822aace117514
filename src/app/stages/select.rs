//! Input selection: turns gestures into a selected gem, and then into a move.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Board;
use crate::rules::{Cell, Cells, Direction, Game, Move, Phase};

/// What the player does on the board, whatever the device.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A click, a touch or the confirm key.
    Press(Cell),
    /// Drags the gem that was last pressed.
    Pull(Direction),
    /// Puts the selected gem down.
    Deselect,
}

/// The gem that the player has picked up, and the swap that waits for its turn.
#[derive(Resource, Default)]
pub struct Selection {
    cell: Option<Cell>,
    /// The gem that a pull would take, which may be one that the press has just deselected.
    grabbed: Option<Cell>,
    /// A swap asked for while the board was busy.
    queued: Option<Move>,
    /// The cells whose gems are not at rest in this stage.
    moving: Cells,
}

impl Selection {
    /// The selected gem.
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }

    /// The gem that a drag would take.
    pub(crate) fn grabbed(&self) -> Option<Cell> {
        self.grabbed
    }

    /// The swap that is played once the board is at rest.
    pub fn queued(&self) -> Option<Move> {
        self.queued
    }
}

/// Asks for a whole move at once, as when a game is watched.
#[derive(Event, Clone)]
pub(crate) struct PlayMove(pub Move);

/// The selection changed.
#[derive(Event)]
pub struct Selected(pub Option<Cell>);

/// A legal move has begun.
#[derive(Event)]
pub struct MoveAccepted {
    /// The move.
    pub swap: Move,
    /// The position in which it was made.
    pub before: Game,
}

/// The live board and selection, which every stage's system works on.
#[derive(SystemParam)]
pub struct LiveBoard<'w, 's> {
    pub(super) board: ResMut<'w, Board>,
    pub(super) commands: Commands<'w, 's>,
    selection: ResMut<'w, Selection>,
}

/// Input selection: a press picks a gem, and a press on its neighbour, or a pull, asks for the
/// swap.
///
/// The rule is [`Game::choose`], before step 1 of "A move" in `docs/rules.md`.
pub fn select(mut gestures: MessageReader<Gesture>, mut live: If<LiveBoard>) {
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Press(cell) => live.press(cell),
            Gesture::Pull(direction) => live.pull(direction),
            Gesture::Deselect => live.select(None),
        }
    }
}

pub(super) fn play_move(play: On<PlayMove>, mut live: If<LiveBoard>) {
    live.request(play.0);
}

pub(super) fn play_queued(mut live: LiveBoard) {
    live.set_moving(Cells::NONE);
    if let Some(swap) = live.selection.queued.take() {
        live.request(swap);
    }
}

impl LiveBoard<'_, '_> {
    /// Marks `cells` as the ones in motion. A selection or queued swap among them is dropped,
    /// since its gem is no longer where the player saw it.
    pub(super) fn set_moving(&mut self, cells: Cells) {
        self.selection.moving = cells;
        self.selection.queued.take_if(|swap| cells.meets(swap.cells()));
        self.selection.grabbed.take_if(|cell| cells.contains(*cell));
        if self.selection.cell.is_some_and(|cell| cells.contains(cell)) {
            self.select(None);
        }
    }

    pub(super) fn add_moving(&mut self, cells: Cells) {
        self.set_moving(self.selection.moving | cells);
    }

    fn can_pick(&self, cell: Cell) -> bool {
        let free = self.board.pickable() - self.selection.moving;
        free.contains(cell) && !self.board.status().is_over() && !self.board.has_no_work_left()
    }

    fn swap_between(&self, from: Cell, to: Cell) -> Option<Move> {
        Move::new(from, to).filter(|swap| swap.cells().meets(self.board.grid().occupied()))
    }

    fn press(&mut self, cell: Cell) {
        self.selection.grabbed = None;
        if !self.can_pick(cell) {
            return;
        }
        let selected = self.selection.cell;
        if let Some(swap) = selected.and_then(|from| self.swap_between(from, cell)) {
            self.request(swap);
        } else {
            self.select(Some(cell).filter(|_| selected != Some(cell)));
            self.selection.grabbed = Some(cell);
        }
    }

    fn pull(&mut self, direction: Direction) {
        let Some(from) = self.selection.grabbed.take() else { return };
        let to = from.neighbor(direction).filter(|&to| self.can_pick(to));
        match to.and_then(|to| self.swap_between(from, to)) {
            Some(swap) => self.request(swap),
            None => self.select(None),
        }
    }

    fn request(&mut self, swap: Move) {
        self.select(None);
        self.selection.grabbed = None;
        // The last step may be taken while its animation, such as a revert's, is still playing.
        if self.board.phase() != Phase::Select || !self.selection.moving.is_empty() {
            self.selection.queued = Some(swap);
            return;
        }
        if self.board.is_legal(swap) {
            self.commands.trigger(MoveAccepted { swap, before: self.board.0.clone() });
        }
        if self.board.0.choose(swap).is_ok() {
            self.set_moving(swap.cells());
        }
    }

    fn select(&mut self, cell: Option<Cell>) {
        if self.selection.cell != cell {
            self.selection.cell = cell;
            self.commands.trigger(Selected(cell));
        }
    }
}

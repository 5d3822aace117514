//! Sound cues: a note for the cell under the cursor, and in full, for each cell that a key reads.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

use super::SpeechSystems;
use super::board::Boards;
use crate::app::audio::{Cue, SoundCues};
use crate::app::input::BoardCursor;
use crate::app::state::CurrentSettings;
use crate::rules::{Cell, Grid, Piece};
use crate::store::Detail;

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |settings: Res<CurrentSettings>| settings.sound_cues.is_some();
    app.add_observer(play_read)
        .add_systems(PostUpdate, follow_cursor.in_set(SpeechSystems::Board).run_if(is_wanted));
}

/// In the order in which they were read.
#[derive(Event)]
pub(super) struct CellsRead(pub Vec<Cell>);

fn cue(grid: &Grid, cell: Cell, settings: &CurrentSettings) -> Cue {
    let is_full = settings.sound_cues == Some(Detail::Full);
    Cue {
        cell,
        color: grid.piece(cell).and_then(Piece::color),
        is_special: is_full && grid.specials().contains(cell),
        is_hindered: is_full && (grid.frost | grid.shackled | grid.fuses.cells()).contains(cell),
    }
}

fn follow_cursor(
    mut commands: Commands,
    mut last: Local<Option<Cell>>,
    boards: Boards,
    cursor: Res<BoardCursor>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    settings: Res<CurrentSettings>,
) {
    let board = boards.in_front().filter(|board| focus.get() == Some(board.node));
    let before = std::mem::replace(&mut *last, board.as_ref().map(|_| cursor.0));
    if let Some(board) = board.filter(|_| before != *last && focus_visible.0) {
        commands.trigger(SoundCues(vec![cue(&board.grid, cursor.0, &settings)]));
    }
}

fn play_read(
    read: On<CellsRead>,
    mut commands: Commands,
    boards: Boards,
    settings: Res<CurrentSettings>,
) {
    if let Some(board) = boards.in_front().filter(|_| settings.sound_cues == Some(Detail::Full)) {
        let cues = read.0.iter().map(|&cell| cue(&board.grid, cell, &settings));
        commands.trigger(SoundCues(cues.collect()));
    }
}

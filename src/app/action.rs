//! What a button does. Keys and gamepad buttons press the same buttons.

use bevy::prelude::*;

use super::screens::{Adjustment, Screen, Table};
use crate::rules::{LevelNumber, Mode};
use crate::store::GameId;

/// At most one is triggered a frame, and only from a button that is on screen and enabled.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Open(Screen),
    PreviousPage,
    NextPage,
    Page(usize),
    ShowTable(Table),
    Adjust(Adjustment),
    Dismiss,
    Quit,

    Start(Mode),
    StartLevel(LevelNumber),
    Resume(GameId),
    FinishSaved(GameId),
    OpenRecord(GameId),

    /// The board itself, which takes the focus like a button.
    Board,
    Hint,
    BestMove,
    Undo,
    Redo,
    NewGame,
    Restart,
    Finish,
    SkipFinale,

    SameGems,
    ShowWin,
    Watch,
    Export,
    TryFrom {
        moves_before: usize,
    },

    StepBack,
    StepForward,
    TogglePlayback,
}

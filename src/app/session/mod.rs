//! The game being played, and all that surrounds its board: saving, undo, the clock and the coach.

mod clock;
mod coach;
mod ending;
mod errand;
mod history;
mod lessons;
mod par;
mod playback;
mod start;

use bevy::prelude::*;

pub(crate) use clock::LAST_SECONDS;
pub(crate) use coach::{Suggestion, reason_phrase};
pub(crate) use par::Par;
pub(crate) use playback::Playback;
pub(crate) use start::Begin;
#[cfg(test)]
pub(crate) use start::Seeds;

use super::screens::Screen;
use super::stages::{Board, replace_board};
use crate::rules::{Game, Level, Setup};
use crate::store::{Record, Save};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        history::plugin,
        clock::plugin,
        coach::plugin,
        ending::plugin,
        errand::plugin,
        lessons::plugin,
        par::plugin,
        playback::plugin,
    ));
    for screen in [Screen::Title, Screen::Journey, Screen::Records] {
        app.add_systems(
            OnEnter(screen),
            (close_board, |mut commands: Commands| commands.remove_resource::<Session>()),
        );
    }
    app.add_systems(OnEnter(Screen::Results), close_board);
}

/// Opens on `save` instead of the title screen.
pub(super) fn launch(app: &mut App, save: Save, finished: bool) {
    app.insert_state(Screen::Play).add_systems(Startup, move |mut commands: Commands| {
        commands.trigger(Begin(save.clone()));
        if finished {
            commands.trigger(super::action::Action::Finish);
        }
    });
}

/// Exists from a game's start until its results are left.
#[derive(Resource)]
pub(crate) struct Session {
    pub save: Save,
    pub outcome: Option<Outcome>,
}

/// How a game ended.
pub(crate) struct Outcome {
    pub game: Game,
    pub record: Record,
    /// It was opened from the records, and leads back there.
    pub revisited: bool,
}

impl Session {
    pub fn setup(&self) -> &Setup {
        self.save.timeline.setup()
    }

    pub fn level(&self) -> Option<&Level> {
        self.setup().level.as_ref()
    }

    pub fn is_live(&self) -> bool {
        self.outcome.is_none()
    }

    /// Whether moves can be taken back. A clock cannot be turned back with them.
    pub fn has_history(&self) -> bool {
        self.is_live() && self.save.time_left().is_none()
    }
}

fn close_board(mut commands: Commands, board: Option<Res<Board>>) {
    commands.remove_resource::<Playback>();
    if board.is_some() {
        commands.queue(replace_board(None));
    }
}

//! The game being played, and all that surrounds its board: saving, undo, the clock and the coach.
//!
//! The rest of the app asks for things by triggering the events in [`requests`], and the session
//! decides whether each may be done.

mod clock;
mod coach;
mod ending;
mod history;
mod launch;
mod lessons;
mod loading;
mod medals;
mod par;
mod playback;
pub(crate) mod requests;
mod score_stage;
mod start;
#[cfg(test)]
mod tests;
mod urgency;
mod victory;
mod world;

use bevy::prelude::*;

pub(crate) use clock::{LAST_SECONDS, LastSecondTicked};
pub(crate) use coach::{Suggestion, reason_phrase};
pub(crate) use ending::{DeleteRecord, FinishSavedGame, OpenRecord};
pub(crate) use launch::{OpenLaunched, Spoiler, launch};
pub(crate) use lessons::GameOpened;
pub(crate) use medals::Medals;
pub(crate) use par::Par;
pub(crate) use playback::Playback;
pub(crate) use score_stage::ScoreStage;
pub(crate) use start::{Begin, OpenGame, Seeds};
pub(crate) use urgency::MovesRunningOut;
pub(crate) use victory::LevelWon;
pub(crate) use world::{CurrentScenery, CurrentStage, StageReached, choose_scenery};

use super::stages::{Board, replace_board};
use super::state::Screen;
use crate::rules::{Game, Level, Setup, Status};
use crate::store::{Record, Save};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        history::plugin,
        clock::plugin,
        coach::plugin,
        ending::plugin,
        lessons::plugin,
        loading::plugin,
        par::plugin,
        playback::plugin,
        urgency::plugin,
        victory::plugin,
        world::plugin,
    ));
    for screen in [Screen::Title, Screen::Journey, Screen::Records] {
        app.add_systems(OnEnter(screen), (close_board, end_session));
    }
    app.add_systems(OnEnter(Screen::Results), close_board);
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
    pub ending: Ending,
}

/// How the player came to a game's results.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    PlayedOut,
    /// From the pause menu. They may still change their mind.
    Stopped,
    /// From the records, to which it leads back.
    Revisited,
}

impl Outcome {
    pub fn is_loss(&self) -> bool {
        self.game.status() == Status::Lost
    }

    /// Whether the game can go on after all: from where it was stopped, or from before its loss.
    pub fn can_be_taken_back(&self) -> bool {
        match self.ending {
            Ending::PlayedOut => self.is_loss() && self.record.moves > 0,
            Ending::Stopped => true,
            Ending::Revisited => false,
        }
    }
}

impl Session {
    pub fn setup(&self) -> &Setup {
        self.save.timeline.setup()
    }

    pub fn level(&self) -> Option<&Level> {
        self.setup().level.as_ref()
    }

    /// Whether the game still takes moves. It ends as its last move is accepted.
    pub fn is_live(&self) -> bool {
        self.outcome.is_none()
    }
}

fn end_session(mut commands: Commands) {
    commands.remove_resource::<Session>();
}

fn close_board(mut commands: Commands, board: Option<Res<Board>>) {
    commands.remove_resource::<Playback>();
    if board.is_some() {
        commands.queue(replace_board(None));
    }
}

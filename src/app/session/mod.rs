//! The game being played, and all that surrounds its board: saving, undo, the clock and the coach.
//!
//! The rest of the app asks for things by triggering the events in [`requests`], and the session
//! decides whether each may be done.

mod annotations;
mod ascent;
mod clock;
mod coach;
mod editing;
mod ending;
mod file_dialogs;
mod guide;
mod history;
mod honours;
mod launch;
mod lessons;
mod loading;
mod par;
mod playback;
mod practice;
mod puzzle;
mod receiving;
pub(crate) mod requests;
mod sending;
mod sharing;
mod start;
mod study;
#[cfg(test)]
mod tests;
mod urgency;
mod victory;
mod world;

use bevy::prelude::*;

pub(crate) use annotations::{Annotation, Annotations};
pub(crate) use ascent::FloorCleared;
pub(crate) use clock::{LAST_SECONDS, LastSecondTicked};
pub(crate) use coach::{CoachEffort, SuggestedCharm, Suggestion};
pub(crate) use editing::{Editing, OpenEditor, Revise};
pub(crate) use ending::{DeleteRecord, FinishSavedGame, OpenRecord};
pub(crate) use file_dialogs::{ChooseFile, FileDialogs, SaveAs};
pub(crate) use guide::Guide;
pub(crate) use honours::{Honoured, OldGames};
pub(crate) use launch::{OpenLaunched, Shows, Spoiler, launch};
pub(crate) use lessons::GameOpened;
pub(crate) use par::Par;
pub(crate) use playback::{ChangeSpeed, Playback, Player, Seek};
pub(crate) use practice::{Attempt, Practice, Practise, ShowAnswer};
pub(crate) use puzzle::DeadEnd;
#[cfg(test)]
pub(crate) use receiving::Pasted;
pub(crate) use receiving::{LevelReceived, Paste, PlayDesign};
#[cfg(test)]
pub(crate) use sending::CodeMade;
pub(crate) use sending::{CopyCode, Parcel};
pub(crate) use sharing::CopyResult;
pub(crate) use start::{Begin, OpenGame, Seeds};
pub(crate) use study::{PlayOut, Side, Study, TryFromHere, TurnTo, begin as begin_study};
pub(crate) use urgency::MovesRunningOut;
pub(crate) use victory::LevelWon;
pub(crate) use world::{CurrentScenery, CurrentStage, StageReached, choose_scenery};

use super::layout::Arrangement;
use super::notices::Notices;
use super::redraw::Redraw;
use super::stages::{Board, BoardReplaced, replace_board};
use super::state::{FrameSystems, Screen};
use super::text::Phrase;
use crate::awards::Medals;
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
    ))
    .add_plugins((ascent::plugin, honours::plugin, sharing::plugin))
    .add_plugins((annotations::plugin, practice::plugin, puzzle::plugin, study::plugin))
    .add_plugins((
        editing::plugin,
        file_dialogs::plugin,
        receiving::plugin,
        sending::plugin,
        guide::plugin,
        launch::plugin,
    ))
    .add_observer(|_: On<BoardReplaced>, mut commands: Commands| commands.queue(caption(None)))
    .add_systems(Update, arrange.in_set(FrameSystems::Screens));
    for screen in [
        Screen::Title,
        Screen::Journey,
        Screen::Calendar,
        Screen::Profile,
        Screen::Puzzles,
        Screen::MyLevels,
        Screen::Editor,
    ] {
        app.add_systems(OnEnter(screen), (close_board, end_session));
    }
    app.add_systems(OnEnter(Screen::Results), close_board);
}

/// Exists from a game's start until its results are left.
#[derive(Resource)]
pub(crate) struct Session {
    pub save: Save,
    pub outcome: Option<Outcome>,
    pub medals: Option<Medals>,
    /// Whether its level or puzzle is in My levels, to which it then leads back.
    pub is_from_shelf: bool,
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

    /// Whether it has met the challenge, if it was one. A level has to be won too.
    pub fn beats(&self, setup: &Setup) -> Option<bool> {
        Some(self.game.score() > setup.to_beat? && (setup.level.is_none() || self.game.goals_met()))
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
    fn new(save: Save, outcome: Option<Outcome>) -> Self {
        Self { medals: Medals::of(save.timeline.setup()), save, outcome, is_from_shelf: false }
    }

    pub fn setup(&self) -> &Setup {
        self.save.timeline.setup()
    }

    pub fn level(&self) -> Option<&Level> {
        self.setup().level.as_ref()
    }

    /// Whether `game` ends the session. A lost puzzle does not, since undo is free.
    fn ends_with(&self, game: &Game) -> bool {
        game.status().is_over() && !(self.save.is_puzzle() && game.status() == Status::Lost)
    }

    /// The message that says why `game` is over. A win and a puzzle's dead end have their own words.
    pub fn ending(&self, game: &Game) -> Option<&'static str> {
        Some(match game.status() {
            Status::Won => return None,
            _ if self.save.is_puzzle() => return None,
            _ if !game.grid().fuses.blown().is_empty() => "callout-fuse",
            _ if game.moves_left() == Some(0) => "callout-out-of-moves",
            Status::Lost => "callout-stuck",
            _ if self.seconds_left() == Some(0) => "callout-time-up",
            _ => "callout-finished",
        })
    }

    /// Whether the game still takes moves. It ends as its last move is accepted.
    pub fn is_live(&self) -> bool {
        self.outcome.is_none()
    }
}

/// Whether the board shows a game that is not being played now, so that its end is no news.
pub(crate) fn is_looking_back(playback: Option<Res<Playback>>, screen: Res<State<Screen>>) -> bool {
    playback.is_some() || screen.is_study()
}

/// Sets the coach's caption, after any board that is already on its way.
fn caption(words: Option<Phrase>) -> impl Command<Out = ()> {
    move |world: &mut World| world.resource_mut::<Notices>().caption = words
}

fn arrange(
    mut arrangement: ResMut<Arrangement>,
    screen: Res<State<Screen>>,
    playback: Option<Res<Playback>>,
    mut redraw: ResMut<Redraw>,
) {
    let due = match () {
        () if !screen.shows_board() => Arrangement::Menu,
        () if screen.is_study() => Arrangement::Studying,
        () if playback.is_some() => Arrangement::Watching,
        () => Arrangement::Playing,
    };
    if arrangement.set_if_neq(due) {
        redraw.request();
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

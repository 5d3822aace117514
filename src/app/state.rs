//! What every part of the app shares: the order of a frame, the screen, and the settings in force.

use std::time::Duration;

use bevy::prelude::*;

use super::workarounds::apply_state_now;
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.init_state::<Screen>()
        .insert_resource(OperatingSystem::THIS)
        .init_resource::<LastInput>()
        .init_resource::<MapChapter>()
        .configure_sets(Update, (Time, Input, Session, Stages, React, Screens, View, Paint).chain())
        .add_systems(Update, apply_state_now::<Screen>.after(React).before(Screens));
}

/// The parts of `Update`, in order. Keys and clicks on widgets come before them, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSystems {
    /// Tweens advance, and the layout follows the window.
    Time,
    /// The pointer on the board, and the gamepad.
    Input,
    /// The session takes in finished background work.
    Session,
    /// The board takes every step that is due.
    Stages,
    /// The session acts on what the board did.
    React,
    /// The screen spawns and changes its widgets, to match the state.
    Screens,
    /// The picture of the board follows the grid, and each widget its own state.
    View,
    /// Words and pictures are made for whatever `View` asked for.
    Paint,
}

/// Each screen spawns its widgets on entering, and they are despawned on leaving.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// Before the first frame has chosen a screen.
    #[default]
    Starting,
    Title,
    Saved,
    Journey,
    /// The days of the Daily.
    Calendar,
    Profile,
    HowTo,
    Settings,
    Play,
    /// The choice between two floors of an Ascent.
    Charms,
    Pause,
    Results,
    /// A chapter's relic, or after the last one the Journey's ending.
    ChapterEnd,
    Review,
    Puzzles,
    /// A position in which the player once missed the best move.
    Practice,
    MyLevels,
    Editor,
}

impl Screen {
    pub fn shows_board(self) -> bool {
        self == Self::Play || self.is_study()
    }

    /// Whether its board shows a position of a game that is over.
    pub fn is_study(self) -> bool {
        matches!(self, Self::Review | Self::Practice)
    }
}

/// The screen is changing by itself, in the middle of whatever the player was pressing.
#[derive(Event)]
pub(crate) struct Interrupted;

/// On a dialog. While there is one, the game waits for the player's answer.
#[derive(Component, Default)]
pub(crate) struct AwaitsAnswer;

/// The player wants to leave.
#[derive(Event, Clone, Copy)]
pub(crate) struct Quit;

/// Whose habits the chords, their labels and the advice follow.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OperatingSystem {
    Linux,
    Mac,
    Windows,
}

impl OperatingSystem {
    pub const THIS: Self = match () {
        () if cfg!(target_os = "macos") => Self::Mac,
        () if cfg!(windows) => Self::Windows,
        () => Self::Linux,
    };

    /// As the Fluent files know it, in `$system`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Mac => "mac",
            Self::Windows => "windows",
        }
    }
}

/// The settings in force. A change is saved at the end of its frame.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct CurrentSettings(pub Settings);

impl CurrentSettings {
    /// Whether to leave out light, debris and decoration, and show still marks in their place.
    pub fn is_calm(&self) -> bool {
        self.reduced_motion || self.high_contrast
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Pointer,
    Keyboard,
    Gamepad,
}

/// The player's last press. Prompts name that device's keys, and the idle hint counts from it.
#[derive(Resource, Default)]
pub(crate) struct LastInput {
    pub device: Device,
    /// On the real clock.
    pub at: Duration,
}

/// The chapter that the Journey's map shows, from 0.
#[derive(Resource, Default)]
pub(crate) struct MapChapter(pub usize);

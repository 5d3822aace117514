//! The window's systems, in a headless app with stepped time and the real tweening plugin.

mod animation;
mod appearance;
mod board_systems;
mod cases;
mod coach;
mod crash;
mod endurance;
mod journey;
mod keys;
mod language;
mod modes;
mod parity;
mod picture;
mod pointer;
mod saves;
mod sleep;
mod sound;
mod tour;

use std::time::Duration;

use bevy::prelude::*;
use tempfile::TempDir;

use super::positions::classic;
use crate::app::headless::Headless;
use crate::app::session::Session;
use crate::app::stages::{Selection, Stage};
use crate::app::storage::{Library, Preferences};
use crate::rules::{Cell, Move};
use crate::store::{Save, Settings};
use crate::{Bot, GameFile};

/// `e4-e3` clears `c3..e3` and nothing more. The move at the bottom keeps the board from a shuffle.
const PLAIN: &str = "c3:R d3:R e4:R a7:W b7:W c8:W";

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// The game, with a data folder of its own.
#[derive(Deref, DerefMut)]
struct Running {
    #[deref]
    game: Headless,
    folder: TempDir,
}

impl Running {
    fn open(folder: TempDir, save: Option<Save>) -> Self {
        Self { game: Headless::open(folder.path(), save), folder }
    }

    fn on_title() -> Self {
        Self::open(TempDir::new().unwrap(), None)
    }

    fn with_save(save: Save) -> Self {
        Self::open(TempDir::new().unwrap(), Some(save))
    }

    fn playing(file: &GameFile) -> Self {
        Self::with_save(Save::new(file.timeline().clone(), []))
    }

    fn plain() -> Self {
        Self::playing(&classic(PLAIN))
    }

    /// Stops the game with no warning, and starts it again on the title screen.
    fn relaunch(self) -> Self {
        drop(self.game);
        Self::open(self.folder, None)
    }

    fn session(&self) -> &Session {
        self.resource()
    }

    fn library(&self) -> &Library {
        self.resource()
    }

    fn selected(&self) -> Option<Cell> {
        self.resource::<Selection>().cell()
    }

    fn played(&self) -> Vec<Move> {
        self.session().save.timeline.played().to_vec()
    }

    fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<Preferences>().0);
        self.settle();
    }

    fn step_to(&mut self, stage: Stage) {
        self.step_until(|game| game.stage() == stage);
    }

    /// Lets `time` pass in one frame, as it does while the window sleeps.
    fn wait(&mut self, time: Duration) {
        self.set_frame_length(time);
        self.step();
        self.set_frame_length(Headless::USUAL_FRAME);
    }

    /// Plays `moves` in long frames, for tests that care only about where they lead.
    fn rush(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.set_frame_length(millis(250));
        moves.into_iter().for_each(|swap| self.play(swap));
        self.set_frame_length(Headless::USUAL_FRAME);
    }

    fn rush_random(&mut self, moves: usize) {
        for _ in 0..moves {
            let swap = Bot::Random.choose(self.board(), 0);
            self.rush(swap);
        }
    }

    fn tap(&mut self, key: KeyCode) {
        self.chord(&[key]);
        self.settle();
    }

    /// All the words on the screen.
    fn words(&mut self) -> String {
        let mut texts = self.app.world_mut().query::<&Text>();
        texts.iter(self.app.world()).map(|text| format!("{}\n", text.0)).collect()
    }

    #[track_caller]
    fn assert_says(&mut self, expected: &str) {
        let words = self.words();
        assert!(words.contains(expected), "`{expected}` is not among:\n{words}");
    }

    /// The stages that the trace has named since it was last read.
    fn take_stages(&mut self) -> String {
        let lines = self.take_trace();
        Vec::from_iter(lines.iter().filter_map(|line| line["stage"].as_str())).join(" ")
    }
}

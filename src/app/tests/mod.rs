//! What the tests of every module share: the whole game, headless, with stepped time and the real
//! tweens, picking and focus. The tests here are those of the app as a whole.

pub mod cases;
mod endurance;
pub mod tour;

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use tempfile::TempDir;

use crate::app::art::Lettering;
use crate::app::headless::Headless;
use crate::app::session::{Begin, Session};
use crate::app::stages::{Selection, Stage};
use crate::app::state::CurrentSettings;
use crate::app::storage::{Calendar, Storage};
use crate::app::text::{Localization, Phrase};
use crate::rules::{Cell, Charm, Move, Timeline};
use crate::store::{Language, Record, Save, Settings};
use crate::test_positions::classic;
use crate::{Bot, GameFile};

/// `e4-e3` clears `c3..e3` and nothing more. The move at the bottom keeps the board from a shuffle.
pub const PLAIN: &str = "c3:R d3:R e4:R a7:W b7:W c8:W";

pub const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub fn language(tag: &str) -> Language {
    Language::nearest(tag).unwrap()
}

/// `12,345`, as English writes it.
pub fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

/// The game, with a data folder of its own.
#[derive(Deref, DerefMut)]
pub(crate) struct Running {
    #[deref]
    pub game: Headless,
    pub folder: TempDir,
}

impl Running {
    pub fn open(folder: TempDir, save: Option<Save>) -> Self {
        Self { game: Headless::open(folder.path(), save), folder }
    }

    pub fn on_title() -> Self {
        Self::open(TempDir::new().unwrap(), None)
    }

    pub fn with_save(save: Save) -> Self {
        Self::open(TempDir::new().unwrap(), Some(save))
    }

    pub fn playing(file: &GameFile) -> Self {
        Self::with_save(Save::new(file.timeline().clone(), []))
    }

    pub fn plain() -> Self {
        Self::playing(&classic(PLAIN))
    }

    /// Stops the game with no warning, and starts it again on the title screen.
    pub fn relaunch(self) -> Self {
        drop(self.game);
        Self::open(self.folder, None)
    }

    pub fn session(&self) -> &Session {
        self.resource()
    }

    pub fn storage(&self) -> &Storage {
        self.resource()
    }

    pub fn selected(&self) -> Option<Cell> {
        self.resource::<Selection>().cell()
    }

    pub fn played(&self) -> Vec<Move> {
        self.session().save.timeline.played().to_vec()
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.app.world_mut().resource_mut::<CurrentSettings>().0);
        self.settle();
    }

    pub fn step_to(&mut self, stage: Stage) {
        self.step_until(|game| game.stage() == stage);
    }

    /// Lets `time` pass as it does under a running clock, which wakes the window each second.
    pub fn let_the_clock_run(&mut self, time: Duration) {
        (0..time.as_secs()).for_each(|_| self.wait(Duration::from_secs(1)));
        self.wait(Duration::from_nanos(time.subsec_nanos().into()));
    }

    /// Plays `moves` in long frames, for tests that care only about where they lead.
    pub fn rush(&mut self, moves: impl IntoIterator<Item = Move>) {
        self.set_frame_length(millis(250));
        moves.into_iter().for_each(|swap| self.play(swap));
        self.set_frame_length(Headless::USUAL_FRAME);
    }

    pub fn rush_random(&mut self, moves: usize) {
        for _ in 0..moves {
            let swap = Bot::Random.choose(self.board(), 0);
            self.rush(swap);
        }
    }

    /// Presses the card of a charm that is on offer.
    #[track_caller]
    pub fn pick(&mut self, charm: Charm) {
        let label = self.resource::<Localization>().say(&Phrase::charm(charm));
        self.press(&label);
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.chord(&[key]);
        self.settle();
    }

    pub fn pad(&mut self, button: GamepadButton) {
        let press =
            GamepadButtonStateChangedEvent::new(Entity::PLACEHOLDER, button, ButtonState::Pressed);
        self.app.world_mut().write_message(press);
    }

    /// The name of the widget that has the focus.
    pub fn focused(&self) -> String {
        let widget = self.resource::<InputFocus>().get().unwrap();
        self.app.world().get::<AccessibleLabel>(widget).unwrap().0.clone()
    }

    /// Presses the button that says the message `id`, in whatever language is in force.
    #[track_caller]
    pub fn press_message(&mut self, id: &'static str) {
        let label = self.resource::<Localization>().get(id);
        self.press(&label);
    }

    /// Triggers `event` with no button between, and does not wait for what follows.
    pub fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
    }

    /// Quicker than starting another app.
    pub fn begin(&mut self, timeline: Timeline) {
        self.trigger(Begin(Save::new(timeline, [])));
        self.settle();
    }

    /// Presses a button that asks first, and then the dialog's button of the same name.
    #[track_caller]
    pub fn press_and_agree(&mut self, label: &str) {
        self.press(label);
        assert!(self.offers("Cancel"), "{label} did not ask");
        self.press(label);
    }

    pub fn set_calendar(&mut self, calendar: Calendar) {
        self.app.world_mut().resource_mut::<Storage>().bypass_change_detection().calendar =
            calendar;
        self.settle();
    }

    pub fn finish(&mut self) {
        self.press_message("pause");
        self.press_message("end-game");
    }

    pub fn record(&self) -> Record {
        self.session().outcome.as_ref().unwrap().record.clone()
    }

    /// Notices come from the thread that writes, in its own time.
    pub fn wait_for_the_disk(&mut self) {
        self.storage().pending_writes().wait(Duration::from_secs(600));
        self.settle();
    }

    /// Without a font the game would stay in English, and the test would prove nothing.
    pub fn switch_to(&mut self, language: Language) {
        self.set(|settings| settings.language = Some(language));
        let is_in_force = self.resource::<Localization>().language() == language;
        assert!(is_in_force, "this test needs a font for {language}, such as fonts-noto-cjk");
    }

    /// All the words on the screen, written or drawn, a line each.
    pub fn words(&mut self) -> String {
        let mut all = self.app.world_mut().query::<AnyOf<(&Text, &Lettering)>>();
        let say = |it: &Lettering| self.resource::<Localization>().say(&it.phrase);
        let lines = all
            .iter(self.app.world())
            .filter_map(|(text, drawn)| text.map(|it| it.0.clone()).or(drawn.map(say)));
        lines.fold("\n".into(), |all, line| all + &line + "\n")
    }

    #[track_caller]
    pub fn assert_says(&mut self, expected: &str) {
        let words = self.words();
        assert!(words.contains(expected), "`{expected}` is not among:\n{words}");
    }

    /// The stages that the trace has named since it was last read.
    pub fn take_stages(&mut self) -> String {
        let lines = self.take_trace();
        Vec::from_iter(lines.iter().filter_map(|line| line["stage"].as_str())).join(" ")
    }
}

//! A walk past every screen, each as full as it gets.

use tempfile::TempDir;

use super::Running;
use crate::Bot;
use crate::app::headless::Headless;
use crate::app::notices::Notices;
use crate::app::session::{Begin, OpenEditor};
use crate::app::text::{Localization, Phrase};
use crate::editor::Draft;
use crate::files::GameFile;
use crate::rules::{LevelNumber, Mode, Turn};
use crate::store::{Change, DataFolder, LevelResult, Record, Save, Unranked, Writer, daily_seed};
use crate::test_positions::{file, played_on, quiet_board, save_after, summit};

/// Each with two gold stars and a silver one.
fn win_levels(writer: &mut Writer, count: usize) {
    for level in LevelNumber::all().take(count) {
        let last_won = Default::default();
        writer.queue(Change::Won(LevelResult { level, stars: 3, unassisted_stars: 2, last_won }));
    }
}

/// On the title screen, with the first `count` levels won.
pub fn having_won(count: usize) -> Running {
    let folder = TempDir::new().unwrap();
    let mut writer = Writer::new(DataFolder::at(folder.path().into()));
    win_levels(&mut writer, count);
    assert_eq!(writer.flush(), []);
    Running::open(folder, None)
}

/// On the title screen, with full pages of saves and records and most of the Journey won.
pub fn well_played() -> Running {
    let folder = TempDir::new().unwrap();
    let mut writer = Writer::new(DataFolder::at(folder.path().into()));
    win_levels(&mut writer, 58);
    for seed in 0..58 {
        let save = save_after([Mode::Classic, Mode::Zen, Mode::Daily][seed as usize % 3], seed, 30);
        writer.queue(Change::Finish {
            record: Record::of(&save, &save.game(), Headless::TODAY),
            file: Box::new(GameFile::of(save.timeline, true)),
        });
    }
    for seed in 0..9 {
        writer.queue(Change::Save(Box::new(save_after(Mode::Zen, seed, 3000))));
    }
    assert_eq!(writer.flush(), []);
    Running::open(folder, None)
}

fn crowded_level() -> GameFile {
    let (name, lesson) = ("Wide Name ".repeat(3), "A long lesson, ".repeat(7));
    let board = quiet_board("a1:K a8:R b8:R d8:R h8:S g8:~ f8:& a4:M c2:W!30 e3..f4:X b6:W> c6:R>");
    let goals = "frost = true, stones = true, chains = true, keys = 2, moss = true, fuses = 3, guardian = true";
    file(&format!(
        "name = '{name}'\nlesson = '{lesson}'\nmove_limit = 3\nstars = [999000, 1000000]\nguardian_weapon = 'shackles'\ngoals = {{ {goals} }}\n{board}"
    ))
}

impl Running {
    /// Starts and ends on the title screen.
    pub fn tour(&mut self, mut inspect: impl FnMut(&mut Self)) {
        // Each step is the id of the message on a button.
        let mut visit = |game: &mut Self, steps: &[&'static str]| {
            for &step in steps {
                match step {
                    "all-saved" => game.press_where_message_begins(step, "count"),
                    "finish-saved-name" | "delete-name" => {
                        game.press_where_message_begins(step, "game")
                    }
                    _ => game.press_message(step),
                }
                inspect(game);
            }
        };
        self.set_frame_length(super::millis(250));
        self.settle();
        visit(self, &["all-saved", "finish-saved-name", "cancel", "back"]);
        visit(self, &["settings", "access", "close", "keys", "close", "setting-language"]);
        visit(self, &["close", "back"]);
        visit(self, &["how-to", "next-page", "next-page", "next-page", "next-page"]);
        visit(self, &["next-page", "next-page", "next-page", "close"]);
        visit(self, &["profile", "history", "delete-name", "cancel", "badges", "collection"]);
        visit(
            self,
            &["top-tens", "mode-zen", "mode-daily", "overview", "mode-zen", "mode-ascent", "back"],
        );
        visit(self, &["mode-daily", "previous-month", "back"]);
        visit(self, &["mode-journey", "previous-chapter", "previous-chapter"]);
        visit(self, &["previous-chapter", "previous-chapter", "back"]);

        let level = file("level = 60").timeline().clone();
        let won = crate::solve(&file("level = 59")).unwrap().timeline().clone();
        for save in [
            save_after(Mode::Timed, 1, 3),
            save_after(Mode::Daily, 1, 6),
            Save::new(played_on(level, Bot::Random, 4), [Unranked::Undo]),
        ] {
            self.begin(save.timeline);
            visit(self, &["hint", "pause", "end-game"]);
        }
        visit(
            self,
            &[
                "review",
                "step-through",
                "next-move",
                "previous-move",
                "back",
                "more",
                "watch",
                "close",
                "more",
                "same-gems",
                "pause",
                "end-game",
            ],
        );
        self.miss_a_win();
        visit(
            self,
            &[
                "review",
                "costliest-move",
                "show-better",
                "back",
                "show-me",
                "step",
                "close",
                "main-menu",
            ],
        );
        visit(
            self,
            &["profile", "accuracy", "back", "mode-puzzles", "practice", "show-me", "back"],
        );
        visit(self, &["next-set", "set-masterworks", "daily-puzzle", "hint", "pause", "resume"]);
        self.run_into_dead_end();
        visit(self, &["pause", "resume", "restart"]);
        self.open_puzzle(29);
        self.solve_puzzle();
        visit(self, &["watch", "close"]);
        self.begin(save_after(Mode::Daily, daily_seed(Headless::TODAY), 2).timeline);
        visit(self, &["new-game", "cancel", "undo", "cancel", "pause", "end-game"]);
        // Before the last twist, and on its floor, with a full rack.
        let mut ascent = summit().timeline().clone();
        let below_top = |turn: &Turn| turn.before.floors_cleared() < 19;
        ascent.cut(ascent.turns().take_while(below_top).count() + 1);
        self.trigger(Begin(Save::new(ascent, [Unranked::Undo])));
        self.settle();
        visit(self, &["undo", "undo", "best-charm", "redo", "redo", "pause", "end-game"]);
        self.begin(summit().timeline().clone());
        visit(self, &["review", "step-through", "back", "more"]);
        self.begin(save_after(Mode::Daily, daily_seed(Headless::TODAY) - 1, 30).timeline);
        visit(self, &["more", "calendar"]);
        self.begin(won);
        visit(self, &["share", "close", "more", "watch", "close", "map"]);
        self.begin(crate::solve(&file("level = 48")).unwrap().timeline().clone());
        visit(self, &["claim-relic", "onward"]);
        let warning =
            Phrase::new("notice-cannot-write").with("cause", "No space left on device".to_owned());
        self.app.world_mut().resource_mut::<Notices>().warn(warning);
        visit(self, &["back", "dismiss"]);
        // The editor, on a draft with every goal and term.
        visit(self, &["editor", "shelf-own", "mode-journey"]);
        self.trigger(OpenEditor(Draft::of(crowded_level().setup().clone()), None));
        self.settle();
        visit(
            self,
            &["brush-fuse", "tab-goals", "tab-terms", "tab-words", "my-levels", "new-level"],
        );
        visit(self, &["play-level", "editor", "my-levels"]);
        self.paste(&crowded_level().code());
        visit(self, &["delete", "cancel", "new-puzzle", "my-levels", "back"]);
    }

    /// For a label that goes on with the value of `variable`.
    fn press_where_message_begins(&mut self, id: &'static str, variable: &'static str) {
        let label =
            self.resource::<Localization>().say(&Phrase::new(id).with(variable, "|".to_owned()));
        self.press(label.split('|').next().unwrap());
    }
}

//! A walk past every screen, each as full as it gets.

use tempfile::TempDir;

use super::Running;
use crate::Bot;
use crate::app::action::Action::{self, NextPage, Open, ShowTable};
use crate::app::screens::{Screen, Table};
use crate::files::GameFile;
use crate::rules::{LevelNumber, Mode};
use crate::store::{Change, Folder, LevelResult, Record, Save, Unranked, Writer, today};
use crate::tests::positions::{file, played_on, save_after};

/// On the title screen, with full pages of saves and records and most of the Journey won.
pub fn well_played() -> Running {
    let folder = TempDir::new().unwrap();
    let mut writer = Writer::new(Folder::at(folder.path().into()));
    for (seed, level) in (0..).zip(LevelNumber::all().take(58)) {
        let save = save_after([Mode::Classic, Mode::Zen, Mode::Daily][seed as usize % 3], seed, 30);
        writer.queue(Change::Finish {
            record: Record::of(&save, &save.game(), today()),
            file: Box::new(GameFile::of(save.timeline, true)),
            won: Some(LevelResult { level, stars: 3, unassisted_stars: 2 }),
        });
    }
    for seed in 0..9 {
        writer.queue(Change::Save(Box::new(save_after(Mode::Zen, seed, 3000))));
    }
    assert_eq!(writer.flush(), []);
    Running::open(folder, None)
}

impl Running {
    /// Starts and ends on the title screen.
    pub fn tour(&mut self, mut inspect: impl FnMut(&mut Self)) {
        let mut visit = |game: &mut Self, actions: &[Action]| {
            for &action in actions {
                game.press(action);
                inspect(game);
            }
        };
        let title = Open(Screen::Title);
        self.set_frame_length(super::millis(250));
        self.settle();
        visit(self, &[Open(Screen::Saved), title]);
        visit(self, &[Open(Screen::Settings), title]);
        visit(self, &[Open(Screen::HowTo), NextPage, NextPage, NextPage, title]);
        visit(self, &[Open(Screen::Records), ShowTable(Table::AllGames)]);
        visit(self, &[ShowTable(Table::Mode(Mode::Daily)), title]);
        visit(self, &[Open(Screen::Journey), Action::PreviousPage, Action::PreviousPage]);
        visit(self, &[Action::PreviousPage, Action::PreviousPage, title]);

        let level = file("level = 60").timeline().clone();
        let won = crate::solve(&file("level = 59")).unwrap().timeline().clone();
        for save in [
            save_after(Mode::Timed, 1, 3),
            save_after(Mode::Daily, 1, 6),
            Save::new(played_on(level, Bot::Random, 4), [Unranked::Undo]),
        ] {
            self.begin(save.timeline);
            visit(self, &[Action::Hint, Open(Screen::Pause), Action::Finish]);
        }
        visit(self, &[Open(Screen::Review), Open(Screen::Results)]);
        visit(self, &[Action::Watch, Open(Screen::Results)]);
        self.begin(won);
        visit(self, &[Action::Watch, Open(Screen::Results)]);
        self.press(Action::Export);
        self.wait_for_notice();
        visit(self, &[Open(Screen::Journey), Action::Dismiss, title]);
    }
}

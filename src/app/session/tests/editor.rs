//! Making a level or a puzzle, by mouse, keyboard and gamepad.

use bevy::input::ButtonState;
use bevy::prelude::*;

use crate::app::session::Editing;
use crate::app::state::Screen;
use crate::app::tests::{Running, millis};
use crate::app::text::Localization;
use crate::bots::find_win;
use crate::rules::Setup;
use crate::test_positions::cell;

impl Running {
    /// On a blank draft, from the button `kind`.
    pub fn editing(kind: &str) -> Self {
        let mut game = Self::on_title();
        game.set_frame_length(millis(250));
        ["Editor", kind].into_iter().for_each(|label| game.press(label));
        game
    }

    pub fn draft(&self) -> &Setup {
        self.resource::<Editing>().draft.setup()
    }

    /// Drags `brush` from the first of `path` through the rest, all within one frame.
    pub fn paint(&mut self, brush: &str, path: &str) {
        self.press(brush);
        self.drag_on_canvas(path);
    }

    pub fn drag_on_canvas(&mut self, path: &str) {
        let board = self.resource::<Localization>().get("board");
        let area = self.widget(&board).area;
        for (index, cell) in path.split(' ').map(cell).enumerate() {
            let place = Vec2::new(cell.column().into(), cell.row().into());
            self.point(area.min + (place + 0.5) / 8.0 * area.size());
            if index == 0 {
                self.mouse(ButtonState::Pressed);
            }
        }
        self.mouse(ButtonState::Released);
        self.settle();
    }

    fn row(&self, number: usize) -> String {
        self.draft().board.rows()[number - 1].clone()
    }

    pub fn win_level(&mut self) {
        let win = find_win(self.board()).unwrap();
        self.rush(win);
    }
}

#[test]
fn a_quick_stroke_misses_no_cell_is_mirrored_and_is_undone_as_one() {
    let mut game = Running::editing("New level");
    game.press("Mirror");
    game.paint("Frost", "a4 c4");
    assert_eq!(game.row(4), ".~ .~ .~ . . .~ .~ .~");
    game.assert_says("Winnable");
    game.chord(&[KeyCode::ControlLeft, KeyCode::KeyZ]);
    game.settle();
    assert_eq!(game.row(4), ". . . . . . . .");
    game.press("Redo");
    assert_eq!(game.relaunch().storage().levels[0].setup.board.grid.frost.len(), 6);
}

#[test]
fn the_keyboard_and_the_gamepad_paint_erase_and_change_brushes() {
    use GamepadButton::{DPadRight, North, South, West};
    let mut game = Running::editing("New level");
    [KeyCode::Space, KeyCode::ArrowRight, KeyCode::BracketRight, KeyCode::Enter]
        .into_iter()
        .for_each(|key| game.tap(key));
    assert_eq!(game.row(4), ". . . R B . . .");
    [West, DPadRight, North, South].into_iter().for_each(|button| game.pad(button));
    game.settle();
    assert_eq!(game.row(4), ". . . R . G . .");
}

#[test]
fn a_fault_is_told_and_keeps_the_level_from_being_played_but_not_from_being_saved() {
    let mut game = Running::editing("New level");
    game.drag_on_canvas("a1 c1");
    game.assert_says("The marked gems are in line already");
    game.tap(KeyCode::KeyP);
    assert_eq!(game.screen(), Screen::Editor);
    let mut game = game.relaunch();
    game.press("Editor");
    game.assert_says("unfinished");
    game.press("My level 1");
    assert_eq!(game.row(1), "R R R . . . . .");
}

#[test]
fn the_dials_and_the_suggestions_set_the_terms() {
    let mut game = Running::editing("New level");
    for label in ["Goals", "More: Collect red", "More: Collect red", "Rules", "More: Colours"] {
        game.press(label);
    }
    ["Use the suggested move", "Use the suggested star"]
        .into_iter()
        .for_each(|label| game.press(label));
    game.assert_says("Winnable: fair");
    let (colors, level) = (game.draft().colors.get(), game.draft().level.clone().unwrap());
    assert_eq!((colors, level.goals.collect[0], level.stars.is_some()), (6, 10, true));
    assert_ne!(level.move_limit, 20);
}

#[test]
fn one_key_tries_the_draft_and_comes_back_and_the_trial_leaves_nothing() {
    let mut game = Running::editing("New level");
    game.paint("Stone", "d4");
    game.tap(KeyCode::KeyP);
    game.rush_random(1);
    game.tap(KeyCode::KeyP);
    assert_eq!(
        (game.screen(), game.resource::<Editing>().draft.can_undo()),
        (Screen::Editor, true)
    );
    game.tap(KeyCode::KeyP);
    game.press("New game");
    game.win_level();
    assert_eq!(game.screen(), Screen::Results);
    game.tap(KeyCode::KeyP);
    assert_eq!(game.screen(), Screen::Editor);
    let game = game.relaunch();
    assert!(
        game.storage().saves.is_empty() && game.storage().records.latest_first().next().is_none()
    );
}

#[test]
fn a_shipped_level_is_copied_and_the_copy_can_be_deleted() {
    let mut game = Running::on_title();
    ["Editor", "Journey", "Berry Picking"].into_iter().for_each(|label| game.press(label));
    assert!(game.storage().levels.is_empty());
    game.paint("Hole", "a1");
    assert_eq!((game.row(2).as_str(), game.draft().is_home_made()), (". R R . . R . .", true));
    game.press("My levels");
    game.press_and_agree("Delete");
    assert!(!game.offers("Berry Picking") && game.relaunch().storage().levels.is_empty());
}

#[test]
fn a_puzzle_shows_its_par_and_steps_through_its_solution() {
    let mut game = Running::editing("New puzzle");
    game.drag_on_canvas("a8 b8");
    game.assert_says("No solution");
    game.drag_on_canvas("d8");
    game.assert_says("Solvable: par 1");
    game.assert_says("Solution: d8-c8");
    game.press("Step through");
    game.assert_says("Move 1 of 1");
}

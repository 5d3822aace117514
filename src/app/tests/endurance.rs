//! A monkey at the controls, and very long games.
//!
//! The long runs are ignored. `docs/performance.md` gives their command.

use std::collections::BTreeSet;

use accesskit::{Action, ActionData};
use bevy::input::ButtonState;
use bevy::prelude::*;

use super::{Running, language, millis};
use crate::app::session::{Playback, Seeds};
use crate::app::stages::{Board, Stage};
use crate::app::state::Screen;
use crate::rules::{Cell, Dice, Mode, Purpose};
use crate::test_positions::save_after;

struct Monkey {
    game: Running,
    dice: Dice,
    screens_seen: BTreeSet<&'static str>,
    rests_checked: u32,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.dice.below(options.len() as u32) as usize]
    }

    fn anywhere(&mut self) -> Vec2 {
        Vec2::new(self.dice.below(1400) as f32, self.dice.below(1100) as f32) - 100.0
    }

    fn any_cell(&mut self) -> Vec2 {
        self.game.middle_of(Cell::from_index(self.dice.below(Cell::COUNT as u32)))
    }

    fn act(&mut self) {
        use GamepadButton::*;
        use KeyCode::*;
        match self.dice.below(100) {
            0..30 => self.make_a_legal_move(),
            30..42 => {
                let position = self.any_cell();
                self.game.click_at(position);
            }
            42..47 => {
                let position = self.anywhere();
                self.game.click_at(position);
            }
            47..57 => {
                let position =
                    if self.dice.below(2) == 0 { self.any_cell() } else { self.anywhere() };
                let state = self.pick(&[ButtonState::Pressed, ButtonState::Released]);
                self.game.point(position);
                self.game.mouse(state);
            }
            57..69 => self.click_any_button(),
            69..72 => self.act_as_a_reader(),
            72..84 => {
                let key = self.pick(&[
                    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Escape, KeyH, KeyB,
                    KeyN, KeyP, KeyM, F11, Tab, PageDown, F1, KeyX, KeyR, KeyC, KeyI, KeyL, KeyF,
                    KeyG, KeyJ,
                ]);
                let is_shifted = self.dice.below(4) == 0;
                self.game.chord(&[ShiftLeft, key][usize::from(!is_shifted)..]);
            }
            84..89 => {
                let key = self.pick(&[KeyZ, KeyZ, KeyZ, KeyY, KeyY, KeyY, Equal, Minus, Minus]);
                self.game.chord(&[ControlLeft, key]);
            }
            89..95 => {
                let button = self.pick(&[DPadUp, DPadLeft, South, East, West, LeftTrigger, Start]);
                self.game.pad(button);
            }
            95..97 => self.game.set_focused(self.dice.below(2) == 0),
            97 => self.game.leave_window(),
            _ => {
                let sides = [0, 1, 7, 200, 480, 480, 720, 720, 961];
                let size = UVec2::new(self.pick(&sides), self.pick(&sides));
                let scale = self.pick(&[1.0, 1.5, 2.0]);
                self.game.resize(size, scale);
            }
        }
    }

    fn make_a_legal_move(&mut self) {
        let board = self.game.app.world().get_resource::<Board>();
        let moves = Vec::from_iter(board.into_iter().flat_map(|board| board.legal_moves()));
        if !moves.is_empty() {
            let swap = self.pick(&moves);
            self.game.click_move(swap);
        }
    }

    fn click_any_button(&mut self) {
        let widgets = self.game.widgets();
        assert!(!widgets.is_empty(), "there is no way on from {:?}", self.game.screen());
        let areas = Vec::from_iter(widgets.iter().filter(|it| it.in_view).map(|it| it.area));
        if !areas.is_empty() {
            let area = self.pick(&areas);
            self.game.click_at(area.center());
        }
    }

    fn act_as_a_reader(&mut self) {
        let ids = Vec::from_iter(self.game.nodes().iter().map(|node| node.id));
        let action =
            self.pick(&[Action::Click, Action::Focus, Action::Increment, Action::SetValue]);
        let (id, number) = (self.pick(&ids), self.pick(&[-1.0, 3.0, 1e9]));
        self.game.ask(id, action, Some(ActionData::NumericValue(number)));
    }

    fn check_if_at_rest(&mut self) {
        let game = &mut self.game;
        self.screens_seen.extend(game.front().map(|(_, name)| name));
        if game.screen() != Screen::Play || !game.can_sleep() {
            return;
        }
        assert!(matches!(game.stage(), Stage::Select | Stage::Over), "{:?}", game.stage());
        game.assert_picture_is_the_grid();
        let watched = game.app.world().get_resource::<Playback>().map(|it| it.timeline.position());
        let mut recorded = watched.unwrap_or_else(|| game.session().save.game());
        recorded.settle();
        assert_eq!(
            (game.board().grid(), game.board().score()),
            (recorded.grid(), recorded.score())
        );
        self.rests_checked += 1;
    }
}

fn let_the_monkey_in(seed: u64, inputs: u32) {
    let dice = Dice::new(seed, Purpose::Bot, 0);
    let mut monkey = Monkey {
        game: Running::on_title().with_reader(),
        dice,
        screens_seen: default(),
        rests_checked: 0,
    };
    monkey.game.app.insert_resource(Seeds::new(seed));
    for _ in 0..inputs {
        monkey.act();
        let frame = monkey.pick(&[0, 1, 8, 16, 16, 33, 100, 250, 250, 5000]);
        monkey.game.set_frame_length(millis(frame));
        for _ in 0..monkey.pick(&[0, 0, 1, 1, 1, 3]) {
            monkey.game.step();
            monkey.check_if_at_rest();
        }
        // Whatever state it has got into, the game must come to rest.
        if monkey.dice.below(12) == 0 {
            monkey.game.set_frame_length(millis(250));
            monkey.game.settle();
            monkey.check_if_at_rest();
        }
    }
    let Monkey { screens_seen, rests_checked, .. } = monkey;
    println!("{rests_checked} rests were checked, and these screens seen: {screens_seen:?}");
    assert!(
        rests_checked > inputs / 100 && screens_seen.len() >= 4,
        "{rests_checked}, {screens_seen:?}"
    );
}

#[test]
fn a_monkey_breaks_nothing() {
    let_the_monkey_in(0, 2000);
}

#[test]
#[ignore = "it takes minutes"]
fn a_monkey_breaks_nothing_in_100_000_inputs() {
    let_the_monkey_in(1, 100_000);
}

#[derive(Debug, PartialEq)]
struct Holdings {
    entities: u32,
    images: usize,
}

impl Running {
    fn holdings(&self) -> Holdings {
        let entities = self.app.world().entities().count_spawned();
        Holdings { entities, images: self.resource::<Assets<Image>>().len() }
    }
}

/// Linux alone says how much memory is resident.
fn resident_kibibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
}

#[test]
fn a_long_game_piles_nothing_up() {
    let mut game = Running::with_save(save_after(Mode::Classic, 1, 1));
    game.set(|settings| settings.tutorial_done = true);
    let start = game.session().save.timeline.clone();
    // Each world and each size of figure is drawn at first sight, so the game is played twice.
    game.rush_random(90);
    game.begin(start);
    game.rush_random(10);
    let early = game.holdings();
    game.rush_random(80);
    assert_eq!(game.holdings(), early);
}

#[test]
fn resizing_piles_up_no_images() {
    let mut game = Running::plain();
    let early = game.holdings();
    for side in (400..1000).step_by(40) {
        game.resize(UVec2::splat(side), 1.0);
        game.settle();
    }
    assert!(game.holdings().images < early.images + 30, "{early:?}, {:?}", game.holdings());
}

#[test]
fn chinese_text_in_a_system_font_is_drawn_only_once() {
    let mut game = Running::plain();
    game.switch_to(language("zh-CN"));
    game.assert_says("得分");
    let mut pause_and_resume = || {
        (0..2).for_each(|_| game.tap(KeyCode::Escape));
        game.holdings()
    };
    assert_eq!(pause_and_resume(), pause_and_resume());
}

#[test]
#[ignore = "it takes minutes, and other tests in the process would add to its memory"]
fn ten_thousand_moves_pile_nothing_up() {
    const MOST_GROWTH_IN_KIBIBYTES: u64 = 4096;
    let mut game = Running::with_save(save_after(Mode::Zen, 1, 1));
    game.set(|settings| settings.tutorial_done = true);
    let mut play = |moves| {
        for _ in 0..moves {
            game.rush_random(1);
            game.take_trace();
        }
        // An image is freed some frames after its last use.
        game.steps(3);
        (game.holdings(), resident_kibibytes().unwrap_or(0))
    };
    // By then every picture and glyph has been drawn once.
    let (early, late) = (play(2000), play(10_000));
    println!("before: {early:?} KiB\nafter:  {late:?} KiB");
    // The score passes a million, and its smaller figures take a sheet of glyphs of their own.
    assert_eq!(late.0, Holdings { images: early.0.images + 1, ..early.0 });
    assert!(late.1 <= early.1 + MOST_GROWTH_IN_KIBIBYTES);
}

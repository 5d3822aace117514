//! Clicks, drags and touches, however ill-timed.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::{PLAIN, Running};
use crate::app::action::Action;
use crate::app::screens::Screen;
use crate::app::stages::Stage;
use crate::app::ui::Control;
use crate::app::view::Layout;
use crate::rules::{Cells, Mode};
use crate::tests::positions::{cell, classic, swap};

impl Running {
    fn drag(&mut self, from: &str, path: &[Vec2]) {
        let (start, pitch) = (self.middle_of(cell(from)), self.resource::<Layout>().cell as f32);
        self.point(start);
        self.mouse(Pressed);
        path.iter().for_each(|&offset| self.point(start + offset * pitch));
    }

    fn fill_of(&mut self, action: Action) -> Color {
        let mut buttons = self.app.world_mut().query::<(&Control, &BackgroundColor)>();
        buttons.iter(self.app.world()).find(|(it, _)| it.action == action).unwrap().1.0
    }
}

#[test]
fn start_has_three_looks_that_answer_on_the_next_frame_and_opens_a_board() {
    let (mut game, start) = (Running::on_title(), Action::Start(Mode::Classic));
    let normal = game.fill_of(start);
    let (_, area) = game.controls().into_iter().find(|&(action, _)| action == start).unwrap();
    game.point(area.center());
    game.step();
    let hovered = game.fill_of(start);
    game.mouse(Pressed);
    game.step();
    let pressed = game.fill_of(start);
    assert!(normal != hovered && hovered != pressed && pressed != normal);

    game.mouse(Released);
    game.settle();
    assert_eq!((game.screen(), game.board().mode()), (Screen::Play, Mode::Classic));
    game.assert_picture_is_the_grid();
}

#[test]
fn a_press_that_is_let_go_elsewhere_does_nothing() {
    let mut game = Running::on_title();
    let (_, area) = game.controls()[0];
    game.point(area.center());
    game.mouse(Pressed);
    game.point(Vec2::ONE);
    game.mouse(Released);
    game.settle();
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn clicks_hit_the_gem_that_is_drawn_there_at_any_size_and_scale_factor() {
    let mut game = Running::plain();
    for (width, height, scale) in
        [(480, 480, 1.0), (1441, 1083, 1.5), (1920, 1080, 2.0), (900, 1600, 1.5)]
    {
        game.resize(UVec2::new(width, height), scale);
        game.settle();
        let half_window = Vec2::new(width as f32, height as f32) / 2.0;
        for name in ["a1", "h1", "d5", "a8", "h8"] {
            let drawn = *game.app.world().get::<GlobalTransform>(game.gem(name)).unwrap();
            let middle = half_window + drawn.translation().xy() * Vec2::new(scale, -scale);
            let nearly_half = drawn.scale().x * scale / 2.0 - 1.0;
            for corner in [Vec2::ONE, Vec2::NEG_ONE] {
                game.click_at(middle + corner * nearly_half);
                game.step();
                assert_eq!(game.selected(), Some(cell(name)), "{width}×{height} at {scale}");
                game.tap(KeyCode::Escape);
            }
        }
    }
}

#[test]
fn clicks_outside_the_board_change_nothing() {
    let mut game = Running::plain();
    game.click(cell("a1"));
    let board = Rect::from_corners(
        game.resource::<Layout>().cell_area(cell("a1")).min,
        game.resource::<Layout>().cell_area(cell("h8")).max,
    );
    for outside in [board.min - 1.0, board.max + 1.0, Vec2::splat(-40.0), Vec2::splat(1e9)] {
        game.click_at(outside);
        game.settle();
    }
    assert_eq!(game.board().0, classic(PLAIN).game());
    game.assert_picture_is_the_grid();
}

#[test]
fn a_click_on_every_cell_in_every_frame_corrupts_nothing() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    for _ in 0..60 {
        Cells::ALL.iter().for_each(|cell| game.click(cell));
        game.step();
    }
    game.settle();
    assert_eq!(game.board().0, game.session().save.game());
    game.assert_picture_is_the_grid();
}

#[test]
fn a_drag_swaps_once_however_it_zigzags() {
    let mut game = Running::plain();
    game.drag("e4", &[Vec2::NEG_Y * 0.6, Vec2::X * 2.0, Vec2::NEG_X * 2.0, Vec2::Y]);
    game.settle();
    game.hover(cell("c7"));
    game.mouse(Released);
    game.settle();
    assert_eq!((game.played(), game.selected()), (vec![swap("e4-e3")], None));
    game.assert_picture_is_the_grid();
}

#[test]
fn a_drag_off_the_board_or_out_of_the_window_leaves_nothing_stuck() {
    let mut game = Running::plain();
    game.take_trace();
    game.drag("h1", &[Vec2::X * 3.0]);
    game.leave_window();
    game.settle();
    assert_eq!(game.selected(), None);

    // The release happens in another window, so it never arrives.
    game.drag("g6", &[]);
    game.set_focused(false);
    game.hover(cell("a1"));
    game.settle();
    assert_eq!(game.take_stages(), "");
    game.play(swap("e4-e3"));
    assert_eq!(game.board().score(), 30);
}

#[test]
fn a_swipe_swaps_and_a_second_finger_is_ignored() {
    let mut game = Running::plain();
    for (id, phase, name) in [
        (1, TouchPhase::Started, "e4"),
        (2, TouchPhase::Started, "e5"),
        (1, TouchPhase::Moved, "e3"),
        (1, TouchPhase::Ended, "e3"),
    ] {
        let (position, window) = (game.middle_of(cell(name)), game.window);
        game.send(TouchInput { phase, position, window, force: None, id });
    }
    game.settle();
    assert_eq!(game.played(), [swap("e4-e3")]);
}

#[test]
fn a_swap_made_during_a_cascade_is_played_after_it() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Clear);
    game.click(cell("c8"));
    game.step();
    assert_eq!(game.selected(), Some(cell("c8")));
    game.click(cell("c7"));
    game.settle();
    assert_eq!(game.played(), [swap("e4-e3"), swap("c8-c7")]);
    game.assert_picture_is_the_grid();
}

#[test]
fn a_useless_swap_made_during_a_cascade_still_reverts() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Refill);
    game.take_trace();
    game.play(swap("g6-h6"));
    assert_eq!(game.take_stages(), "score match select swap revert select");
    assert_eq!(game.board().0, game.session().save.game());
    game.assert_picture_is_the_grid();
}

#[test]
fn a_queued_swap_is_dropped_if_one_of_its_gems_moves() {
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Swap);
    game.take_trace();
    game.play(swap("b2-c2"));
    assert_eq!(game.take_stages(), "match clear gravity refill score match select");
}

//! Clicks, drags and touches, however ill-timed.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::app::layout::Layout;
use crate::app::stages::Stage;
use crate::app::state::Screen;
use crate::app::tests::{PLAIN, Running};
use crate::rules::{Cells, Mode};
use crate::store::{Save, Unranked};
use crate::test_positions::{cell, classic, swap};

impl Running {
    fn drag(&mut self, from: &str, path: &[Vec2]) {
        let (start, pitch) = (self.middle_of(cell(from)), self.resource::<Layout>().cell as f32);
        self.point(start);
        self.mouse(Pressed);
        path.iter().for_each(|&offset| self.point(start + offset * pitch));
    }

    fn fill_of(&mut self, label: &str) -> Color {
        let button = self.widget(label).entity;
        self.app.world().get::<BackgroundColor>(button).unwrap().0
    }
}

#[test]
fn start_has_three_looks_that_answer_on_the_next_frame_and_opens_a_board() {
    let (mut game, start) = (Running::on_title(), "Start");
    let normal = game.fill_of(start);
    let area = game.widget("Start").area;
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
    let area = game.widget("Start").area;
    game.point(area.center());
    game.mouse(Pressed);
    game.point(Vec2::ONE);
    game.mouse(Released);
    game.settle();
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn every_click_of_one_frame_lands_on_its_own_widget_or_gem_in_order() {
    let unranked = Save::new(classic(PLAIN).timeline().clone(), [Unranked::FromFile]);
    let mut game = Running::with_save(unranked);
    game.click_move(swap("e4-e3"));
    game.click_button("Undo");
    game.click_button("Pause");
    game.settle();
    assert_eq!((game.screen(), game.played()), (Screen::Pause, vec![]));
    assert_eq!(game.session().save.timeline.undone(), [swap("e4-e3")]);
}

#[test]
fn a_tap_within_one_frame_presses_a_button_and_leaves_it_unlit() {
    let mut game = Running::plain();
    game.play(swap("e4-e3"));
    let (normal, position, window) =
        (game.fill_of("New game"), game.widget("New game").area.center(), game.window);
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        game.send(TouchInput { phase, position, window, force: None, id: 1 });
    }
    game.settle();
    game.assert_says("Your last game is saved");
    assert_eq!(game.fill_of("New game"), normal);
}

#[test]
fn a_right_click_and_a_press_cut_short_by_another_window_do_nothing() {
    let mut game = Running::on_title();
    let (start, window) = (game.widget("Start").area.center(), game.window);
    game.point(start);
    for state in [Pressed, Released] {
        game.send(MouseButtonInput { button: MouseButton::Right, state, window });
    }
    game.mouse(Pressed);
    game.set_focused(false);
    game.mouse(Released);
    game.settle();
    assert_eq!(game.screen(), Screen::Title);
    game.press("Start");
    assert_eq!(game.screen(), Screen::Play);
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

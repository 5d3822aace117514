//! Where the gems are in mid-animation, and how long things take.

mod light;
pub mod picture;

use std::time::Duration;

use bevy::prelude::*;

use self::picture::{Seen, place};
use crate::app::art::{Picture, Shape};
use crate::app::stages::Stage;
use crate::app::tests::{Running, cases, millis};
use crate::rules::{Color, Piece, Special};
use crate::store::AnimationSpeed;
use crate::test_positions::{cell, swap, zen};

const FRAME: Duration = millis(10);

impl Running {
    /// What `entity` looks like in each frame of `stage`.
    fn film(&mut self, entity: Entity, stage: Stage) -> Vec<Seen> {
        self.set_frame_length(FRAME);
        self.step_to(stage);
        let mut frames = Vec::new();
        while self.stage() == stage {
            frames.extend(self.see(entity));
            self.step();
        }
        frames
    }

    fn time_move(&mut self, name: &str) -> Duration {
        self.set_frame_length(FRAME);
        self.click_move(swap(name));
        self.step();
        let mut time = FRAME;
        while self.stage() != Stage::Select {
            self.step();
            time += FRAME;
        }
        time
    }
}

fn length(frames: &[Seen]) -> Duration {
    FRAME * frames.len() as u32
}

#[test]
fn the_selected_gem_grows_and_gets_a_white_outline_on_the_next_frame() {
    let mut game = Running::plain();
    game.click(cell("g6"));
    game.step();
    assert_eq!(game.see(game.gem("g6")).unwrap().scale, Vec2::splat(1.1));
    let outlines = |seen: &Seen| {
        (seen.picture, seen.place, seen.alpha)
            == (Picture::Shape(Shape::Selection), place(cell("g6")), 1.0)
    };
    assert!(game.sprites().iter().any(outlines));
    game.click(cell("g6"));
    game.step();
    assert!(!game.sprites().iter().any(outlines));
    game.settle();
    game.assert_picture_is_the_grid();
}

#[test]
fn a_gem_lifts_under_the_pointer_and_settles_when_it_leaves() {
    let mut game = Running::plain();
    game.hover(cell("g6"));
    game.settle();
    let lifted = game.see(game.gem("g6")).unwrap();
    assert!(lifted.scale.x > 1.05 && lifted.place.y < place(cell("g6")).y, "{lifted:?}");
    game.leave_window();
    game.settle();
    game.assert_picture_is_the_grid();
}

#[test]
fn a_gem_follows_a_drag_and_its_swap_goes_on_from_there() {
    let mut game = Running::plain();
    let ([gem, partner], start) =
        (["e4", "e3"].map(|name| game.gem(name)), game.middle_of(cell("e4")));
    let cell_up = game.middle_of(cell("e3")) - start;
    game.point(start);
    game.mouse(bevy::input::ButtonState::Pressed);
    game.point(start + cell_up * 0.3);
    game.step();
    assert!(game.see(gem).unwrap().place.distance(Vec2::new(4.0, 2.7)) < 0.02);
    assert!(game.see(partner).unwrap().place.y > 2.1);
    game.point(start + cell_up * 0.5);
    let frames = game.film(gem, Stage::Swap);
    assert!(frames.iter().all(|seen| seen.place.y < 2.72), "{frames:?}");
}

#[test]
fn a_swap_slides_in_about_200_ms() {
    let mut game = Running::plain();
    let gem = game.gem("e4");
    game.click_move(swap("e4-e3"));
    let frames = game.film(gem, Stage::Swap);
    assert!((millis(160)..=millis(240)).contains(&length(&frames)), "{frames:?}");
    assert!(frames.is_sorted_by(|one, next| next.place.y < one.place.y));
    assert!(frames[frames.len() / 2].place.distance(Vec2::new(4.0, 2.5)) < 0.1);
}

#[test]
fn a_useless_swap_slides_over_comes_back_and_shakes() {
    let mut game = Running::plain();
    let (gem, home) = (game.gem("g6"), place(cell("g6")));
    game.click_move(swap("g6-g7"));
    let frames = game.film(gem, Stage::Revert);
    assert_eq!(frames[0].place, place(cell("g7")));
    let sways = Vec::from_iter(frames.iter().map(|seen| seen.place.x - home.x));
    assert!(sways.iter().any(|&x| x > 0.02) && sways.iter().any(|&x| x < -0.02), "{sways:?}");
    game.settle();
    assert_eq!(game.gem("g6"), gem);
    game.assert_picture_is_the_grid();
}

#[test]
fn cleared_gems_fade_in_about_200_ms_and_go() {
    let mut game = Running::plain();
    let gem = game.gem("c3");
    game.click_move(swap("e4-e3"));
    let frames = game.film(gem, Stage::Clear);
    assert!((millis(160)..=millis(240)).contains(&length(&frames)), "{frames:?}");
    assert!(frames.is_sorted_by(|one, next| next.alpha < one.alpha));
    assert!((0.3..0.9).contains(&frames[frames.len() / 2].alpha));
    assert_eq!(game.see(gem), None);
}

#[test]
fn gems_fall_faster_and_faster_land_with_a_squash_and_keep_their_entities() {
    let mut game = Running::plain();
    let [falling, partner, bystander] = ["d2", "e3", "h8"].map(|name| game.gem(name));
    game.click_move(swap("e4-e3"));
    let frames = game.film(falling, Stage::Refill);
    let in_air = Vec::from_iter(frames.iter().take_while(|seen| seen.scale == Vec2::ONE));
    let speeds = Vec::from_iter(in_air.windows(2).map(|pair| pair[1].place.y - pair[0].place.y));
    assert!(speeds.len() > 5 && speeds.is_sorted_by(|one, next| next > one), "{speeds:?}");
    assert!(frames.iter().any(|seen| seen.scale.y < 0.95 && seen.scale.x > 1.0));
    game.settle();
    assert_eq!(["d3", "e4", "h8"].map(|name| game.gem(name)), [falling, partner, bystander]);
    game.assert_picture_is_the_grid();
}

#[test]
fn a_new_gem_drops_in_from_above_and_is_clipped_by_the_edge() {
    const TOP_EDGE: f32 = -0.5;
    let mut game = Running::plain();
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Refill);
    let frames = game.film(game.gem("d1"), Stage::Refill);
    assert_eq!((frames[0].place, frames[0].shown), (Vec2::new(3.0, -1.0), 0.0));
    assert!(frames.iter().any(|seen| (0.2..0.8).contains(&seen.shown)));
    for seen in frames {
        assert!(seen.place.y + 0.5 - seen.shown >= TOP_EDGE - 1e-4, "{seen:?}");
    }
}

#[test]
fn a_new_gem_that_lands_under_the_pointer_is_whole_at_any_frame_length() {
    for frame in [10, 60, 250] {
        let mut game = Running::plain();
        game.set_frame_length(millis(frame));
        game.click_move(swap("e4-e3"));
        game.hover(cell("d1"));
        game.settle();
        assert_eq!(game.see(game.gem("d1")).unwrap().shown, 1.0, "in frames of {frame} ms");
    }
}

#[test]
fn a_plain_move_takes_at_most_800_ms_even_when_it_is_upright() {
    assert!(Running::plain().time_move("e4-e3") <= millis(800));
    let mut upright = Running::playing(&zen("h6:R h7:R g8:R a7:W b7:W c8:W"));
    assert!(upright.time_move("g8-h8") <= millis(800));
    assert_eq!(upright.board().score(), 30);
}

#[test]
fn the_speed_setting_changes_how_long_a_move_takes() {
    let times = [AnimationSpeed::Fast, AnimationSpeed::Normal, AnimationSpeed::Slow].map(|speed| {
        let mut game = Running::plain();
        game.set(|settings| settings.speed = speed);
        game.time_move("e4-e3")
    });
    assert!(times.is_sorted_by(|one, next| *one + millis(100) < *next), "{times:?}");
}

#[test]
fn a_cascade_speeds_up_as_its_chain_grows() {
    let case = cases::named("classic-chain-of-three");
    let mut game = Running::playing(&case.opening());
    let watched = game.gem("h8");
    game.click_move(case.file.moves()[0]);
    let fades = [(); 3].map(|()| game.film(watched, Stage::Clear).len());
    assert!(fades.is_sorted_by(|one, next| next < one), "{fades:?}");
}

#[test]
fn a_special_gathers_from_its_gems_where_the_moved_gem_landed() {
    let mut game = Running::playing(&zen("b3:R c3:R e3:R d4:R a7:W b7:W c8:W"));
    let far_end = game.gem("b3");
    game.click_move(swap("d4-d3"));
    let frames = game.film(far_end, Stage::Clear);
    assert!(frames.last().unwrap().place.distance(place(cell("d3"))) < 0.3);
    game.settle();
    let blaster = Picture::Piece(Piece::Special(Color::Red, Special::ColumnBlaster));
    assert_eq!(game.see(game.gem("d3")).unwrap().picture, blaster);
}

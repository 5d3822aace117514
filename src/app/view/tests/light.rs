//! Blasts, the shimmer of a resting board, and their calm versions.

use std::collections::HashSet;

use bevy::prelude::*;

use super::picture::{Seen, place};
use crate::app::animation::Animation;
use crate::app::art::{Art, Picture, Shape};
use crate::app::decoration::LIVELY_FOR;
use crate::app::stages::Stage;
use crate::app::tests::{PLAIN, Running, cases, millis};
use crate::app::view::backdrop::Scenic;
use crate::app::view::root::BoardRoot;
use crate::store::{AnimationSpeed, Settings};
use crate::test_positions::{cell, cells, swap, zen};

const CALM_SETTINGS: [fn(&mut Settings); 2] =
    [|it| it.reduced_motion = true, |it| it.high_contrast = true];

impl Running {
    /// Every sprite of every frame of the move's first clear, and whether the board shook.
    fn film_clear(&mut self, name: &str) -> (Vec<Seen>, bool) {
        let root = self.resource::<BoardRoot>().0;
        let at = |game: &Self| game.app.world().get::<Transform>(root).unwrap().translation;
        let (home, mut seen, mut shook) = (at(self), Vec::new(), false);
        self.click_move(swap(name));
        self.step_to(Stage::Clear);
        while self.stage() == Stage::Clear {
            seen.extend(self.sprites());
            shook |= at(self) != home;
            self.step();
        }
        (seen, shook)
    }
}

#[test]
fn a_blast_shows_what_it_hit_and_in_calm_does_so_with_still_marks() {
    for calm in [None].into_iter().chain(CALM_SETTINGS.map(Some)) {
        let mut game = Running::playing(&zen("c3:R- d3:R e4:R a7:W b7:W c8:W"));
        calm.into_iter().for_each(|setting| game.set(setting));
        let (seen, shook) = game.film_clear("e4-e3");
        let shape = if calm.is_some() { Shape::Selection } else { Shape::Trail };
        for hit in cells("a3..h3").into_iter().map(place) {
            let covers = |it: &Seen| {
                it.picture == Picture::Shape(shape)
                    && Rect::from_center_size(it.place, it.scale).contains(hit)
            };
            assert!(seen.iter().any(covers), "{hit}, calm: {}", calm.is_some());
        }
        let has_shards = seen.iter().any(|it| it.picture == Picture::Shape(Shape::Shard1));
        assert_eq!([has_shards, shook], [calm.is_none(); 2]);
    }
}

#[test]
fn nothing_of_a_strike_is_seen_during_its_wind_up() {
    let mut game = Running::playing(&zen("d4:@ e4:@"));
    game.click_move(swap("d4-e4"));
    game.step_to(Stage::Clear);
    game.steps(30);
    let sprites = game.sprites();
    assert_eq!(
        sprites.iter().filter(|it| it.picture.piece().is_some() && it.alpha == 1.0).count(),
        64
    );
    let is_strike = |it: &&Seen| {
        matches!(it.picture, Picture::Glare(_) | Picture::Shape(Shape::Shard1 | Shape::Burst))
    };
    assert_eq!(sprites.iter().find(is_strike), None);
}

#[test]
fn a_volley_shows_one_figure_that_counts_up_to_its_points() {
    let mut game = Running::playing(&zen("d4:@ e4:B*"));
    game.click_move(swap("d4-e4"));
    let mut figures = Vec::new();
    while game.board().score() == 0 {
        let words = game.words().replace(',', "");
        let shown = Vec::from_iter(words.lines().filter_map(|it| it.strip_prefix('+')));
        assert!(shown.len() <= 1, "{shown:?}");
        figures.extend(shown.iter().map(|it| it.parse::<u64>().unwrap()));
        game.step();
        assert!(!game.can_sleep(), "the move never scored");
    }
    figures.dedup();
    assert!(figures.len() > 3 && figures.is_sorted(), "{figures:?}");
    assert_eq!(figures.last(), Some(&game.board().score()));
}

#[test]
fn two_prisms_darken_the_world_and_then_flood_it_but_never_in_calm() {
    for calm in [None, Some(CALM_SETTINGS[0])] {
        let mut game = Running::playing(&zen("d4:@ e4:@"));
        calm.into_iter().for_each(|setting| game.set(setting));
        let mut scene = game.app.world_mut().query_filtered::<&Sprite, With<Scenic>>();
        let mut lights = Vec::new();
        game.click_move(swap("d4-e4"));
        game.step_until(|game| {
            lights.extend(scene.iter(game.app.world()).next().map(|it| it.color.to_linear().red));
            lights.len() > 1 && game.can_sleep()
        });
        let [darkest, brightest] =
            [f32::min, f32::max].map(|it| lights.iter().copied().fold(1.0, it));
        assert_eq!([darkest < 0.2, brightest > 3.0], [calm.is_none(); 2]);
        assert_eq!(lights.last(), Some(&1.0));
    }
}

#[test]
fn a_move_made_under_a_blast_is_played_after_it() {
    let mut game = Running::playing(&zen("c3:R* d3:R e4:R f8:W g8:W h7:W"));
    game.click_move(swap("e4-e3"));
    game.step_to(Stage::Clear);
    game.steps(8);
    game.play(swap("h7-h8"));
    assert_eq!(game.played(), ["e4-e3", "h7-h8"].map(swap));
}

#[test]
fn a_resting_board_shimmers_until_ten_seconds_after_the_last_input_but_never_in_calm() {
    let changes = |game: &mut Running| {
        let before = game.sprites();
        game.wait(millis(200));
        game.sprites() != before
    };
    let mut game = Running::playing(&zen(&format!("{PLAIN} h1:B*")));
    game.set(|settings| settings.idle_hint = false);
    game.point(Vec2::ZERO);
    let mut has_sheen = false;
    for _ in 0..LIVELY_FOR.as_millis() / 200 {
        assert!(changes(&mut game));
        has_sheen |= game.sprites().iter().any(|it| matches!(it.picture, Picture::Sheen { .. }));
    }
    game.wait(millis(200));
    assert!(has_sheen && !changes(&mut game));

    for setting in CALM_SETTINGS {
        game.set(|it| (it.reduced_motion, it.high_contrast) = (false, false));
        game.set(setting);
        game.hover(cell("a1"));
        game.settle();
        assert!(!changes(&mut game));
    }
}

#[test]
fn bright_light_comes_at_most_three_times_a_second() {
    let case = cases::named("long-zen-4-colours");
    let mut game = Running::playing(&case.opening());
    game.set(|settings| settings.speed = AnimationSpeed::Fast);
    let (mut known, mut flashes) = (HashSet::new(), Vec::new());
    let world = game.app.world_mut();
    let mut lights =
        world.query_filtered::<(Entity, &Art, &Sprite, &Transform, &Visibility), With<Animation>>();
    for &swap in case.file.moves().iter().take(6) {
        game.click_move(swap);
        game.step();
        while game.stage() != Stage::Select {
            let new =
                lights.iter(game.app.world()).filter(|(entity, art, sprite, transform, shown)| {
                    let is_solid =
                        [Shape::Glow, Shape::Burst].map(Picture::Shape).contains(&art.picture);
                    let is_seen =
                        is_solid && **shown != Visibility::Hidden && transform.scale.x > 2.0;
                    is_seen && sprite.color.alpha() > 0.5 && known.insert(*entity)
                });
            let now = game.resource::<Time<Real>>().elapsed();
            // A light that grows counts with the one that it began with.
            if new.count() > 0 && flashes.last().is_none_or(|&last| now - last > millis(60)) {
                flashes.push(now);
            }
            game.step();
        }
    }
    assert!(flashes.len() > 6);
    assert!(flashes.windows(4).all(|four| four[3] - four[0] > millis(1000)), "{flashes:?}");
}

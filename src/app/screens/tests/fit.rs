//! Every screen fits its window, and keeps its widgets whatever changes.

use std::collections::BTreeSet;

use bevy::ecs::system::RunSystemOnce;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;

use crate::Bot;
use crate::app::headless::Widget;
use crate::app::input::BoardNode;
use crate::app::layout::Layout;
use crate::app::session::Session;
use crate::app::state::AwaitsAnswer;
use crate::app::tests::{PLAIN, Running, millis, tour};
use crate::app::ui::{Controls, Floating, Plate};
use crate::puzzles::Idea;
use crate::rules::LevelNumber;
use crate::store::Language;
use crate::test_positions::{file, played_on, quiet_board};

/// Glyph boxes may round outward, and a line's box is taller than its letters.
const SLACK_IN_UNITS: f32 = 3.0;

fn area(world: &World, entity: Entity) -> Rect {
    let middle = world.get::<UiGlobalTransform>(entity).unwrap().translation;
    Rect::from_center_size(middle, world.get::<ComputedNode>(entity).unwrap().size())
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.contains(inner.min) && outer.contains(inner.max)
}

impl Running {
    /// No text leaves its button, its card or the window, and no two texts or buttons overlap.
    fn assert_nothing_clips(&mut self) {
        let mut texts = self.app.world_mut().query::<(Entity, &Text, &TextLayoutInfo)>();
        let buttons = Vec::from_iter(self.widgets().into_iter().filter(|it| it.in_view));
        let front = |controls: Controls| controls.front_screen().unwrap();
        let (front_root, _) = self.app.world_mut().run_system_once(front).unwrap();
        let (world, layout) = (self.app.world(), self.resource::<Layout>());
        let is_dialog = world.entity(front_root).contains::<AwaitsAnswer>();
        let place = format!("on {:?} at {}", self.screen(), layout.window);
        let window = Rect::from_corners(Vec2::ZERO, layout.window.as_vec2());
        let slack = SLACK_IN_UNITS * layout.unit;

        let mut seen: Vec<(&str, Rect)> = Vec::new();
        for (entity, Text(text), laid) in texts.iter(world).filter(|(_, it, _)| !it.is_empty()) {
            let parent = |&child: &Entity| Some(world.get::<ChildOf>(child)?.parent());
            let ancestors = || std::iter::successors(Some(entity), parent);
            let is_left_out =
                ancestors().any(|it| world.get::<Node>(it).unwrap().display == Display::None);
            let is_behind_dialog = is_dialog && ancestors().last() != Some(front_root);
            let own = area(world, entity).inflate(-slack);
            let is_scrolled_away = world
                .get::<CalculatedClip>(entity)
                .is_some_and(|it| !it.clip.contains(own.center()));
            if is_left_out || is_behind_dialog || is_scrolled_away {
                continue;
            }
            assert!(!laid.glyphs.is_empty(), "`{text}` was not laid out {place}");
            // What floats has only its own card to keep to, and covers what is under it.
            let floating = ancestors().position(|it| world.entity(it).contains::<Floating>());
            let surfaces =
                ancestors().take(floating.map_or(usize::MAX, |it| it + 1)).filter(|&it| {
                    world.entity(it).contains::<Plate>()
                        || world.get::<BackgroundColor>(it).is_some_and(|fill| fill.0.alpha() > 0.0)
                });
            for surface in surfaces.map(|it| area(world, it)).chain([window]) {
                assert!(holds(surface, own), "`{text}` {own:?} leaves {surface:?} {place}");
            }
            if floating.is_some() {
                continue;
            }
            for (other, taken) in &seen {
                assert!(own.intersect(*taken).is_empty(), "`{text}` meets `{other}` {place}");
            }
            seen.push((text, own));
        }
        let floats = |entity| {
            let mut ancestors =
                std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.parent()));
            ancestors.any(|it| world.entity(it).contains::<Floating>())
        };
        for (index, Widget { entity, label, area, .. }) in buttons.iter().enumerate() {
            assert!(!label.is_empty(), "the widget at {area:?} has no name {place}");
            assert!(holds(window, *area), "`{label}` leaves the window {place}");
            // A card can lie over the board.
            let lies_over = |card: Entity, under: Entity| {
                floats(card) && world.entity(under).contains::<BoardNode>()
            };
            let is_apart =
                |it: &&Widget| !lies_over(*entity, it.entity) && !lies_over(it.entity, *entity);
            for other in buttons[..index].iter().filter(is_apart) {
                let overlap = area.inflate(-1.0).intersect(other.area);
                assert!(overlap.is_empty(), "`{label}` meets `{}` {place}", other.label);
            }
        }
    }
}

fn assert_every_screen_fits(mut game: Running) {
    for (width, height) in [(480, 480), (1280, 720), (540, 960), (640, 799)] {
        game.resize(UVec2::new(width, height), 1.0);
        game.tour(Running::assert_nothing_clips);
    }
}

#[test]
fn no_english_text_clips_or_overlaps() {
    assert_every_screen_fits(tour::well_played());
}

#[test]
fn no_chinese_text_clips_or_overlaps() {
    let mut game = tour::well_played();
    game.switch_to_chinese();
    assert_every_screen_fits(game);
}

#[test]
fn widgets_and_the_focus_outlive_a_resize_and_a_change_of_language_or_contrast() {
    tour::well_played().tour(|game| {
        let state = |game: &mut Running| {
            let widgets = BTreeSet::from_iter(game.widgets().iter().map(|it| it.entity));
            (widgets, game.resource::<InputFocus>().get())
        };
        let before = state(game);
        for (size, language) in [((540, 960), Language::Chinese), ((960, 720), Language::English)] {
            game.resize(size.into(), 1.0);
            game.set(|it| (it.language, it.high_contrast) = (Some(language), !it.high_contrast));
            assert_eq!(state(game), before, "on {:?}", game.screen());
            game.assert_nothing_clips();
        }
    });
}

#[test]
fn every_levels_name_lesson_and_goals_fit_the_smallest_window() {
    let mut game = Running::on_title();
    game.resize(UVec2::splat(480), 1.0);
    for number in LevelNumber::all() {
        game.begin(file(&format!("level = {number}")).timeline().clone());
        let name = game.resource::<Session>().level().unwrap().name.clone().unwrap();
        game.assert_says(&name);
        game.assert_nothing_clips();
        game.assert_picture_is_the_grid();
    }
}

#[test]
fn every_page_of_a_review_and_every_set_of_puzzles_fits() {
    let mut game = Running::on_title();
    game.set_frame_length(millis(250));
    for size in [[480, 480], [960, 720], [540, 960], [640, 800]] {
        game.resize(size.into(), 1.0);
        for text in ["mode = 'daily'", "level = 60"] {
            game.begin(played_on(file(text).timeline().clone(), Bot::Greedy, 99));
            game.press("Review");
            for _ in 0..game.record().moves {
                game.press("Next move");
                game.assert_nothing_clips();
            }
        }
        ["Back", "Map", "Back", "Puzzles", "Order"].into_iter().for_each(|label| game.press(label));
        for _ in Idea::ALL {
            game.assert_nothing_clips();
            game.press("Next set");
        }
    }
}

#[test]
fn a_players_own_level_fits_at_every_limit() {
    let (name, lesson) = ("Wide Name ".repeat(3), "A long lesson, ".repeat(7));
    let all_colors = "R = 999, B = 999, G = 999, Y = 999, P = 999, O = 999, W = 999";
    let mut game = Running::on_title();
    for goals in [
        "score = 9999999, collect = { R = 9999 }".into(),
        "score = 999999, collect = { R = 999, B = 999, G = 999 }".into(),
        format!(
            "score = 99999, frost = true, stones = true, chains = true, keys = 99, collect = {{ {all_colors} }}"
        ),
    ] {
        let board = quiet_board(&format!(
            "{PLAIN} h8:S g8:~ f8:&{}",
            if goals.contains("keys") { " a1:K" } else { "" }
        ));
        let level = file(&format!(
            "name = '{name}'\nlesson = '{lesson}'\nmove_limit = 200\nstars = [1, 2]\ngoals = {{ {goals} }}\n{board}"
        ));
        for size in [UVec2::splat(480), UVec2::new(480, 800)] {
            game.resize(size, 1.0);
            game.begin(level.timeline().clone());
            game.assert_nothing_clips();
            game.finish();
            game.assert_nothing_clips();
        }
    }
}

#[test]
fn a_window_of_no_size_comes_back_whole() {
    let mut game = Running::plain();
    for side in [1, 0, 720] {
        game.resize(UVec2::splat(side), 1.0);
        game.settle();
    }
    game.assert_nothing_clips();
    game.press("Hint");
    game.assert_picture_is_the_grid();
}

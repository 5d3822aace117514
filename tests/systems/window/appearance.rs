//! Text that fits and can be read, and art that can be told apart.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use super::{PLAIN, Running, tour};
use crate::app::action::Action;
use crate::app::session::Session;
use crate::app::ui::palette::{self, Theme};
use crate::app::view::{Layout, Picture, rasterize};
use crate::rules::{self, LevelNumber, Piece, Special};
use crate::store::Language;
use crate::tests::positions::{file, quiet_board};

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
        let buttons = self.controls();
        let (world, layout) = (self.app.world(), self.resource::<Layout>());
        let place = format!("on {:?} at {}", self.screen(), layout.window);
        let window = Rect::from_corners(Vec2::ZERO, layout.window.as_vec2());
        let slack = SLACK_IN_UNITS * layout.unit;

        let mut seen: Vec<(&str, Rect)> = Vec::new();
        for (entity, Text(text), laid) in texts.iter(world).filter(|(_, it, _)| !it.is_empty()) {
            assert!(!laid.glyphs.is_empty(), "`{text}` was not laid out {place}");
            let own = area(world, entity).inflate(-slack);
            let parent = |&child: &Entity| Some(world.get::<ChildOf>(child)?.parent());
            let surfaces = std::iter::successors(parent(&entity), parent).filter(|&it| {
                world.get::<BackgroundColor>(it).is_some_and(|fill| fill.0.alpha() > 0.0)
            });
            for surface in surfaces.map(|it| area(world, it)).chain([window]) {
                assert!(holds(surface, own), "`{text}` {own:?} leaves {surface:?} {place}");
            }
            for (other, taken) in &seen {
                assert!(own.intersect(*taken).is_empty(), "`{text}` meets `{other}` {place}");
            }
            seen.push((text, own));
        }
        for (index, (action, own)) in buttons.iter().enumerate() {
            assert!(holds(window, *own), "{action:?} leaves the window {place}");
            for (other, taken) in &buttons[..index] {
                let overlap = own.inflate(-1.0).intersect(*taken);
                assert!(overlap.is_empty(), "{action:?} meets {other:?} {place}");
            }
        }
    }
}

fn assert_every_screen_fits(language: Language) {
    let mut game = tour::well_played();
    game.set(|settings| settings.language = Some(language));
    for (width, height) in [(480, 480), (1280, 720), (540, 960), (640, 799)] {
        game.resize(UVec2::new(width, height), 1.0);
        game.tour(Running::assert_nothing_clips);
    }
}

#[test]
fn no_english_text_clips_or_overlaps() {
    assert_every_screen_fits(Language::English);
}

#[test]
fn no_chinese_text_clips_or_overlaps() {
    assert_every_screen_fits(Language::Chinese);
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
    game.press(Action::Hint);
    game.assert_picture_is_the_grid();
}

fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|color| color.to_linear().luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn text_has_a_contrast_of_four_and_a_half_on_every_surface() {
    for theme in [false, true].map(Theme::new) {
        // The lightest that a card can be is over a white backdrop.
        let card = Color::from(LinearRgba::WHITE.mix(&theme.card.to_linear(), theme.card.alpha()));
        let states = |fills: palette::Fills| [fills.normal, fills.hovered, fills.pressed];
        let on_buttons =
            [theme.button, theme.chosen, theme.primary, theme.quiet].map(states).concat();
        let pairs = (on_buttons.into_iter().map(|fill| (palette::TEXT, fill)))
            .chain(states(theme.quiet).map(|fill| (palette::MUTED, fill)))
            .chain(states(theme.quiet).map(|fill| (palette::GOLD, fill)))
            .chain([palette::MUTED, palette::GOLD, palette::URGENT].map(|text| (text, card)))
            .chain([(palette::DISABLED_TEXT, theme.disabled)]);
        for (text, surface) in pairs {
            assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}");
        }
    }
}

#[test]
fn white_text_can_be_read_anywhere_down_the_middle_of_every_backdrop() {
    // Small enough to blur away the stars, which are too tiny to hide a letter.
    const SIZE: UVec2 = UVec2::new(64, 36);
    const PAGE_COLUMNS: std::ops::Range<u32> = 15..49;
    for chapter in (0..=LevelNumber::LAST.chapter()).map(Some).chain([None]) {
        let image = rasterize(Picture::Backdrop { chapter }, SIZE, false);
        for (x, y) in PAGE_COLUMNS.flat_map(|x| (0..SIZE.y).map(move |y| (x, y))) {
            let ratio = contrast(palette::TEXT, image.get_color_at(x, y).unwrap());
            assert!(ratio >= 4.5, "{ratio} at {x}, {y} of {chapter:?}");
        }
    }
}

/// Which pixels of a piece stand out from the dark board.
fn silhouette(piece: Piece, high_contrast: bool) -> Vec<bool> {
    let image = rasterize(Picture::Piece(piece), UVec2::splat(48), high_contrast);
    image
        .data
        .unwrap()
        .chunks(4)
        .map(|pixel| pixel[3] > 200 && pixel[..3].iter().any(|&it| it > 100))
        .collect()
}

fn share_that_differs(one: &[bool], other: &[bool]) -> f32 {
    let count = |test: fn(bool, bool) -> bool| {
        one.iter().zip(other).filter(|&(&one, &other)| test(one, other)).count() as f32
    };
    count(|one, other| one != other) / count(|one, other| one || other)
}

#[test]
fn each_colour_has_its_own_silhouette_which_its_specials_keep() {
    for high_contrast in [false, true] {
        let shapes = rules::Color::ALL.map(|color| silhouette(Piece::Gem(color), high_contrast));
        for (color, own) in rules::Color::ALL.into_iter().zip(&shapes) {
            for other in &shapes[..color.index()] {
                assert!(share_that_differs(own, other) > 0.1, "{color:?}");
            }
            for special in Special::ALL {
                let shape = silhouette(Piece::Special(color, special), high_contrast);
                let nearest = shapes.iter().min_by(|one, other| {
                    share_that_differs(one, &shape).total_cmp(&share_that_differs(other, &shape))
                });
                assert!(nearest == Some(own), "{color:?} {special:?}");
            }
        }
    }
}

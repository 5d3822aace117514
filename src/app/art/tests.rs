//! Text that can be read, and art that can be told apart.

use std::collections::HashSet;

use bevy::prelude::*;

use super::map::MapShape;
use super::palette::{self, Theme};
use super::{Finish, MapFit, Picture, Road, Scenery, rasterize};
use crate::app::layout::Layout;
use crate::awards::Medal;
use crate::coach::Grade;
use crate::profile::Badge;
use crate::rules::{self, Charm, LevelNumber, Piece, Special};
use crate::store::GemSet;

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
            .chain(
                [palette::MUTED, palette::GOLD, palette::URGENT, palette::LEAF]
                    .map(|text| (text, card)),
            )
            .chain(Scenery::ALL.into_iter().flat_map(|world| {
                [palette::MUTED, palette::GOLD, palette::URGENT].map(|it| (it, world.lit_glass()))
            }))
            .chain(Grade::ALL.map(|grade| (grade.color(), theme.card.with_alpha(1.0))))
            .chain([palette::GAUGE, palette::ALARM].map(|fill| (palette::TEXT, fill)))
            .chain([(palette::DISABLED_TEXT, theme.disabled), (palette::SHADE, palette::GOLD)]);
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
    for scenery in Scenery::ALL {
        let image = rasterize(Picture::Backdrop(scenery), SIZE, default());
        for (x, y) in PAGE_COLUMNS.flat_map(|x| (0..SIZE.y).map(move |y| (x, y))) {
            let ratio = contrast(palette::TEXT, image.get_color_at(x, y).unwrap());
            assert!(ratio >= 4.5, "{ratio} at {x}, {y} of {scenery:?}");
        }
    }
}

#[test]
fn each_moving_part_of_the_scenery_stands_where_it_was_drawn() {
    for (scenery, life) in
        Scenery::ALL.into_iter().flat_map(|it| it.life().iter().map(move |life| (it, life)))
    {
        let [Vec2 { x, y }, Vec2 { x: width, y: height }] = [life.area.min, life.area.size()];
        let svg = Picture::Life(scenery, life.name).layers(default()).concat();
        assert!(
            svg.contains(&format!(r#"viewBox="{x} {y} {width} {height}""#)),
            "{scenery:?} {}",
            life.name
        );
    }
}

fn gem_sets() -> impl Iterator<Item = Finish> {
    GemSet::ALL.into_iter().map(|gems| Finish { gems, ..default() })
}

/// Which pixels of a piece stand out from the dark board.
fn silhouette(piece: Piece, finish: Finish) -> Vec<bool> {
    let image = rasterize(Picture::Piece(piece), UVec2::splat(48), finish);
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
    for finish in gem_sets().chain([Finish { high_contrast: true, ..default() }]) {
        let shapes = rules::Color::ALL.map(|color| silhouette(Piece::Gem(color), finish));
        for (color, own) in rules::Color::ALL.into_iter().zip(&shapes) {
            for other in &shapes[..color.index()] {
                assert!(share_that_differs(own, other) > 0.1, "{color:?} in {finish:?}");
            }
            for special in Special::ALL {
                let shape = silhouette(Piece::Special(color, special), finish);
                let nearest = shapes.iter().min_by(|one, other| {
                    share_that_differs(one, &shape).total_cmp(&share_that_differs(other, &shape))
                });
                assert!(nearest == Some(own), "{color:?} {special:?} in {finish:?}");
            }
        }
    }
}

#[test]
fn every_gem_set_keeps_the_standard_silhouettes() {
    for (finish, color) in gem_sets().flat_map(|it| rules::Color::ALL.map(|color| (it, color))) {
        let [own, standard] = [finish, default()].map(|it| silhouette(Piece::Gem(color), it));
        assert!(share_that_differs(&own, &standard) < 0.1, "{color:?} in {finish:?}");
    }
}

#[test]
fn every_charm_badge_grade_and_gem_set_has_art_of_its_own() {
    let badges = Badge::ALL.map(|badge| Picture::Badge(badge, None));
    let grades = Medal::ALL.map(|grade| Picture::Badge(Badge::Chain, Some(grade)));
    let sets = GemSet::ALL.map(|set| Picture::Sample(set, rules::Color::Red));
    let all = [&Charm::ALL.map(Picture::Charm)[..], &badges, &grades, &sets].concat();
    let pixels = |&picture| rasterize(picture, UVec2::splat(24), default()).data.unwrap();
    let drawn = HashSet::<Vec<u8>>::from_iter(all.iter().map(pixels));
    assert_eq!(drawn.len(), all.len());
    assert!(drawn.iter().all(|it| it.chunks(4).filter(|pixel| pixel[3] > 200).count() > 100));
}

#[test]
fn in_grey_and_at_forty_pixels_a_gems_four_forms_differ_even_under_a_shackle() {
    let grey = |piece, finish| -> Vec<f32> {
        let pixels = rasterize(Picture::Shackled(piece), UVec2::splat(40), finish).data.unwrap();
        let lightness = |it: &[u8]| {
            Srgba::rgb_u8(it[0], it[1], it[2]).luminance().sqrt() * f32::from(it[3]) / 255.0
        };
        pixels.chunks(4).map(lightness).collect()
    };
    for (finish, color) in gem_sets().flat_map(|it| rules::Color::ALL.map(|color| (it, color))) {
        let forms = Vec::from_iter(
            Special::ALL
                .map(|it| Piece::Special(color, it))
                .into_iter()
                .chain([Piece::Gem(color)])
                .map(|piece| grey(piece, finish)),
        );
        for (index, one) in forms.iter().enumerate() {
            for other in &forms[..index] {
                let differing =
                    one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 0.15).count();
                assert!(
                    differing > 130,
                    "{color:?} in {finish:?}, form {index}: {differing} pixels"
                );
            }
        }
    }
}

#[test]
fn every_maps_stops_keep_apart_and_in_view_in_windows_of_any_shape() {
    for scenery in (0..=LevelNumber::LAST.chapter()).map(Scenery::nth) {
        let road = Road::of(scenery);
        let stops = |shape| Vec::from_iter((1..=13u8).map(|stop| road.point(shape, stop.into())));
        for shape in MapShape::ALL {
            let stops = stops(shape);
            for (index, stop) in stops.iter().enumerate() {
                assert!(
                    stops[..index].iter().all(|it| it.distance(*stop) > 105.0),
                    "{scenery:?} {shape:?}"
                );
            }
        }
        for size in [[480, 480], [640, 750], [640, 760], [480, 1400], [1280, 720], [3440, 1440]] {
            let layout = Layout::new(size.into(), 1.0);
            let (fit, window) = (MapFit::new(&layout), layout.size());
            let room = Rect::new(
                20.0,
                super::MAP_HEADING,
                window.x - 20.0,
                window.y - Layout::BANNER - super::MAP_CARD,
            );
            for stop in stops(fit.shape) {
                assert!(room.contains(fit.place(stop)), "{scenery:?} at {size:?}");
            }
        }
    }
}

#[test]
fn painted_glass_blurs_what_is_behind_it_blends_in_linear_light_and_is_cut_at_the_edge() {
    let stripes =
        |x: u32| Color::from(Srgba::rgb_u8(0, if x.is_multiple_of(2) { 200 } else { 0 }, 0));
    let mut ground = rasterize(Picture::Backdrop(Scenery::Canyon), UVec2::splat(128), default());
    for (x, y) in (0..128).flat_map(|x| (0..128).map(move |y| (x, y))) {
        ground.set_color_at(x, y, stripes(x)).unwrap();
    }
    let frame = Picture::Frame { holes: rules::Cells::NONE, scenery: Scenery::Canyon };
    let top = rasterize(frame, UVec2::splat(100), default());
    super::lay_glass(&mut ground, &top, IVec2::new(-10, 60));
    let at = |image: &Image, x, y| image.get_color_at(x, y).unwrap().to_linear();
    for x in [40, 41] {
        let (glass, mean) = (at(&top, x + 10, 20), LinearRgba::from(Srgba::rgb_u8(0, 100, 0)));
        let expected = mean.mix(&glass.with_alpha(1.0), glass.alpha);
        assert!(
            glass.alpha < 0.9 && at(&ground, x, 80).to_vec3().distance(expected.to_vec3()) < 0.004
        );
    }
    assert_eq!(at(&ground, 120, 80), stripes(120).to_linear());
}

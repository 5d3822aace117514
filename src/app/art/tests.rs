//! Text that can be read, and art that can be told apart.

use bevy::prelude::*;

use super::palette::{self, Theme};
use super::{Picture, rasterize};
use crate::rules::{self, LevelNumber, Piece, Special};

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

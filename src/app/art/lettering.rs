//! Words as art: filled with a gradient, outlined and raised. They are drawn from the font's own
//! curves, so every language gets them.

use bevy::prelude::*;
use resvg::tiny_skia::{
    self, FillRule, GradientStop, LineJoin, LinearGradient, Paint, Path, Stroke,
};

use super::ImagesLost;
use super::palette::rgb;
use super::raster::draw_image;
use crate::app::layout::Layout;
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::text::{Localization, Phrase};
use crate::rules;

/// In shares of the font's size.
const OUTLINE: f32 = 0.105;
const BEVEL: f32 = 0.022;
const DEPTH: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(FrameSystems::Paint)).add_observer(
        |_: On<ImagesLost>, mut all: Query<&mut Lettering>| {
            all.iter_mut().for_each(|mut lettering| lettering.set_changed());
        },
    );
}

/// Gives the entity's sprite or image node its image, and its size.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Lettering {
    pub phrase: Phrase,
    pub ink: Ink,
    /// The font's size: in cells for a sprite, and in interface units for a node.
    pub size: f32,
    /// Longer words are drawn smaller, to fit this.
    pub widest: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Gold,
    Silver,
    Flame,
    Rainbow,
    Gem(rules::Color),
}

impl Ink {
    /// From top to bottom, or for the rainbow from left to right.
    fn face(self) -> Vec<Color> {
        match self {
            Self::Gold => [0xfffbe0, 0xffe066, 0xffb81f, 0xf08a12].map(rgb).into(),
            Self::Silver => [0xffffff, 0xf4f6ff, 0xd2dcfa, 0xa9b8ec].map(rgb).into(),
            Self::Flame => [0xfff6c2, 0xffc23d, 0xff6a2b, 0xf0254f].map(rgb).into(),
            Self::Rainbow => {
                [0xff7a8a, 0xffc44d, 0xfff06b, 0x7dffa8, 0x6bd6ff, 0xd79bff].map(rgb).into()
            }
            Self::Gem(color) => {
                [1.0, 0.8, 0.4].map(|it| color.light().mix(&Color::WHITE, it)).into()
            }
        }
    }

    fn edge(self) -> Color {
        match self {
            Self::Gold | Self::Flame => rgb(0x3d0f2e),
            Self::Silver | Self::Rainbow => rgb(0x1c1248),
            Self::Gem(color) => color.light().mix(&Color::BLACK, 0.72),
        }
    }
}

fn paint(
    mut all: Query<(Ref<Lettering>, AnyOf<(&mut Sprite, (&mut ImageNode, &mut Node))>)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    language: Res<Localization>,
    settings: Res<CurrentSettings>,
) {
    let outdated = layout.is_changed() || language.is_changed() || settings.is_changed();
    for (lettering, (sprite, node)) in all.iter_mut().filter(|it| outdated || it.0.is_changed()) {
        let pixels = if sprite.is_some() { layout.cell as f32 } else { layout.unit };
        let Some(letters) = language.outline(&language.say(&lettering.phrase)) else { continue };
        let fitting = lettering.widest / (letters.bounds().width() + 2.0 * OUTLINE);
        let font_size = lettering.size.min(fitting) * pixels;
        let image = draw(&letters, font_size, lettering.ink, settings.high_contrast);
        let (size, image) = (image.size_f32() / pixels, images.add(image));
        if let Some(mut sprite) = sprite {
            (sprite.image, sprite.custom_size) = (image, Some(size));
        } else if let Some((mut picture, mut node)) = node {
            (picture.image, node.width, node.height) = (image, px(size.x), px(size.y));
        }
    }
}

/// `letters` are at a font size of 1.
fn draw(letters: &Path, font_size: f32, ink: Ink, high_contrast: bool) -> Image {
    let bounds = letters.bounds();
    let size = (Vec2::new(bounds.width(), bounds.height() + DEPTH) + 2.0 * OUTLINE) * font_size;
    let placed = |drop: f32| {
        tiny_skia::Transform::from_translate(OUTLINE - bounds.left(), OUTLINE - bounds.top() + drop)
            .post_scale(font_size, font_size)
    };
    let (face, edge) =
        if high_contrast { (vec![Color::WHITE], Color::BLACK) } else { (ink.face(), ink.edge()) };
    let skia = |color: Color| {
        let [red, green, blue, alpha] = color.to_srgba().to_u8_array();
        tiny_skia::Color::from_rgba8(red, green, blue, alpha)
    };
    let solid = |color| Paint { shader: tiny_skia::Shader::SolidColor(skia(color)), ..default() };
    let last = (face.len() - 1).max(1) as f32;
    let stops =
        (0u8..).zip(&face).map(|(at, &it)| GradientStop::new(f32::from(at) / last, skia(it)));
    let start = (bounds.left(), bounds.top());
    let end =
        if ink == Ink::Rainbow { (bounds.right(), bounds.top()) } else { (bounds.left(), 0.0) };
    let gradient =
        LinearGradient::new(start.into(), end.into(), stops.collect(), default(), default());
    let side = face.last().map_or(edge, |deepest| deepest.mix(&edge, 0.55));
    let pen = Stroke { width: 2.0 * OUTLINE, line_join: LineJoin::Round, ..default() };
    let outline = letters.stroke(&pen, font_size);

    draw_image(size.ceil().as_uvec2(), 0, |canvas| {
        let mut fill = |path: &Path, paint: Paint, drop| {
            canvas.fill_path(path, &paint, FillRule::Winding, placed(drop), None);
        };
        for (outline, drop) in outline.iter().flat_map(|it| [(it, DEPTH), (it, 0.0)]) {
            fill(outline, solid(edge), drop);
        }
        if !high_contrast {
            fill(letters, solid(side), DEPTH);
            fill(letters, solid(side), DEPTH / 2.0);
            fill(letters, solid(Color::WHITE), -BEVEL);
        }
        fill(
            letters,
            gradient.map_or(solid(Color::WHITE), |shader| Paint { shader, ..default() }),
            0.0,
        );
    })
}

//! The art is SVG. It is rasterised at the very size that it is shown, and again when that changes.

mod frame;
pub(crate) mod palette;
mod picture;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::{tiny_skia, usvg};

pub(crate) use picture::{Icon, Picture, Shape};

use super::layout::Layout;
use super::state::{CurrentSettings, FrameSystems};

/// What every graphics card accepts.
const LARGEST_TEXTURE: u32 = 8192;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ImageCache>().add_systems(Update, paint.in_set(FrameSystems::Paint));
    app.add_observer(|_: On<ImagesLost>, mut cache: ResMut<ImageCache>| *cache = default());
}

/// The graphics device has gone, and with it the only copy of every image.
#[derive(Event)]
pub(crate) struct ImagesLost;

/// Gives the entity's sprite or image node its image.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Art {
    pub picture: Picture,
    /// In cells for a sprite, and in interface units for a node.
    pub size: Vec2,
}

impl Art {
    pub fn new(picture: Picture, side: f32) -> Self {
        Self { picture, size: Vec2::splat(side) }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Conditions {
    cell: u32,
    unit: f32,
    high_contrast: bool,
}

/// The images made so far under the present conditions.
#[derive(Resource, Default)]
struct ImageCache {
    conditions: Conditions,
    images: HashMap<(Picture, UVec2), Handle<Image>>,
}

fn paint(
    mut cache: ResMut<ImageCache>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    settings: Res<CurrentSettings>,
    mut canvases: Query<(Ref<Art>, Option<&mut Sprite>, Option<&mut ImageNode>)>,
) {
    let conditions =
        Conditions { cell: layout.cell, unit: layout.unit, high_contrast: settings.high_contrast };
    let outdated = cache.conditions != conditions;
    if outdated {
        *cache = ImageCache { conditions, ..default() };
    }
    for (art, sprite, node) in canvases.iter_mut().filter(|(art, ..)| outdated || art.is_changed())
    {
        let scale = if sprite.is_some() { layout.cell as f32 } else { layout.unit };
        let size = (art.size * scale).round().as_uvec2();
        let draw = || images.add(rasterize(art.picture, size, conditions.high_contrast));
        let image = cache.images.entry((art.picture, size)).or_insert_with(draw).clone();
        match (sprite, node) {
            (Some(mut sprite), _) => sprite.image = image,
            (_, Some(mut node)) => node.image = image,
            _ => {}
        }
    }
}

/// Draws `picture` so that it covers `size` pixels, cropped evenly if its shape differs.
pub(crate) fn rasterize(picture: Picture, size: UVec2, high_contrast: bool) -> Image {
    let size = size.clamp(UVec2::ONE, UVec2::splat(LARGEST_TEXTURE));
    let mut pixels = vec![0; size.element_product() as usize * tiny_skia::BYTES_PER_PIXEL];
    for layer in picture.layers(high_contrast) {
        let tree = usvg::Tree::from_str(&layer, &default(), &default());
        let canvas = tiny_skia::PixmapMut::from_bytes(&mut pixels, size.x, size.y);
        let (Ok(tree), Some(mut canvas)) = (tree, canvas) else { continue };
        let drawn = Vec2::new(tree.size().width(), tree.size().height());
        let scale = (size.as_vec2() / drawn).max_element();
        let offset = (size.as_vec2() - drawn * scale) / 2.0;
        let transform = tiny_skia::Transform::from_row(scale, 0.0, 0.0, scale, offset.x, offset.y);
        resvg::render(&tree, transform, &mut canvas);
    }
    match picture {
        Picture::Backdrop { .. } => {}
        Picture::Shape(_) => unmultiply(&mut pixels, u8::MAX),
        _ => unmultiply(&mut pixels, 0),
    }
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    // The pixels leave main memory once they are on the graphics card.
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let mut image = Image::new(extent, TextureDimension::D2, pixels, format, usage);
    // These never move, and lie pixel on pixel. Filtering them would only slow a software renderer.
    if matches!(picture, Picture::Backdrop { .. } | Picture::Frame { .. }) {
        image.sampler = ImageSampler::nearest();
    }
    image
}

/// The rasteriser multiplies colour by alpha, and sprites expect it plain. Wholly clear pixels get
/// the grey level `clear`, which shows at the edges of a stretched image.
fn unmultiply(pixels: &mut [u8], clear: u8) {
    for [red, green, blue, alpha] in pixels.as_chunks_mut().0 {
        match u32::from(*alpha) {
            0 => [*red, *green, *blue] = [clear; 3],
            255 => {}
            alpha => {
                for channel in [red, green, blue] {
                    *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
                }
            }
        }
    }
}

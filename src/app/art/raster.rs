//! Turns a picture into pixels.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use resvg::tiny_skia::{self, PixmapMut};
use resvg::usvg;

use super::{Finish, Picture, Shape, shine};

/// What every graphics card accepts.
const LARGEST_TEXTURE: u32 = 8192;

/// Draws `picture` so that it covers `size` pixels, cropped evenly if its shape differs.
pub(crate) fn rasterize(picture: Picture, size: UVec2, finish: Finish) -> Image {
    rasterize_view(picture, None, size, finish)
}

/// The same, or with a `view`, just that part of the picture's canvas.
pub(crate) fn rasterize_view(
    picture: Picture,
    view: Option<Rect>,
    size: UVec2,
    finish: Finish,
) -> Image {
    let is_light = match picture {
        Picture::Shape(shape) => shape != Shape::Cursor,
        other => matches!(other, Picture::Sheen { .. } | Picture::Glare(_)),
    };
    let mut image = draw_image(size, if is_light { u8::MAX } else { 0 }, |canvas| {
        let size = UVec2::new(canvas.width(), canvas.height()).as_vec2();
        for layer in picture.layers(finish) {
            let Ok(tree) = usvg::Tree::from_str(&layer, &default(), &default()) else { continue };
            let whole = Vec2::new(tree.size().width(), tree.size().height());
            let covering = Rect::from_center_size(whole / 2.0, size / (size / whole).max_element());
            let view = view.unwrap_or(covering);
            let scale = size / view.size();
            let shifted = tiny_skia::Transform::from_translate(-view.min.x, -view.min.y);
            resvg::render(&tree, shifted.post_scale(scale.x, scale.y), canvas);
        }
        match picture {
            Picture::Sheen { step, .. } => shine::keep_sheen(canvas, step),
            Picture::Glare(_) => shine::keep_glare(canvas),
            _ => {}
        }
    });
    // These lie pixel on pixel. Filtering them would only slow a software renderer.
    if matches!(
        picture,
        Picture::Backdrop(_)
            | Picture::Ornament(_)
            | Picture::Map(..)
            | Picture::Frame { .. }
            | Picture::Plate { .. }
    ) {
        image.sampler = ImageSampler::nearest();
    }
    image
}

/// Wholly clear pixels get the grey level `clear`, which shows at the edges of a stretched image.
pub(super) fn draw_image(size: UVec2, clear: u8, draw: impl FnOnce(&mut PixmapMut)) -> Image {
    let size = size.clamp(UVec2::ONE, UVec2::splat(LARGEST_TEXTURE));
    let mut pixels = vec![0; size.element_product() as usize * tiny_skia::BYTES_PER_PIXEL];
    if let Some(mut canvas) = PixmapMut::from_bytes(&mut pixels, size.x, size.y) {
        draw(&mut canvas);
    }
    unmultiply(&mut pixels, clear);
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    // The pixels leave main memory once they are on the graphics card.
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    Image::new(extent, TextureDimension::D2, pixels, format, usage)
}

/// The rasteriser multiplies colour by alpha, and sprites expect it plain.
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

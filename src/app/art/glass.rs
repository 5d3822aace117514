//! Frosted glass, painted into a backdrop.

use bevy::prelude::*;
use image::imageops::{self, FilterType};
use image::{ImageBuffer, Rgba};

/// What is behind the glass is blurred to this many patches across.
const PATCHES: u32 = 10;
/// A pixel that is clearer is no glass, but a hole or a soft edge.
const CLEAREST_GLASS: u8 = 128;

/// Lays `top` over the opaque `ground` with its corner at `corner`. It is blended as a sprite would
/// be, in linear light, but what lies behind it is blurred.
pub(crate) fn lay_glass(ground: &mut Image, top: &Image, corner: IVec2) {
    const LEVELS: u16 = 8191;
    let to_light = |level: u8| Srgba::gamma_function(f32::from(level) / 255.0) * f32::from(LEVELS);
    let to_level = |light: u16| Srgba::gamma_function_inverse(f32::from(light) / f32::from(LEVELS));
    let lights = Vec::from_iter((0..=u8::MAX).map(to_light));
    let levels = Vec::from_iter((0..=LEVELS).map(|light| (to_level(light) * 255.0).round() as u8));

    let (size, pane) = (ground.size(), top.size());
    let pixels = ground
        .data
        .as_deref_mut()
        .and_then(|it| ImageBuffer::<Rgba<u8>, _>::from_raw(size.x, size.y, it));
    let (Some(mut ground), Some(top)) = (pixels, &top.data) else { return };
    let start = corner.max(IVec2::ZERO).as_uvec2();
    let behind = imageops::crop_imm(&ground, start.x, start.y, pane.x, pane.y);
    let patches = imageops::thumbnail(&*behind, PATCHES, PATCHES);
    let blurred = imageops::resize(&patches, pane.x, pane.y, FilterType::Triangle);

    for ((x, y, &soft), &[red, green, blue, alpha]) in
        blurred.enumerate_pixels().zip(top.as_chunks().0)
    {
        let place = x.checked_add_signed(corner.x).zip(y.checked_add_signed(corner.y));
        let Some(pixel) = place.and_then(|(x, y)| ground.get_pixel_mut_checked(x, y)) else {
            continue;
        };
        if alpha >= CLEAREST_GLASS {
            *pixel = soft;
        }
        for (under, over) in pixel.0.iter_mut().zip([red, green, blue]) {
            let [from, to] = [lights[usize::from(*under)], lights[usize::from(over)]];
            *under = levels[(from + (to - from) * f32::from(alpha) / 255.0 + 0.5) as usize];
        }
    }
}

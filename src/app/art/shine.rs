//! Light on a piece, worked out from the piece's own pixels.

use bevy::prelude::*;
use resvg::tiny_skia::PixmapMut;

/// The pictures in which a sheen crosses a piece.
pub(crate) const SHEEN_STEPS: u8 = 12;
/// In shares of the piece's diagonal.
const SHEEN_REACH: f32 = 0.11;
/// How far ahead of the darkest facet the light reaches the brightest, so that it jumps from facet
/// to facet and does not wipe across them.
const FACET_LEAD: f32 = 0.3;

/// Leaves only the white light that lies on the piece at `step` of a sheen.
pub(super) fn keep_sheen(canvas: &mut PixmapMut, step: u8) {
    let middle = (f32::from(step) + 0.5) / f32::from(SHEEN_STEPS);
    let size = UVec2::new(canvas.width(), canvas.height());
    for (index, pixel) in (0..).zip(canvas.data_mut().as_chunks_mut().0) {
        let along = (index % size.x + index / size.x) as f32 / size.element_sum() as f32;
        let distance =
            (along - (brightness(*pixel) - 0.5) * FACET_LEAD - middle).abs() / SHEEN_REACH;
        let light = EaseFunction::SmoothStep.sample_clamped(1.0 - distance);
        *pixel = reflected(*pixel, light);
    }
}

/// Leaves the white light of all the piece's facets at once.
pub(super) fn keep_glare(canvas: &mut PixmapMut) {
    for pixel in canvas.data_mut().as_chunks_mut().0 {
        *pixel = reflected(*pixel, 1.0);
    }
}

fn brightness([red, green, blue, _]: [u8; 4]) -> f32 {
    [red, green, blue].map(f32::from).iter().sum::<f32>() / (3.0 * 255.0)
}

/// Bright facets throw back far more than dark ones. An even veil would only make the gem pale.
fn reflected(pixel @ [.., alpha]: [u8; 4], light: f32) -> [u8; 4] {
    const MIRROR_FROM: f32 = 0.7;
    let share = (brightness(pixel) / MIRROR_FROM).powi(3).min(1.0);
    [(f32::from(alpha) * light * share) as u8; 4]
}

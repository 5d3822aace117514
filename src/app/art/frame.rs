//! The board's frame, whose SVG is made to fit each level's shape.

use std::fmt::Write;

use bevy::math::Vec2;

use crate::app::layout::RIM;
use crate::rules::{Cells, SIDE};

/// A panel that hugs the playable cells, so that holes shape it. One unit is a cell.
pub(super) fn svg(holes: Cells, high_contrast: bool) -> String {
    const TILE_RADIUS: f32 = 0.14;
    const LINE: f32 = 0.025;
    /// A bright patch of backdrop in the middle of the board would look like a piece.
    const WELL_SHADE: f32 = 0.85;
    let [edge, panel, even, odd] = if high_contrast {
        ["#ffffff", "#000000", "#1c1c1c", "#000000"]
    } else {
        ["#6a58b8", "#110c2b", "#272050", "#1d1740"]
    };
    let tiles = |cells: Cells, span: Vec2, fill: &str, outset: f32| {
        let (Vec2 { x: width, y: height }, radius) = (span + 2.0 * outset, TILE_RADIUS + outset);
        cells.iter().fold(String::new(), |mut all, cell| {
            let Vec2 { x, y } = Vec2::new(cell.column().into(), cell.row().into()) - outset;
            _ = write!(all, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" "#);
            _ = write!(all, r#"rx="{radius}" fill="{fill}"/>"#);
            all
        })
    };
    // Tiles that span each pair of neighbours keep the outline straight between its corners.
    let open = !holes;
    let slab = |fill, outset| {
        tiles(open - open.left() - open.up(), Vec2::ONE, fill, outset)
            + &tiles(open & open.left(), Vec2::new(2.0, 1.0), fill, outset)
            + &tiles(open & open.up(), Vec2::new(1.0, 2.0), fill, outset)
    };
    let side = f32::from(SIDE) + 2.0 * RIM;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{RIM} -{RIM} {side} {side}"><g opacity="{WELL_SHADE}">{}</g>{}{}{}{}</svg>"#,
        tiles(enclosed(holes), Vec2::ONE, panel, RIM),
        slab(edge, RIM),
        slab(panel, RIM - LINE),
        tiles(open & Cells::EVEN, Vec2::ONE, even, -LINE),
        tiles(open - Cells::EVEN, Vec2::ONE, odd, -LINE),
    )
}

/// The holes from which no path of holes leads to the board's edge.
fn enclosed(holes: Cells) -> Cells {
    let last = SIDE - 1;
    let edge = Cells::row(0) | Cells::row(last) | Cells::column(0) | Cells::column(last);
    holes - holes.iter().fold(holes & edge, |outside, _| outside.with_neighbors() & holes)
}

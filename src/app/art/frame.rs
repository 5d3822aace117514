//! The board's frame, whose SVG is made to fit each level's shape: a band of its world's metal
//! around dark glass. The interface's plates have the same.

use std::fmt::Write;

use bevy::prelude::*;

use super::Scenery;
use super::scenery::FrameColors;
use crate::app::layout::RIM;
use crate::rules::{Cell, Cells, SIDE};

/// The glass hides enough of the scenery that every gem stands out, and no more. Sprites blend in
/// linear light, in which this much leaves about half of its brightness.
const GLASS_OPACITY: f32 = 0.84;
/// A hole in the middle of the board is glazed too, or the backdrop's detail would pass for a piece.
const WELL_OPACITY: f32 = 0.55;
const CORNER_RADIUS: f32 = 0.19;

// A plate's lengths are in interface units.
const PLATE_BAND: f32 = 9.0;
const PLATE_RADIUS: f32 = 13.0;

/// One unit is a cell.
pub(super) fn board(holes: Cells, scenery: Scenery, high_contrast: bool) -> String {
    let FrameColors { light, glass, .. } = scenery.frame_colors();
    let [light, glass] = [light, glass].map(hex);
    let even = tiles(!holes & Cells::EVEN);
    // As one path, the wells have no seams.
    let square = |cell: Cell| format!("M{} {}h1v1h-1z", cell.column(), cell.row());
    let wells = String::from_iter(enclosed(holes).iter().map(square));
    let inside = if high_contrast {
        format!(r##"<g fill="#1c1c1c">{even}</g>"##)
    } else {
        format!(
            r##"<path d="{wells}" fill="{glass}" fill-opacity="{WELL_OPACITY}"/>
            <use href="#rim" fill="{glass}" fill-opacity="{GLASS_OPACITY}"/>
            <g fill="{light}" fill-opacity="0.085">{even}</g>"##
        )
    };
    let rim = format!(r#"<path id="rim" fill-rule="evenodd" d="{}"/>"#, outline(!holes));
    let view = Rect::new(0.0, 0.0, SIDE.into(), SIDE.into()).inflate(RIM);
    banded(view, &rim, &inside, RIM, (!high_contrast).then_some(scenery))
}

/// The same frame, around a panel of the interface. Words stand on it, so it is opaque.
pub(super) fn plate(size: Vec2, scenery: Scenery, high_contrast: bool) -> String {
    let (inset, Vec2 { x: width, y: height }) = (PLATE_BAND / 2.0, size - PLATE_BAND);
    let rim = format!(
        r#"<rect id="rim" x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{PLATE_RADIUS}"/>"#
    );
    let inside = if high_contrast {
        r##"<use href="#rim" fill="#000"/>"##.into()
    } else {
        let [lit, glass] = [scenery.lit_glass(), scenery.frame_colors().glass].map(hex);
        format!(
            r##"<radialGradient id="glass" cy="0.1" r="0.85">
            <stop stop-color="{lit}"/><stop offset="1" stop-color="{glass}"/></radialGradient>
            <use href="#rim" fill="url(#glass)"/>"##
        )
    };
    banded(
        Rect::from_corners(Vec2::ZERO, size),
        &rim,
        &inside,
        PLATE_BAND,
        (!high_contrast).then_some(scenery),
    )
}

fn hex(color: Color) -> String {
    color.to_srgba().to_hex()
}

/// `inside`, under a band of `thickness` along the shape `rim`. With no world it is a white line.
fn banded(view: Rect, rim: &str, inside: &str, thickness: f32, scenery: Option<Scenery>) -> String {
    let stroke = |color: &str, width: f32, rise: f32| {
        let (width, y) = (width * thickness, -rise * thickness);
        format!(r##"<use href="#rim" stroke="{color}" stroke-width="{width}" y="{y}"/>"##)
    };
    let band = scenery.map_or(stroke("#fff", 0.22, 0.0), |scenery| {
        let FrameColors { light, middle, dark, .. } = scenery.frame_colors();
        let [light, middle, dark] = [light, middle, dark].map(hex);
        [
            streaked("band", [&middle, &light, &middle]),
            streaked("shine", [&light, "#fff", &middle]),
            stroke(&dark, 1.0, 0.0),
            stroke("url(#band)", 0.68, 0.05),
            stroke("url(#shine)", 0.16, 0.16),
        ]
        .concat()
    });
    let [Vec2 { x, y }, Vec2 { x: width, y: height }] = [view.min, view.size()];
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" fill="none">
        <defs>{rim}</defs>{inside}{band}</svg>"#
    )
}

/// A gradient that repeats along the diagonal, as light does on polished metal.
fn streaked(id: &str, [first, second, third]: [&str; 3]) -> String {
    format!(
        r#"<linearGradient id="{id}" x2="0.2" y2="0.26" spreadMethod="reflect">
        <stop stop-color="{first}"/><stop offset="0.25" stop-color="{second}"/>
        <stop offset="0.7" stop-color="{third}"/></linearGradient>"#
    )
}

fn tiles(cells: Cells) -> String {
    const INSET: f32 = 0.025;
    let side = 1.0 - 2.0 * INSET;
    cells.iter().fold(String::new(), |mut all, cell| {
        let Vec2 { x, y } = place(cell).as_vec2() + INSET;
        _ = write!(all, r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="0.12"/>"#);
        all
    })
}

fn place(cell: Cell) -> IVec2 {
    IVec2::new(cell.column().into(), cell.row().into())
}

/// One side of a cell, walked clockwise: with the cell on the right hand. `y` is down.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    cell: IVec2,
    heading: IVec2,
}

impl Edge {
    fn outward(self) -> IVec2 {
        -self.heading.perp()
    }

    fn end(self) -> Vec2 {
        self.cell.as_vec2() + 0.5 + (self.heading + self.outward()).as_vec2() / 2.0
    }

    /// The edge that follows it around the `open` cells.
    fn next(self, open: &[IVec2]) -> Self {
        let ahead = self.cell + self.heading;
        if !open.contains(&ahead) {
            Self { heading: self.heading.perp(), ..self }
        } else if open.contains(&(ahead + self.outward())) {
            Self { cell: ahead + self.outward(), heading: self.outward() }
        } else {
            Self { cell: ahead, ..self }
        }
    }
}

/// The path along the middle of the band: a loop around each island of `open`, and in each lake.
fn outline(open: Cells) -> String {
    let open = Vec::from_iter(open.iter().map(place));
    let sides = |&cell| {
        [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|heading| Edge { cell, heading })
    };
    let mut edges = Vec::from_iter(open.iter().flat_map(sides));
    edges.retain(|edge| !open.contains(&(edge.cell + edge.outward())));

    let mut path = String::new();
    while let Some(&first) = edges.first() {
        let (mut edge, mut command) = (first, 'M');
        while let Some(unwalked) = edges.iter().position(|&it| it == edge) {
            edges.swap_remove(unwalked);
            let next = edge.next(&open);
            if next.heading != edge.heading {
                let corner = edge.end() + (edge.outward() + next.outward()).as_vec2() * RIM / 2.0;
                let from = corner - edge.heading.as_vec2() * CORNER_RADIUS;
                let to = corner + next.heading.as_vec2() * CORNER_RADIUS;
                _ = write!(
                    path,
                    "{command}{} {}Q{} {} {} {}",
                    from.x, from.y, corner.x, corner.y, to.x, to.y
                );
                command = 'L';
            }
            edge = next;
        }
        path.push('Z');
    }
    path
}

/// The holes from which no path of holes leads to the board's edge.
fn enclosed(holes: Cells) -> Cells {
    let last = SIDE - 1;
    let edge = Cells::row(0) | Cells::row(last) | Cells::column(0) | Cells::column(last);
    holes - holes.iter().fold(holes & edge, |outside, _| outside.with_neighbors() & holes)
}

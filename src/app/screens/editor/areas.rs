//! Where the editor's parts go in a window of any shape, in interface units.

use bevy::prelude::*;

use crate::app::layout::Layout;
use crate::app::ui::{NodeExt, Responsive};

const MARGIN: f32 = 8.0;
const GAP: f32 = 6.0;
const TOOLBAR: f32 = 54.0;
/// The least that the panel's contents need. The verdict fits the same.
const PANEL: Vec2 = Vec2::new(284.0, 364.0);
const WIDEST_PANEL: f32 = 320.0;
/// The verdict's height where it lies under the rest.
const STRIP: f32 = 148.0;

pub(super) struct Areas {
    pub toolbar: Rect,
    pub canvas: Rect,
    pub panel: Rect,
    pub verdict: Rect,
}

/// `node`, in the area that `which` picks.
pub(super) fn placed(node: Node, which: fn(&Areas) -> Rect) -> Responsive<Node> {
    Responsive::new(move |layout| node.clone().at(which(&Areas::of(layout))))
}

fn rect(corner: Vec2, width: f32, height: f32) -> Rect {
    Rect::from_corners(corner, corner + Vec2::new(width, height))
}

impl Areas {
    /// The arrangement that gives the board the most room.
    pub fn of(layout: &Layout) -> Self {
        let room = layout.size() - Vec2::new(2.0 * MARGIN, MARGIN + Layout::BANNER + TOOLBAR + GAP);
        let all = [Self::over_strip(room), Self::between(room), Self::on_top(room)];
        let best = all.into_iter().max_by(|one, other| one[0].width().total_cmp(&other[0].width()));
        let parts = best.unwrap_or_default();
        let size = parts.into_iter().fold(Vec2::ZERO, |size, part| size.max(part.max));
        let corner = MARGIN + (room - size) / 2.0;
        let [canvas, panel, verdict] = parts.map(|part| {
            rect(corner + part.min + Vec2::Y * (TOOLBAR + GAP), part.width(), part.height())
        });
        Self { toolbar: rect(corner, size.x, TOOLBAR), canvas, panel, verdict }
    }

    /// Whether the verdict's two halves stand side by side.
    pub fn has_strip(&self) -> bool {
        self.verdict.height() < PANEL.y
    }

    // Each of these gives the canvas, the panel and the verdict, from the room's top left.

    /// The panel and the board, with the verdict under both.
    fn over_strip(room: Vec2) -> [Rect; 3] {
        let side = (room.x - PANEL.x - GAP).min(room.y - STRIP - GAP);
        let (height, width) = (side.max(PANEL.y), (room.x - side - GAP).min(WIDEST_PANEL));
        [
            rect(Vec2::new(width + GAP, (height - side) / 2.0), side, side),
            rect(Vec2::ZERO, width, height),
            rect(Vec2::Y * (height + GAP), width + GAP + side, STRIP),
        ]
    }

    /// The board between the panel and the verdict.
    fn between(room: Vec2) -> [Rect; 3] {
        let side = (room.x - 2.0 * (PANEL.x + GAP)).min(room.y).max(0.0);
        let (height, width) = (side.max(PANEL.y), ((room.x - side) / 2.0 - GAP).min(WIDEST_PANEL));
        [
            rect(Vec2::new(width + GAP, (height - side) / 2.0), side, side),
            rect(Vec2::ZERO, width, height),
            rect(Vec2::X * (width + side + 2.0 * GAP), width, height),
        ]
    }

    /// The board over the panel and the verdict.
    fn on_top(room: Vec2) -> [Rect; 3] {
        let (height, width) = (PANEL.y + 36.0, (room.x - GAP) / 2.0);
        let side = room.x.min(room.y - height - GAP).max(0.0);
        [
            rect(Vec2::X * (room.x - side) / 2.0, side, side),
            rect(Vec2::Y * (side + GAP), width, height),
            rect(Vec2::new(width + GAP, side + GAP), width, height),
        ]
    }
}

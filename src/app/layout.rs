//! Where the board and its panels go in a window of any size.
//!
//! The interface is designed in *units*, for a window whose shorter side is 640 of them. The board
//! is placed in whole physical pixels, so that its art maps one to one onto the screen.

use bevy::prelude::*;

use super::state::FrameSystems;
use crate::rules::{Cell, SIDE};

const SHORTER_SIDE: f32 = 640.0;
/// The scale moves in steps, so that dragging the window's edge seldom has text drawn anew.
const SCALE_STEP: f32 = 1.0 / 16.0;
const MARGIN: f32 = 8.0;
const TOP_MARGIN: f32 = 8.0;
const GAP: f32 = 12.0;
/// Where the window has room, the panel's ornaments stand clear of the frame's.
const WIDEST_GAP: f32 = 32.0;
const NARROWEST_PANEL: f32 = 136.0;
/// A panel that is narrower has no room for two things side by side.
const ROOMY_PANEL: f32 = 210.0;
const WIDEST_PANEL: f32 = 232.0;
const SHORTEST_PANEL: f32 = 566.0;
/// From this height to width, the panels go over and under the board.
const PORTRAIT_RATIO: f32 = 1.25;
const PORTRAIT_STATUS: f32 = 128.0;
const PORTRAIT_BUTTONS: f32 = 62.0;
/// The bar along the top of the board, and the room that it takes there.
const GAUGE: f32 = 22.0;
const GAUGE_ROOM: f32 = 28.0;
/// It stops short of the ornaments on the frame's corners.
const GAUGE_INSET: f32 = 14.0;
/// Under a watched board, and along a studied one.
const TRANSPORT: f32 = 56.0;
const TIMELINE: f32 = 108.0;
/// The coach's panel: its least and its most width beside the board, and height under it.
const STUDY_WIDTHS: [f32; 2] = [262.0, 400.0];
const STUDY_HEIGHTS: [f32; 2] = [326.0, 400.0];
const STUDY_ROOMY: f32 = 364.0;
/// From this spare height on, a menu has room for another arrangement.
const TALL: f32 = 250.0;
/// In a tall window, a menu grows to this and no further.
const TALLEST_PAGE: f32 = 900.0;
const PAGE_MARGIN: f32 = 18.0;
const ROOMY_PAGE: f32 = 780.0;
const WIDEST_PAGE: f32 = 820.0;
/// The frame around the cells, in cells.
pub(crate) const RIM: f32 = 0.15;

/// The middle of the board, in its own space.
pub(crate) const MIDDLE: Vec2 = Vec2::new((SIDE - 1) as f32 / 2.0, (SIDE - 1) as f32 / -2.0);

/// The middle of `cell` in the board's own space, in which a cell is one unit, a1 is at zero, and
/// `y` is up.
pub(crate) fn center(cell: Cell) -> Vec2 {
    Vec2::new(cell.column().into(), -f32::from(cell.row()))
}

pub(super) fn plugin(app: &mut App) {
    // A new screen may bring another arrangement, which must hold before anything is drawn.
    let rearrange = follow_window.run_if(resource_changed::<Arrangement>);
    app.insert_resource(Layout::new(UVec2::splat(SHORTER_SIDE as u32), 1.0))
        .init_resource::<Arrangement>()
        .add_systems(Update, follow_window.in_set(FrameSystems::Time))
        .add_systems(Update, rearrange.after(FrameSystems::Screens).before(FrameSystems::View));
}

/// What stands around the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Arrangement {
    #[default]
    Playing,
    /// The same, and a bar under the board to steer with.
    Watching,
    /// A wide panel for the coach's words, and a timeline.
    Studying,
}

/// In units.
struct Areas {
    board: Rect,
    status: Rect,
    buttons: Rect,
    timeline: Rect,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    /// In physical pixels, like `origin` and `cell`.
    pub window: UVec2,
    /// The top-left corner of a1.
    pub origin: UVec2,
    pub cell: u32,
    /// Physical pixels per logical pixel.
    pub scale_factor: f32,
    /// Physical pixels per unit.
    pub unit: f32,
    pub portrait: bool,
    /// In units, like the areas below.
    pub board: Rect,
    pub gauge: Rect,
    pub status: Rect,
    pub buttons: Rect,
    /// It has no height while a game is played.
    pub timeline: Rect,
}

impl Layout {
    /// The strip along the bottom that every screen leaves to the banner, in units.
    pub const BANNER: f32 = 54.0;

    /// What a menu has above the banner in a wide window, in units.
    pub const PAGE_HEIGHT: f32 = SHORTER_SIDE - Self::BANNER - TOP_MARGIN;

    pub fn new(window: UVec2, scale_factor: f32) -> Self {
        Self::arranged(window, scale_factor, Arrangement::Playing)
    }

    fn arranged(window: UVec2, scale_factor: f32, arrangement: Arrangement) -> Self {
        let steps = (window.min_element() as f32 / SHORTER_SIDE / SCALE_STEP).floor();
        let unit = steps.max(1.0) * SCALE_STEP;
        let size = in_units(window, unit);
        let room = Rect::new(MARGIN, TOP_MARGIN, size.x - MARGIN, size.y - Self::BANNER);
        let portrait = size.y >= size.x * PORTRAIT_RATIO;
        let transport = if arrangement == Arrangement::Watching { TRANSPORT + GAP } else { 0.0 };
        let Areas { board, status, buttons, timeline } = match (arrangement, portrait) {
            (Arrangement::Studying, false) => study_side_by_side(room),
            (Arrangement::Studying, true) => study_stacked(room),
            (_, false) => side_by_side(room, transport),
            (_, true) => stacked(room, transport),
        };
        let corner = board.min + Vec2::new(GAUGE_INSET, -GAUGE_ROOM);
        let length = board.width() - 2.0 * GAUGE_INSET;
        let gauge = Rect::from_corners(corner, corner + Vec2::new(length, GAUGE));

        let cell = (board.width() * unit / (f32::from(SIDE) + 2.0 * RIM)).floor().max(1.0);
        let origin = (board.center() * unit - cell * f32::from(SIDE) / 2.0).round().as_uvec2();
        Self {
            window,
            origin,
            cell: cell as u32,
            scale_factor,
            unit,
            portrait,
            board,
            gauge,
            status,
            buttons,
            timeline,
        }
    }

    /// The window's size in units.
    pub fn size(&self) -> Vec2 {
        in_units(self.window, self.unit)
    }

    /// The plate that holds the figures. Beside the board, it goes on down behind the tools.
    pub fn panel(&self) -> Rect {
        if self.portrait { self.status } else { self.status.union(self.buttons) }
    }

    /// Whether the panel beside the board has given way to it, as in a square window.
    pub fn has_narrow_panel(&self) -> bool {
        self.status.width() < ROOMY_PANEL
    }

    /// How much taller than in a wide window a menu can be, in units.
    pub fn spare_height(&self) -> f32 {
        (self.size().y.min(TALLEST_PAGE + Self::BANNER) - SHORTER_SIDE).max(0.0)
    }

    pub fn is_tall(&self) -> bool {
        self.spare_height() > TALL
    }

    /// The width of a screen that uses what a wide window has to spare, in units.
    pub fn wide_page(&self) -> f32 {
        (self.size().x - 2.0 * PAGE_MARGIN).min(WIDEST_PAGE)
    }

    /// Whether such a screen has room for more than the narrowest window shows.
    pub fn is_wide(&self) -> bool {
        self.wide_page() >= ROOMY_PAGE
    }

    /// How many times larger than in a wide window a menu's pictures can be.
    pub fn enlargement(&self) -> f32 {
        1.0 + self.spare_height() / SHORTER_SIDE
    }

    /// A place in the board's own space, as a point of the window in units.
    pub fn board_point(&self, place: Vec2) -> Vec2 {
        let from_origin = (Vec2::new(place.x, -place.y) + 0.5) * self.cell as f32;
        (self.origin.as_vec2() + from_origin) / self.unit
    }

    /// The cell under a position in physical pixels.
    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        let place = ((position - self.origin.as_vec2()) / self.cell as f32).floor().as_ivec2();
        Cell::new(place.x.try_into().ok()?, place.y.try_into().ok()?)
    }

    /// In physical pixels.
    pub fn cell_area(&self, cell: Cell) -> Rect {
        let corner = self.origin + UVec2::new(cell.column().into(), cell.row().into()) * self.cell;
        Rect::from_corners(corner.as_vec2(), (corner + self.cell).as_vec2())
    }
}

fn in_units(window: UVec2, unit: f32) -> Vec2 {
    (window.as_vec2() / unit).max(Vec2::splat(SHORTER_SIDE))
}

/// `transport` is the room that is left under the board.
fn side_by_side(room: Rect, transport: f32) -> Areas {
    const BUTTONS: f32 = 168.0;
    let tallest = room.height() - GAUGE_ROOM;
    let panel = (room.width() - tallest - GAP).clamp(NARROWEST_PANEL, WIDEST_PANEL);
    let side = (tallest - transport).min(room.width() - panel - GAP);
    let gap = (room.width() - panel - side).min(WIDEST_GAP);
    let all = Rect::from_center_size(
        room.center(),
        Vec2::new(panel + gap + side, (side + GAUGE_ROOM).max(SHORTEST_PANEL)),
    );
    let middle =
        Vec2::new(all.max.x - side / 2.0, room.center().y + (GAUGE_ROOM - transport) / 2.0);
    let (left, right, split) = (all.min.x, all.min.x + panel, all.max.y - BUTTONS);
    let board = Rect::from_center_size(middle, Vec2::splat(side));
    Areas {
        board,
        status: Rect::new(left, all.min.y, right, split),
        buttons: Rect::new(left, split, right, all.max.y),
        timeline: under(board, transport - GAP),
    }
}

fn stacked(room: Rect, transport: f32) -> Areas {
    let panels = PORTRAIT_STATUS + GAUGE_ROOM + PORTRAIT_BUTTONS + 2.0 * GAP + transport;
    let side = room.width().min(room.height() - panels);
    let all = Rect::from_center_size(room.center(), Vec2::new(room.width(), side + panels));
    let status = Rect { max: all.max.with_y(all.min.y + PORTRAIT_STATUS), ..all };
    let buttons = Rect { min: all.min.with_y(all.max.y - PORTRAIT_BUTTONS), ..all };
    let middle = Vec2::new(room.center().x, buttons.min.y - GAP - transport - side / 2.0);
    let board = Rect::from_center_size(middle, Vec2::splat(side));
    let timeline = under(Rect { max: all.max.with_y(board.max.y), ..all }, transport - GAP);
    Areas { board, status, buttons, timeline }
}

fn study_side_by_side(room: Rect) -> Areas {
    let [narrowest, widest] = STUDY_WIDTHS;
    let height = (room.height() - TIMELINE - GAP).min(SHORTEST_PANEL);
    let side = height.min(room.width() - narrowest - GAP);
    let panel = (room.width() - side - GAP).min(widest);
    let gap = (room.width() - panel - side).min(WIDEST_GAP);
    let all = Rect::from_center_size(
        room.center(),
        Vec2::new(panel + gap + side, height + GAP + TIMELINE),
    );
    let top = Rect { max: all.max.with_y(all.min.y + height), ..all };
    let status = Rect { max: top.max.with_x(top.min.x + panel), ..top };
    let board =
        Rect::from_center_size(top.center().with_x(top.max.x - side / 2.0), Vec2::splat(side));
    Areas { board, status, buttons: status, timeline: under(top, TIMELINE) }
}

fn study_stacked(room: Rect) -> Areas {
    let [lowest, tallest] = STUDY_HEIGHTS;
    let free = room.height() - TIMELINE - 2.0 * GAP;
    // A window that is only just tall gives the board what it can.
    let side =
        room.width().min(free - if room.height() > TALLEST_PAGE { STUDY_ROOMY } else { lowest });
    let panel = (free - side).min(tallest);
    let all = Rect::from_center_size(
        room.center(),
        room.size().with_y(room.height() - free + side + panel),
    );
    let top = Rect { max: all.max.with_y(all.min.y + side), ..all };
    let timeline = under(top, TIMELINE);
    let status = under(timeline, panel);
    Areas {
        board: Rect::from_center_size(top.center(), Vec2::splat(side)),
        status,
        buttons: status,
        timeline,
    }
}

/// As wide as `area`, and a gap below it.
fn under(area: Rect, height: f32) -> Rect {
    let top = area.max.y + GAP;
    Rect::new(area.min.x, top, area.max.x, top + height.max(0.0))
}

fn follow_window(
    window: Single<&Window>,
    arrangement: Res<Arrangement>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window may report no size. The last layout serves until it is back.
    let size = window.physical_size();
    if size.min_element() > 0 {
        layout.set_if_neq(Layout::arranged(size, window.scale_factor(), *arrangement));
    }
    if layout.is_changed() {
        ui_scale.0 = layout.unit / layout.scale_factor;
    }
}

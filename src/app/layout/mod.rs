//! Where the board and its panels go in a window of any size.
//!
//! The interface is designed in *units*, for a window whose shorter side is 640 of them. The board
//! is placed in whole physical pixels, so that its art maps one to one onto the screen.
//!
//! Enlarged text makes the unit larger. All is then placed on a *canvas* that is larger than the
//! window, and `ui/panning.rs` chooses the part that is seen.

mod areas;

use bevy::prelude::*;

use self::areas::{Areas, enlarged, side_by_side, stacked, study_side_by_side, study_stacked};
use super::state::{CurrentSettings, FrameSystems};
use crate::rules::{Cell, SIDE};
use crate::store::TextSize;

const SHORTER_SIDE: f32 = 640.0;
/// The scale moves in steps, so that dragging the window's edge seldom has text drawn anew.
const SCALE_STEP: f32 = 1.0 / 16.0;
const MARGIN: f32 = 8.0;
const TOP_MARGIN: f32 = 8.0;
const GAP: f32 = 12.0;
/// A panel that is narrower has no room for two things side by side.
const ROOMY_PANEL: f32 = 210.0;
/// From this height to width, the panels go over and under the board.
const PORTRAIT_RATIO: f32 = 1.25;
/// The bar along the top of the board, and the room that it takes there.
const GAUGE: f32 = 22.0;
const GAUGE_ROOM: f32 = 28.0;
/// It stops short of the ornaments on the frame's corners.
const GAUGE_INSET: f32 = 14.0;
/// Under a watched board.
const TRANSPORT: f32 = 56.0;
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
        .init_resource::<ScreenPan>()
        .add_systems(Update, follow_window.in_set(FrameSystems::Time))
        .add_systems(Update, rearrange.after(FrameSystems::Screens).before(FrameSystems::View));
}

/// What stands around the board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Arrangement {
    /// There is no board.
    #[default]
    Menu,
    Playing,
    /// The same, and a bar under the board to steer with.
    Watching,
    /// A wide panel for the coach's words, and a timeline.
    Studying,
}

/// The point of the canvas that is at the window's top left, in whole physical pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ScreenPan(pub Vec2);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    /// In physical pixels, like `canvas`, `origin` and `cell`.
    pub window: UVec2,
    /// The window's size, unless the text is enlarged.
    pub canvas: UVec2,
    pub text_size: TextSize,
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
        Self::arranged(window, scale_factor, Arrangement::Playing, TextSize::USUAL)
    }

    fn arranged(
        window: UVec2,
        scale_factor: f32,
        arrangement: Arrangement,
        text_size: TextSize,
    ) -> Self {
        let steps = (window.min_element() as f32 / SHORTER_SIDE / SCALE_STEP).floor();
        let unit = steps.max(1.0) * SCALE_STEP * text_size.factor();
        let (size, is_enlarged) = (in_units(window, unit), text_size != TextSize::USUAL);
        let has_own_canvas = is_enlarged && arrangement != Arrangement::Menu;
        let room = Rect::new(MARGIN, TOP_MARGIN, size.x - MARGIN, size.y - Self::BANNER);
        let portrait = size.y >= size.x * PORTRAIT_RATIO && !has_own_canvas;
        let transport = if arrangement == Arrangement::Watching { TRANSPORT + GAP } else { 0.0 };
        let Areas { board, status, buttons, timeline } = match (arrangement, portrait) {
            _ if has_own_canvas => enlarged(window.as_vec2() / unit, arrangement),
            (Arrangement::Studying, false) => study_side_by_side(room),
            (Arrangement::Studying, true) => study_stacked(room),
            (_, false) => side_by_side(room, transport),
            (_, true) => stacked(room, transport),
        };
        let needed = match has_own_canvas {
            true => {
                board.union(status).union(buttons).union(timeline).max
                    + Vec2::new(MARGIN, Self::BANNER)
            }
            false => size,
        };
        let canvas = if is_enlarged { (needed * unit).as_uvec2().max(window) } else { window };
        let corner = board.min + Vec2::new(GAUGE_INSET, -GAUGE_ROOM);
        let length = board.width() - 2.0 * GAUGE_INSET;
        let gauge = Rect::from_corners(corner, corner + Vec2::new(length, GAUGE));

        let cell = (board.width() * unit / (f32::from(SIDE) + 2.0 * RIM)).floor().max(1.0);
        let origin = (board.center() * unit - cell * f32::from(SIDE) / 2.0).round().as_uvec2();
        Self {
            window,
            canvas,
            text_size,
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

    /// The canvas's size in units.
    pub fn size(&self) -> Vec2 {
        if self.is_enlarged() { self.canvas.as_vec2() / self.unit } else { self.view() }
    }

    /// The window's size in units.
    pub fn view(&self) -> Vec2 {
        if self.is_enlarged() {
            self.window.as_vec2() / self.unit
        } else {
            in_units(self.window, self.unit)
        }
    }

    pub fn is_enlarged(&self) -> bool {
        self.text_size != TextSize::USUAL
    }

    /// Whether a position in physical pixels is in the window.
    pub fn shows(&self, position: Vec2) -> bool {
        Rect::from_corners(Vec2::ZERO, self.window.as_vec2()).contains(position)
    }

    /// Where a card lies that covers the board. An enlarged one needs the whole window.
    pub fn over_board(&self) -> Rect {
        let whole = Rect::from_corners(Vec2::ZERO, self.view() - Vec2::Y * Self::BANNER);
        if self.is_enlarged() { whole.inflate(-MARGIN) } else { self.board }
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

    /// A place in the board's own space, as a point of the canvas in units.
    pub fn board_point(&self, place: Vec2) -> Vec2 {
        let from_origin = (Vec2::new(place.x, -place.y) + 0.5) * self.cell as f32;
        (self.origin.as_vec2() + from_origin) / self.unit
    }

    /// The board less its frame, in units.
    pub fn cells(&self) -> Rect {
        let corner = self.origin.as_vec2();
        Rect::from_corners(
            corner / self.unit,
            (corner + (self.cell * u32::from(SIDE)) as f32) / self.unit,
        )
    }

    /// The cell under a position in physical pixels.
    pub fn cell_at(&self, position: Vec2) -> Option<Cell> {
        let place = ((position - self.origin.as_vec2()) / self.cell as f32).floor().as_ivec2();
        Cell::new(place.x.try_into().ok()?, place.y.try_into().ok()?)
    }

    /// In physical pixels.
    #[cfg(any(test, feature = "measure"))]
    pub fn cell_area(&self, cell: Cell) -> Rect {
        let corner = self.origin + UVec2::new(cell.column().into(), cell.row().into()) * self.cell;
        Rect::from_corners(corner.as_vec2(), (corner + self.cell).as_vec2())
    }
}

fn in_units(window: UVec2, unit: f32) -> Vec2 {
    (window.as_vec2() / unit).max(Vec2::splat(SHORTER_SIDE))
}

fn follow_window(
    window: Single<&Window>,
    arrangement: Res<Arrangement>,
    settings: Res<CurrentSettings>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window may report no size. The last layout serves until it is back.
    let size = window.physical_size();
    if size.min_element() > 0 {
        layout.set_if_neq(Layout::arranged(
            size,
            window.scale_factor(),
            *arrangement,
            settings.text_size,
        ));
    }
    if layout.is_changed() {
        ui_scale.0 = layout.unit / layout.scale_factor;
    }
}

//! The ways in which the board and its panels share their room.

use bevy::prelude::*;

use super::{
    Arrangement, GAP, GAUGE_ROOM, Layout, MARGIN, PORTRAIT_RATIO, SHORTER_SIDE, TALLEST_PAGE,
    TRANSPORT,
};

/// Where the window has room, the panel's ornaments stand clear of the frame's.
const WIDEST_GAP: f32 = 32.0;
const NARROWEST_PANEL: f32 = 136.0;
const WIDEST_PANEL: f32 = 232.0;
const SHORTEST_PANEL: f32 = 566.0;
const PORTRAIT_STATUS: f32 = 128.0;
const PORTRAIT_BUTTONS: f32 = 62.0;
/// The coach's panel: its least and its most width beside the board, and height under it.
const STUDY_WIDTHS: [f32; 2] = [262.0, 400.0];
const STUDY_HEIGHTS: [f32; 2] = [326.0, 400.0];
const STUDY_ROOMY: f32 = 364.0;
/// Along a studied board.
const TIMELINE: f32 = 108.0;
/// The part of the panel beside the board that the tools take.
const BUTTONS: f32 = 168.0;
/// With enlarged text, the board gives way to the panel down to this.
const SMALLEST_BOARD: f32 = 150.0;

/// In units.
pub(super) struct Areas {
    pub board: Rect,
    pub status: Rect,
    pub buttons: Rect,
    pub timeline: Rect,
}

/// `transport` is the room that is left under the board.
pub(super) fn side_by_side(room: Rect, transport: f32) -> Areas {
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

pub(super) fn stacked(room: Rect, transport: f32) -> Areas {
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

pub(super) fn study_side_by_side(room: Rect) -> Areas {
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

pub(super) fn study_stacked(room: Rect) -> Areas {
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

/// For enlarged text, in a window that shows `view`. The whole board stays in view with the top of
/// the panel, whose figures matter most. The rest of the panel runs on below the window.
pub(super) fn enlarged(view: Vec2, arrangement: Arrangement) -> Areas {
    let ([narrowest, widest], gauge, strip) = match arrangement {
        Arrangement::Studying => (STUDY_WIDTHS, 0.0, TIMELINE),
        Arrangement::Watching => ([NARROWEST_PANEL, WIDEST_PANEL], GAUGE_ROOM, TRANSPORT),
        Arrangement::Playing | Arrangement::Menu => {
            ([NARROWEST_PANEL, WIDEST_PANEL], GAUGE_ROOM, 0.0)
        }
    };
    let width = if strip > 0.0 { view.x.max(SHORTER_SIDE) } else { view.x } - 2.0 * MARGIN;
    let timeline = Rect::new(MARGIN, MARGIN, MARGIN + width, MARGIN + strip);
    let top = if strip > 0.0 { timeline.max.y + GAP } else { MARGIN };
    let is_stacked = view.y >= view.x * PORTRAIT_RATIO && strip == 0.0;
    let (widest_board, tallest_board) = match is_stacked {
        true => (width, view.y / 2.0),
        false => (width - narrowest - GAP, view.y - Layout::BANNER - MARGIN - gauge),
    };
    let side = widest_board.min(view.x - 2.0 * MARGIN).min(tallest_board).max(SMALLEST_BOARD);
    let panel = if is_stacked { width } else { width - side - GAP }.clamp(narrowest, widest);
    let at = |left: f32, top: f32, width, height| Rect::new(left, top, left + width, top + height);
    let centred = |own: f32| MARGIN.max((view.x - own) / 2.0);
    let (board, panel) = if is_stacked {
        let board = at(centred(side), top + gauge, side, side);
        (board, at(centred(panel), board.max.y + GAP, panel, SHORTEST_PANEL))
    } else {
        let panel = at(centred(panel + GAP + side), top, panel, SHORTEST_PANEL);
        (at(panel.max.x + GAP, top + gauge, side, side), panel)
    };
    if arrangement == Arrangement::Studying {
        return Areas { board, status: panel, buttons: panel, timeline };
    }
    let split = panel.max.y - BUTTONS;
    let status = Rect { max: panel.max.with_y(split), ..panel };
    Areas { board, status, buttons: Rect { min: panel.min.with_y(split), ..panel }, timeline }
}

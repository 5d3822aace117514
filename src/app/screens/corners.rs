//! The small buttons in the top corners of the title and the pause menu.

use bevy::prelude::*;

use crate::app::art::Tool;
use crate::app::state::{Quit, Screen};
use crate::app::ui::{Look, NodeExt, go_to, on_press, row, square, tool_button};

pub(super) const CORNER_BUTTON: f32 = 46.0;
const MARGIN: f32 = 14.0;

pub(super) fn corner_button(tool: Tool, name: &'static str) -> impl Bundle {
    (tool_button(tool, name), square(CORNER_BUTTON), Look::Quiet)
}

fn corner() -> Node {
    Node { position_type: PositionType::Absolute, top: px(10), ..row().gap(6.0) }
}

pub(super) fn left_corner(buttons: impl Bundle) -> impl Bundle {
    (Node { left: px(MARGIN), ..corner() }, buttons)
}

/// The right corner.
pub(super) fn settings_and_quit() -> impl Bundle {
    (
        Node { right: px(MARGIN), ..corner() },
        children![
            (corner_button(Tool::Settings, "settings"), go_to(Screen::Settings)),
            (corner_button(Tool::Quit, "quit"), on_press(Quit)),
        ],
    )
}

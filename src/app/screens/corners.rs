//! The small buttons in the top corners of a screen.

use bevy::prelude::*;

use crate::app::art::Tool;
use crate::app::input::Shortcut;
use crate::app::state::{Quit, Screen};
use crate::app::ui::{Look, NodeExt, Shortcuts, go_to, on_press, row, square, tool_button};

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

pub(super) fn right_corner(buttons: impl Bundle) -> impl Bundle {
    (Node { right: px(MARGIN), ..corner() }, buttons)
}

/// The left corner, with the way back to the title.
pub(super) fn way_home() -> impl Bundle {
    let back =
        (corner_button(Tool::Home, "back"), go_to(Screen::Title), Shortcuts(&[Shortcut::Back]));
    left_corner(children![back])
}

pub(super) fn settings_and_quit() -> impl Bundle {
    right_corner(children![
        (corner_button(Tool::Settings, "settings"), go_to(Screen::Settings)),
        (corner_button(Tool::Quit, "quit"), on_press(Quit)),
    ])
}

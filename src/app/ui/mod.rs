//! The widgets, in one theme. Each is a function that returns a bundle.
//!
//! Their behaviour is Bevy's, from `bevy_ui_widgets`, and so are the events that they
//! trigger. A widget is spawned once: its words, colours and size follow the
//! language, the settings and the window by themselves.

mod asking;
mod button;
mod choice;
mod dialog;
mod fitting;
mod flourish;
mod focus;
mod gauge;
mod label;
mod list;
mod nodes;
mod notice;
mod panning;
mod picture;
mod plate;
mod slider;
mod switch;
#[cfg(test)]
mod tests;
mod text_field;
mod theme;
mod tool;

use bevy::prelude::*;

pub(crate) use asking::{asks, once_confirmed};
pub(crate) use button::{
    Shortcuts, blank_button, button, button_node, go_to, on_press, picture_button, set_enabled,
};
pub(crate) use choice::{ChoiceOption, choice, option};
pub(crate) use dialog::{closes_dialog, confirmation, dialog, wide_dialog};
#[cfg(test)]
pub(crate) use fitting::Laid;
pub(crate) use flourish::{Bobs, Flourishes, UNITS_PER_CELL, animated, centred, rays};
pub(crate) use focus::{Controls, ScreenName};
pub(crate) use gauge::{Gauge, gauge_node, meter};
pub(crate) use label::{
    AccessibleDetail, AccessibleName, LocalizedText, Spoken, TextStyle, aligned, line, text,
    unread, unseen,
};
pub(crate) use list::{FillRow, ScrollList, scrolling_list};
pub(crate) use nodes::{Floating, NodeExt, Responsive, column, row};
pub(crate) use notice::fading_notice;
#[cfg(test)]
pub(crate) use panning::Pan;
pub(crate) use panning::{CoversBottom, PAN_BAR};
pub(crate) use picture::{
    Ornamental, block, covering, lettering, picture, sized_picture, star_icon, star_icons,
    tinted_picture, well,
};
pub(crate) use plate::Plate;
pub(crate) use slider::{SLIDER_KNOB, bare_scrubber, scrubber, slider};
pub(crate) use switch::switch;
pub(crate) use text_field::{set_field, text_field};
pub(crate) use theme::{Card, Look, card_node};
pub(crate) use tool::{Tooltip, captioned_button, signed_button, square, tool_button};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        asking::plugin,
        dialog::plugin,
        focus::plugin,
        label::plugin,
        list::plugin,
        nodes::plugin,
        notice::plugin,
        picture::plugin,
        slider::plugin,
        switch::plugin,
        text_field::plugin,
        theme::plugin,
    ))
    .add_plugins((
        button::plugin,
        fitting::plugin,
        panning::plugin,
        flourish::plugin,
        gauge::plugin,
        plate::plugin,
        tool::plugin,
    ));
}

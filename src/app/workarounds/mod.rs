//! Every place where Gemfall works around Bevy 0.19, each with its reason. Nothing here knows the
//! game, so on an upgrade each can be tried without.
//!
//! | File | Bevy |
//! | --- | --- |
//! | [`input_order`] | gives all of a frame's clicks and keys to one widget, and loses quick clicks |
//! | [`navigation`] | moves the focus out of dialogs, sideways, and onto rows out of view |
//! | [`radio`] | traps the arrows in a group of options |
//! | [`schedules`] | applies states a frame late, and hands brief systems out to threads |
//! | [`sleeping`] | expects a loop that never sleeps for long |
//! | [`fonts`] | panics with no system font, and reloads fonts and hoards their atlases |
//! | [`platform`] | panics with no display or driver, is noisy with no sound card, has no icon, draws a frame late, and holds on to graphics memory |

pub(super) mod fonts;
mod input_order;
mod navigation;
pub(super) mod platform;
mod radio;
mod schedules;
pub(super) mod sleeping;

use bevy::prelude::*;

pub(super) use fonts::OpenFontFiles;
pub(super) use input_order::{BarePointer, InputQueue, node_area};
pub(super) use navigation::{Candidate, neighbor};
pub(super) use radio::radio_group;
pub(super) use schedules::apply_state_now;
pub(super) use sleeping::{FrameWaker, STEADY_CARET};

/// Add it last, since it changes the schedules that the other plugins have made.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, input_order::plugin, radio::plugin, schedules::plugin));
}

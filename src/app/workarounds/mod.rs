//! Every place where Gemfall works around Bevy 0.19, each with its reason. Nothing here knows the
//! game, so on an upgrade each can be tried without.
//!
//! | File | Bevy |
//! | --- | --- |
//! | [`input_order`] | gives all of a frame's clicks and keys to one widget, and loses quick clicks |
//! | [`keys`] | goes by where a key is, not by what it means |
//! | [`navigation`] | moves the focus out of dialogs, sideways, and onto rows out of view |
//! | [`radio`] | traps the arrows in a group of options |
//! | [`schedules`] | applies states a frame late, lets a key race the hover, and hands brief systems out to threads |
//! | [`sleeping`] | expects a loop that never sleeps for long |
//! | [`fonts`] | panics with no system font, and reloads fonts and hoards their atlases |
//! | [`graphics`] | prefers the high-power adapter, cannot draw with OpenGL, and panics with no driver or after losing one |
//! | [`memory`] | frees pictures in a way that leaves glibc holding the memory |
//! | [`platform`] | closes a window with its monitor, and has no icon or word of a maximised window |

pub(super) mod fonts;
pub(super) mod graphics;
mod input_order;
mod keys;
pub(super) mod memory;
mod navigation;
pub(super) mod platform;
mod radio;
mod schedules;
pub(super) mod sleeping;

use bevy::prelude::*;

pub(super) use fonts::OpenFontFiles;
pub(super) use input_order::{
    BarePointer, InputQueue, InputScreening, Press, is_modifier, node_area,
};
#[cfg(any(test, feature = "measure"))]
pub(super) use keys::NAMED_KEYS;
pub(super) use keys::{KeyModifiers, Modifiers};
pub(super) use navigation::{Candidate, neighbor};
pub(super) use radio::radio_group;
pub(super) use schedules::apply_state_now;
pub(super) use sleeping::{FrameWaker, STEADY_CARET};

/// Add it last, since it changes the schedules that the other plugins have made.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fonts::plugin,
        input_order::plugin,
        keys::plugin,
        radio::plugin,
        schedules::plugin,
    ));
}

//! The interface's parts: one theme, one button, the words, and the banner under every screen.

mod banner;
mod button;
mod fonts;
pub(crate) mod palette;
mod phrase;
mod widgets;
mod words;

use bevy::prelude::*;

pub(crate) use banner::Banner;
pub(crate) use button::{Control, Controls, Disabled, Look};
pub(crate) use phrase::{Phrase, grouped};
pub(crate) use widgets::{Arrange, Style, Ui};
pub(crate) use words::Words;
#[cfg(test)]
pub(crate) use {fonts::Fonts, words::sources};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, words::plugin, button::plugin, banner::plugin));
}

//! Words: what is to be said, the language that it is said in, and the fonts.

mod catalog;
mod cells;
mod families;
mod figures;
mod fonts;
mod formats;
mod localization;
mod outline;
mod phrase;
mod reasons;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use catalog::{Catalog, system_language};
pub(crate) use fonts::Face;
pub(crate) use formats::DateStyle;
pub(crate) use localization::{LanguageChosen, Localization};
pub(crate) use phrase::Phrase;
pub(crate) use reasons::in_tens;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<fonts::Fonts>().add_plugins(localization::plugin);
}

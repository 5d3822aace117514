//! Words: what is to be said, the language that it is said in, and the fonts.

mod catalog;
mod fonts;
mod localization;
mod outline;
mod phrase;
mod reasons;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub(crate) use catalog::{Catalog, system_language};
pub(crate) use fonts::Face;
#[cfg(test)]
pub(crate) use fonts::Fonts;
pub(crate) use localization::{Localization, MissingFont};
pub(crate) use phrase::{Phrase, grouped};
pub(crate) use reasons::in_tens;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<fonts::Fonts>().add_plugins(localization::plugin);
}

//! The language in force, which follows the setting and the fonts that there are.

use bevy::prelude::*;
use resvg::tiny_skia::Path;

use super::catalog::{Catalog, system_language};
use super::fonts::{Face, Fonts};
use super::phrase::Phrase;
use crate::app::state::{CurrentSettings, FrameSystems, OperatingSystem};
use crate::store::{KeyMap, Language};

pub(super) fn plugin(app: &mut App) {
    let (language, fonts) = (Language::ENGLISH, app.world().resource::<Fonts>().clone());
    let messages = Catalog::new(language, OperatingSystem::THIS);
    app.insert_resource(Localization { language, messages, fonts }).add_systems(
        Update,
        follow_settings.in_set(FrameSystems::Session).run_if(resource_changed::<CurrentSettings>),
    );
}

/// Another language was chosen. If this system has no font for it, English is used instead, and
/// this holds its name.
#[derive(Event)]
pub(crate) struct LanguageChosen {
    pub lacking_font: Option<Phrase>,
}

/// Puts phrases into the language in force.
#[derive(Resource, Deref)]
pub(crate) struct Localization {
    language: Language,
    #[deref]
    messages: Catalog,
    fonts: Fonts,
}

impl Localization {
    pub fn language(&self) -> Language {
        self.language
    }

    /// The language's name in itself, or in English where that would be empty boxes.
    pub fn name_of(&self, language: Language) -> Phrase {
        match self.fonts.names.get(&language) {
            Some(names) if self.fonts.has(language) => Phrase::written_in(language, &names.own),
            Some(names) => Phrase::verbatim(&names.in_english),
            None => Phrase::verbatim(language),
        }
    }

    /// The font for `text`, which is in the language in force unless `language` names another.
    pub fn font(&self, text: &str, language: Option<Language>, size: f32, face: Face) -> TextFont {
        self.fonts.font(language.unwrap_or(self.language), text, size, face)
    }

    /// `text` as curves, at a font size of 1. `None` if it has no ink.
    pub fn outline(&self, text: &str) -> Option<Path> {
        self.fonts.outline(self.language, text)
    }
}

fn follow_settings(
    settings: Res<CurrentSettings>,
    fonts: Res<Fonts>,
    system: Res<OperatingSystem>,
    mut localization: ResMut<Localization>,
    mut commands: Commands,
    mut followed: Local<Option<(Language, KeyMap)>>,
) {
    let wanted = settings.language.unwrap_or_else(system_language);
    let before = followed.replace((wanted, settings.keys));
    if before == *followed {
        return;
    }
    let language = if fonts.has(wanted) { wanted } else { Language::ENGLISH };
    let messages = Catalog::new(language, *system).with_keys(settings.keys);
    *localization = Localization { language, messages, fonts: fonts.clone() };
    if before.is_none_or(|(last_wanted, _)| last_wanted != wanted) {
        let lacking_font = (language != wanted).then(|| localization.name_of(wanted));
        commands.trigger(LanguageChosen { lacking_font });
    }
}

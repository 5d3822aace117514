//! The language in force, which follows the setting and the fonts that there are.

use bevy::prelude::*;
use resvg::tiny_skia::Path;

use super::catalog::{Catalog, system_language};
use super::fonts::{Face, Fonts};
use crate::app::state::{CurrentSettings, FrameSystems, OperatingSystem};
use crate::store::Language;

pub(super) fn plugin(app: &mut App) {
    let fonts = app.world().resource::<Fonts>().clone();
    app.insert_resource(Localization::new(Language::English, OperatingSystem::THIS, fonts))
        .add_systems(
            Update,
            follow_setting
                .in_set(FrameSystems::Session)
                .run_if(resource_changed::<CurrentSettings>),
        );
}

/// The chosen language has no font on this system, so English is used instead.
#[derive(Event)]
pub(crate) struct MissingFont;

/// Puts phrases into the language in force.
#[derive(Resource, Deref)]
pub(crate) struct Localization {
    language: Language,
    #[deref]
    messages: Catalog,
    fonts: Fonts,
}

impl Localization {
    fn new(language: Language, system: OperatingSystem, fonts: Fonts) -> Self {
        Self { language, messages: Catalog::new(language, system), fonts }
    }

    pub fn font(&self, size: f32, face: Face) -> TextFont {
        self.fonts.font(self.language == Language::Chinese, size, face)
    }

    /// `text` as curves, at a font size of 1. `None` if it has no ink.
    pub fn outline(&self, text: &str) -> Option<Path> {
        self.fonts.outline(text)
    }
}

fn follow_setting(
    settings: Res<CurrentSettings>,
    fonts: Res<Fonts>,
    system: Res<OperatingSystem>,
    mut localization: ResMut<Localization>,
    mut commands: Commands,
    mut last_wanted: Local<Option<Language>>,
) {
    let wanted = settings.language.unwrap_or_else(system_language);
    if last_wanted.replace(wanted) == Some(wanted) {
        return;
    }
    let lacks_font = wanted == Language::Chinese && fonts.chinese.is_none();
    if lacks_font {
        commands.trigger(MissingFont);
    }
    let language = if lacks_font { Language::English } else { wanted };
    *localization = Localization::new(language, *system, fonts.clone());
}

//! The messages of the language in force, from Fluent files.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::Phrase;
use super::fonts::Fonts;
use super::phrase::Arg;
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::store::Language;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

pub(super) fn plugin(app: &mut App) {
    let fonts = app.world().resource::<Fonts>().clone();
    app.insert_resource(Localization::new(Language::English, fonts)).add_systems(
        Update,
        follow_setting.in_set(FrameSystems::Session).run_if(resource_changed::<CurrentSettings>),
    );
}

/// The chosen language has no font on this system, so English is used instead.
#[derive(Event)]
pub(crate) struct MissingFont;

/// Puts phrases into the language in force.
#[derive(Resource)]
pub(crate) struct Localization {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    fonts: Fonts,
}

fn tag(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Chinese => "zh-CN",
    }
}

/// The text of each of the language's Fluent files.
pub(super) fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    LOCALES
        .get_dir(tag(language))
        .into_iter()
        .flat_map(Dir::files)
        .filter_map(|file| file.contents_utf8())
}

impl Localization {
    fn new(language: Language, fonts: Fonts) -> Self {
        let locale: unic_langid::LanguageIdentifier = tag(language).parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The isolating marks are for right-to-left text, and the fonts would draw them as boxes.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound),
            );
        }
        Self { language, bundle, fonts }
    }

    pub fn get(&self, id: &'static str) -> String {
        self.say(&Phrase::new(id))
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(pattern) =
            self.bundle.get_message(phrase.id()).and_then(|message| message.value())
        else {
            debug_assert!(phrase.original.is_some(), "there is no message called {}", phrase.id());
            return phrase.original.clone().unwrap_or_else(|| phrase.id().into());
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &phrase.args {
            match arg {
                Arg::Text(text) => args.set(*name, text),
                Arg::Count(count) => args.set(*name, count),
                Arg::Phrase(phrase) => args.set(*name, self.say(phrase)),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", phrase.id());
        text
    }

    pub fn font(&self, size: f32, bold: bool) -> TextFont {
        self.fonts.face(self.language == Language::Chinese, size, bold)
    }
}

fn system_language() -> Language {
    let known = sys_locale::get_locales().find_map(|locale| match locale.get(..2) {
        Some("zh") => Some(Language::Chinese),
        Some("en") => Some(Language::English),
        _ => None,
    });
    known.unwrap_or(Language::English)
}

fn follow_setting(
    settings: Res<CurrentSettings>,
    fonts: Res<Fonts>,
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
    *localization =
        Localization::new(if lacks_font { Language::English } else { wanted }, fonts.clone());
}

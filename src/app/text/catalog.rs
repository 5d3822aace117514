//! One language's messages, from its Fluent files.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::phrase::{Arg, Phrase};
use crate::app::state::OperatingSystem;
use crate::store::Language;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

pub(crate) struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// Any message can choose its words by `$system`.
    system: OperatingSystem,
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

impl Catalog {
    pub fn new(language: Language, system: OperatingSystem) -> Self {
        let locale: unic_langid::LanguageIdentifier = tag(language).parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The isolating marks are for right-to-left text, and the fonts would draw them as boxes.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound),
            );
        }
        Self { bundle, system }
    }

    #[cfg(test)]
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
        args.set("system", self.system.name());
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
}

pub(crate) fn system_language() -> Language {
    let known = sys_locale::get_locales().find_map(|locale| match locale.get(..2) {
        Some("zh") => Some(Language::Chinese),
        Some("en") => Some(Language::English),
        _ => None,
    });
    known.unwrap_or(Language::English)
}

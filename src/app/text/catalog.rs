//! One language's messages, from its Fluent files. What it lacks is said in English.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::formats::{Formats, write_number};
use super::phrase::{Arg, Phrase};
use crate::app::state::OperatingSystem;
use crate::store::{KeyMap, KeyUse, Language};

pub(super) const FLUENT_FILES: &str = ".ftl";

type Bundle = FluentBundle<FluentResource>;

pub(crate) struct Catalog {
    /// The language's own, and then English.
    bundles: Vec<Bundle>,
    formats: Formats,
    /// What any message may use: `$system`, and a variable such as `$key-hint` for each key.
    common: Vec<(String, String)>,
}

/// A message with a mistake in it is left out, and spoils no other.
fn bundle<'a>(language: Language, sources: impl IntoIterator<Item = &'a str>) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // The isolating marks are for right-to-left text, and the fonts would draw them as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(write_number));
    // This one message is the same in every language, but for its digits.
    for source in sources.into_iter().chain(["alone = { $value }"]) {
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound),
        );
    }
    bundle
}

impl Catalog {
    pub fn new(language: Language, system: OperatingSystem) -> Self {
        Self::of_sources(language, system, language.sources(FLUENT_FILES))
    }

    pub(super) fn of_sources<'a>(
        language: Language,
        system: OperatingSystem,
        sources: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let english = Some(Language::ENGLISH).filter(|&it| it != language);
        let english = english.map(|it| bundle(it, it.sources(FLUENT_FILES)));
        Self {
            bundles: [bundle(language, sources)].into_iter().chain(english).collect(),
            formats: Formats::of(language.tag()),
            common: vec![("system".into(), system.name().into())],
        }
        .with_keys(KeyMap::default())
    }

    pub(super) fn with_keys(mut self, keys: KeyMap) -> Self {
        let named = |purpose| (Phrase::key_use(purpose).id().into(), keys.key(purpose).to_string());
        self.common.splice(1.., KeyUse::ALL.map(named));
        self
    }

    #[cfg(test)]
    pub fn get(&self, id: &'static str) -> String {
        self.say(&Phrase::new(id))
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let (id, mut args) = (phrase.id(), FluentArgs::new());
        if let Some(verbatim) = phrase.original.clone().filter(|_| id.is_empty()) {
            return verbatim;
        }
        for (name, arg) in &phrase.args {
            args.set(*name, self.value(arg));
            // A language with genders or cases chooses its words by this.
            if let Arg::Phrase(inner) = arg {
                args.set(format!("{name}-id"), inner.id());
            }
        }
        self.common.iter().for_each(|(name, value)| args.set(name, value));
        let said = self.bundles.iter().find_map(|bundle| {
            let mut errors = Vec::new();
            let text =
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&args), &mut errors);
            debug_assert!(errors.is_empty(), "{id}: {errors:?}");
            errors.is_empty().then(|| text.into_owned())
        });
        said.or_else(|| phrase.original.clone()).unwrap_or_else(|| {
            debug_assert!(false, "there is no message called {id}");
            id.into()
        })
    }

    /// With a pause in place of the dot that parts two things, which a voice would pronounce.
    pub fn for_a_voice(&self, words: &str) -> String {
        self.say(&Phrase::list(words.split(" · ").map(Phrase::verbatim)))
    }

    /// `parts` one after another, each ended so that a voice pauses after it.
    pub fn sentences(&self, parts: impl IntoIterator<Item = String>) -> String {
        let ended = |words: String| match words.ends_with(['.', '!', '?', '…', '。', '！', '？'])
        {
            true => words,
            false => self.say(&Phrase::new("full-stop").with("words", words)),
        };
        Vec::from_iter(
            parts.into_iter().filter(|it| !it.is_empty()).map(|it| ended(self.for_a_voice(&it))),
        )
        .join(" ")
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            Arg::Text(text) => text.into(),
            Arg::Count(count) => count.into(),
            Arg::Tenths(tenths) => {
                let options =
                    FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new(*tenths as f64 / 10.0, options).into()
            }
            Arg::Moment(moment, style) => {
                self.formats.date(*moment, *style).unwrap_or_else(|| moment.to_string()).into()
            }
            Arg::Phrase(phrase) => self.say(phrase).into(),
            Arg::Pieces(pieces) => String::from_iter(pieces.iter().map(|it| self.say(it))).into(),
        }
    }
}

/// What a language is called.
#[derive(Clone)]
pub(super) struct Names {
    pub own: String,
    pub in_english: String,
}

impl Names {
    /// It reads just the one small file, since this is done for every language at launch.
    pub fn of(language: Language) -> Self {
        let bundle = bundle(language, language.sources("language.ftl"));
        let name = |id| match bundle.get_message(id).and_then(|it| it.value()) {
            Some(name) => bundle.format_pattern(name, None, &mut Vec::new()).into_owned(),
            None => language.to_string(),
        };
        Self { own: name("language-name"), in_english: name("language-in-english") }
    }
}

/// The first of the system's languages that the game has.
pub(crate) fn system_language() -> Language {
    sys_locale::get_locales().find_map(|tag| Language::nearest(&tag)).unwrap_or(Language::ENGLISH)
}

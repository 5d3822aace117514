//! The languages that there are: one for each folder of `assets/locales`.

use std::fmt;

use icu_locale::{LanguageIdentifier, Locale, LocaleExpander};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Deserializer, Serialize, de};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// It is stored as its folder's name, which is its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Language(&'static str);

impl Language {
    /// The one that has every message.
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.dirs().filter_map(|folder| folder.path().to_str()).map(Self)
    }

    /// The one that a reader of `tag` can read: the same language in the same script, and from the
    /// same region if there is a choice. So `zh-HK` finds `zh-TW`, and `pt-PT` finds `pt-BR`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let wanted = in_full(tag)?;
        let readable = Self::all()
            .filter_map(|language| Some((language, in_full(language.0)?)))
            .filter(|(_, it)| (it.language, it.script) == (wanted.language, wanted.script));
        readable.min_by_key(|(_, it)| it.region != wanted.region).map(|(language, _)| language)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// Its code in ISO 15924, such as `Latn` or `Hant`.
    pub fn script(self) -> Option<String> {
        Some(in_full(self.0)?.script?.to_string())
    }

    /// The text of each of its Fluent files whose name ends with `ending`.
    pub fn sources(self, ending: &str) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.0).into_iter().flat_map(Dir::files);
        files
            .filter(move |file| file.path().to_string_lossy().ends_with(ending))
            .filter_map(|file| file.contents_utf8())
    }
}

/// With the script and the region that it implies. POSIX writes `pt_BR`.
fn in_full(tag: &str) -> Option<LanguageIdentifier> {
    let mut id = Locale::try_from_str(&tag.replace('_', "-")).ok()?.id;
    LocaleExpander::new_common().maximize(&mut id);
    Some(id)
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(from)?;
        Self::nearest(&tag).ok_or_else(|| de::Error::custom(format!("no language is `{tag}`")))
    }
}

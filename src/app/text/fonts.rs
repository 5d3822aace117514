//! The typefaces: Latin, Greek and Cyrillic in the binary, and the other scripts from the system.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{FontCx, FontWeight};
use resvg::tiny_skia::Path;

use super::catalog::Names;
use super::families::families_for;
use super::outline::FaceData;
use crate::app::workarounds::OpenFontFiles;
use crate::store::Language;

const DISPLAY_TTF: &[u8] = include_bytes!("../../../assets/fonts/gemfall-display.ttf");

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// For headings. Words that it lacks a letter for are set in bold.
    Display,
    /// The display face in every language, for digits.
    Figures,
}

#[derive(Resource, Clone)]
pub(crate) struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    display: Handle<Font>,
    bold_face: FaceData,
    display_face: FaceData,
    pub(super) names: BTreeMap<Language, Names>,
    /// For the languages that the fonts in the binary cannot write.
    pub(super) installed: BTreeMap<Language, Installed>,
}

/// One of the system's families.
#[derive(Clone)]
pub(super) struct Installed {
    pub family: &'static str,
    bold_face: FaceData,
    _open_files: OpenFontFiles,
}

impl Installed {
    /// The best for `language` that can write its name.
    fn find(language: Language, name: &str, system: &mut FontCx) -> Option<Self> {
        families_for(&language.script()?).iter().find_map(|&family| {
            let faces = system.collection.family_by_name(family)?;
            let _open_files = OpenFontFiles::of(family, system);
            let bold = faces.match_font(default(), default(), FontWeight::BOLD.into(), false)?;
            let file = Arc::new(bold.load(Some(&mut system.source_cache))?);
            let bold_face = FaceData { file, index: bold.index() as usize };
            bold_face.can_write(name).then_some(Self { family, bold_face, _open_files })
        })
    }
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let names = BTreeMap::from_iter(Language::all().map(|it| (it, Names::of(it))));
        let mut system = world.resource_mut::<FontCx>();
        let installed = BTreeMap::from_iter(names.iter().filter_map(|(&language, name)| {
            Some((language, Installed::find(language, &name.own, &mut system)?))
        }));
        let mut assets = world.resource_mut::<Assets<Font>>();
        let mut embed = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
        let face = |bytes: &'static [u8]| FaceData { file: Arc::new(bytes), index: 0 };
        Self {
            regular: embed(notosans::REGULAR_TTF),
            bold: embed(notosans::BOLD_TTF),
            display: embed(DISPLAY_TTF),
            bold_face: face(notosans::BOLD_TTF),
            display_face: face(DISPLAY_TTF),
            names,
            installed,
        }
    }
}

impl Fonts {
    fn own_face(&self, language: Language) -> &FaceData {
        self.installed.get(&language).map_or(&self.bold_face, |it| &it.bold_face)
    }

    /// Whether the font for `language` has every letter of `text`.
    pub(super) fn can_write(&self, language: Language, text: &str) -> bool {
        self.own_face(language).can_write(text)
    }

    pub(super) fn has(&self, language: Language) -> bool {
        self.names.get(&language).is_some_and(|names| self.can_write(language, &names.own))
    }

    pub(super) fn font(&self, language: Language, text: &str, size: f32, face: Face) -> TextFont {
        let weight = if face == Face::Regular { FontWeight::NORMAL } else { FontWeight::BOLD };
        let font = TextFont::from_font_size(size).with_font_weight(weight);
        match (face, self.installed.get(&language)) {
            (Face::Figures, _) | (Face::Display, None) if self.display_face.can_write(text) => {
                font.with_font(self.display.clone())
            }
            (_, Some(installed)) => font.with_family(installed.family),
            (Face::Regular, None) => font.with_font(self.regular.clone()),
            (_, None) => font.with_font(self.bold.clone()),
        }
    }

    pub(super) fn outline(&self, language: Language, text: &str) -> Option<Path> {
        let display = Some(&self.display_face).filter(|face| face.can_write(text));
        display.unwrap_or(self.own_face(language)).outline(text)
    }
}

//! The typefaces: two Latin ones in the binary, and a Chinese one from the system if it has any.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{FontCx, FontWeight};
use resvg::tiny_skia::Path;

use super::outline::FaceData;
use crate::app::workarounds::OpenFontFiles;

const DISPLAY_TTF: &[u8] = include_bytes!("../../../assets/fonts/gemfall-display.ttf");

/// Families with Simplified Chinese forms, the best first. Asking the system for any Chinese font
/// can give Japanese forms, or one that lacks the characters altogether.
const CHINESE_FAMILIES: [&str; 16] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "Sarasa Gothic SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Heiti SC",
    "SimHei",
    "Noto Serif CJK SC",
    "AR PL UMing CN",
    "Droid Sans Fallback",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// For headings. It has Latin letters alone, so it is not for a player's own words.
    Display,
    /// The display face in every language, for digits.
    Figures,
}

#[derive(Resource, Clone)]
pub(crate) struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    display: Handle<Font>,
    pub chinese: Option<&'static str>,
    /// The faces for drawn lettering, the best first.
    lettering: Vec<FaceData>,
    _open_files: OpenFontFiles,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut system = world.resource_mut::<FontCx>();
        let chinese =
            CHINESE_FAMILIES.into_iter().find(|name| system.collection.family_id(name).is_some());
        let open_files = OpenFontFiles::of(chinese, &mut system);
        let display = FaceData { file: Arc::new(DISPLAY_TTF), index: 0 };
        let lettering = [Some(display), chinese.and_then(|it| bold_face(it, &mut system))];
        let mut assets = world.resource_mut::<Assets<Font>>();
        let mut embed = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
        Self {
            regular: embed(notosans::REGULAR_TTF),
            bold: embed(notosans::BOLD_TTF),
            display: embed(DISPLAY_TTF),
            chinese,
            lettering: lettering.into_iter().flatten().collect(),
            _open_files: open_files,
        }
    }
}

fn bold_face(family: &str, system: &mut FontCx) -> Option<FaceData> {
    let family = system.collection.family_by_name(family)?;
    let face = family.match_font(default(), default(), FontWeight::BOLD.into(), false)?;
    let file = face.load(Some(&mut system.source_cache))?;
    Some(FaceData { file: Arc::new(file), index: face.index() as usize })
}

impl Fonts {
    pub(super) fn font(&self, chinese: bool, size: f32, face: Face) -> TextFont {
        let (weight, latin) = match face {
            Face::Regular => (FontWeight::NORMAL, &self.regular),
            Face::Bold => (FontWeight::BOLD, &self.bold),
            Face::Display | Face::Figures => (FontWeight::BOLD, &self.display),
        };
        let font = TextFont::from_font_size(size).with_font_weight(weight);
        match self.chinese.filter(|_| chinese && face != Face::Figures) {
            Some(family) => font.with_family(family),
            None => font.with_font(latin.clone()),
        }
    }

    pub(super) fn outline(&self, text: &str) -> Option<Path> {
        let best = self.lettering.iter().find(|face| face.can_write(text));
        best.or(self.lettering.last())?.outline(text)
    }
}

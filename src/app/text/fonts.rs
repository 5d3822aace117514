//! The typefaces: a Latin one in the binary, and a Chinese one from the system if it has any.

use bevy::prelude::*;
use bevy::text::{FontCx, FontWeight};

use crate::app::workarounds::OpenFontFiles;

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

#[derive(Resource, Clone)]
pub(crate) struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    pub chinese: Option<&'static str>,
    _open_files: OpenFontFiles,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut system = world.resource_mut::<FontCx>();
        let chinese =
            CHINESE_FAMILIES.into_iter().find(|name| system.collection.family_id(name).is_some());
        let open_files = OpenFontFiles::of(chinese, &mut system);
        let mut assets = world.resource_mut::<Assets<Font>>();
        let mut embed = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
        Self {
            regular: embed(notosans::REGULAR_TTF),
            bold: embed(notosans::BOLD_TTF),
            chinese,
            _open_files: open_files,
        }
    }
}

impl Fonts {
    pub(super) fn face(&self, chinese: bool, size: f32, bold: bool) -> TextFont {
        let font = TextFont::from_font_size(size).with_font_weight(if bold {
            FontWeight::BOLD
        } else {
            FontWeight::NORMAL
        });
        match self.chinese.filter(|_| chinese) {
            Some(family) => font.with_family(family),
            None => font.with_font(if bold { &self.bold } else { &self.regular }.clone()),
        }
    }
}

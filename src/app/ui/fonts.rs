//! The typefaces: a Latin one in the binary, and a Chinese one from the system if it has any.

use std::any::Any;
use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{FontAtlasSet, FontCx, FontWeight, TextLayoutInfo};

/// More than one window size needs. Each takes a megabyte.
const MOST_IDLE_ATLASES: usize = 24;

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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().add_systems(Last, drop_unused_atlases);
}

#[derive(Resource, Clone)]
pub(crate) struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    pub chinese: Option<&'static str>,
    /// The engine would soon close these, take them for new fonts, and draw every glyph again.
    _open_files: Arc<dyn Any + Send + Sync>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut system = world.resource_mut::<FontCx>();
        let chinese =
            CHINESE_FAMILIES.into_iter().find(|name| system.collection.family_id(name).is_some());
        system.source_cache.make_shared();
        let family = chinese.and_then(|name| system.collection.family_by_name(name));
        let faces = family.iter().flat_map(|family| family.fonts());
        let files = Vec::from_iter(faces.filter_map(|it| it.load(Some(&mut system.source_cache))));
        let mut assets = world.resource_mut::<Assets<Font>>();
        let mut embed = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
        Self {
            regular: embed(notosans::REGULAR_TTF),
            bold: embed(notosans::BOLD_TTF),
            chinese,
            _open_files: Arc::new(files),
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

/// The engine keeps a glyph atlas for every size of text, and resizing the window makes many.
fn drop_unused_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    if atlases.len() > MOST_IDLE_ATLASES {
        let glyphs = texts.iter().flat_map(|text| &text.glyphs);
        let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
        atlases.retain(|_, pages| pages.iter().any(|page| in_use.contains(&page.texture.id())));
    }
}

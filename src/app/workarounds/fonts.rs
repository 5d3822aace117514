//! Finding the system's fonts, keeping them open, and freeing the glyphs that are no longer shown.

use std::any::Any;
use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{FontAtlasSet, FontCx, TextLayoutInfo};

/// More than one window size needs. Each takes a megabyte.
const MOST_IDLE_ATLASES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, drop_unused_atlases);
}

/// Holds a system family's files open. Bevy would soon close them, take them for new fonts when it
/// next needed them, and draw every glyph again.
#[derive(Clone)]
pub(crate) struct OpenFontFiles {
    _files: Arc<dyn Any + Send + Sync>,
}

impl OpenFontFiles {
    pub fn of(family: &str, system: &mut FontCx) -> Self {
        system.source_cache.make_shared();
        let family = system.collection.family_by_name(family);
        let faces = family.iter().flat_map(|family| family.fonts());
        let files = Vec::from_iter(faces.filter_map(|it| it.load(Some(&mut system.source_cache))));
        Self { _files: Arc::new(files) }
    }
}

/// Bevy keeps a glyph atlas for every size of text, and resizing the window makes many.
fn drop_unused_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    if atlases.len() > MOST_IDLE_ATLASES {
        let glyphs = texts.iter().flat_map(|text| &text.glyphs);
        let in_use: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
        atlases.retain(|_, pages| pages.iter().any(|page| in_use.contains(&page.texture.id())));
    }
}

/// Bevy panics on a Linux system that has no font at all, though the game brings its own.
#[cfg(target_os = "linux")]
pub(crate) mod linux {
    use std::{fs, io, panic};

    use bevy::text::FontCx;

    /// The system's fonts.
    ///
    /// Call it before any thread is started, since it may change the environment.
    pub fn discover() -> FontCx {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let found = panic::catch_unwind(FontCx::default);
        panic::set_hook(usual_hook);
        found.or_else(|_| with_a_stand_in()).unwrap_or_default()
    }

    /// Shows Fontconfig a system with one font, for as long as the engine takes to look.
    fn with_a_stand_in() -> io::Result<FontCx> {
        const CONFIG: &str = r#"<fontconfig><dir prefix="relative">.</dir></fontconfig>"#;
        let folder = tempfile::tempdir()?;
        let config = folder.path().join("fonts.conf");
        fs::write(&config, CONFIG)?;
        fs::write(folder.path().join("stand-in.ttf"), notosans::REGULAR_TTF)?;
        // SAFETY: the process has no other thread yet that could be reading the environment.
        unsafe { std::env::set_var("FONTCONFIG_FILE", config) };
        Ok(FontCx::default())
    }
}

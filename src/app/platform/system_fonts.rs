//! The engine panics on a Linux system that has no font at all, though the game brings its own.

use std::{fs, io, panic};

use bevy::text::FontCx;

/// Call it before any thread is started, since it may change the environment.
pub(super) fn discover() -> FontCx {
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

//! The window's title, icon and fullscreen state.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowCreated, WindowMode};

use super::size::{SMALLEST_SIDE, at_launch};
use crate::app::art::{Picture, rasterize};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::workarounds::platform::set_window_icon;
use crate::store::Settings;

const ICON_SIDE: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            follow_fullscreen.run_if(resource_changed::<CurrentSettings>),
        )
            .in_set(FrameSystems::View),
    );
}

/// It always opens as a plain window. One that was created fullscreen would have no size to return to.
pub(super) fn describe(settings: &Settings) -> Window {
    let smallest = SMALLEST_SIDE.into();
    let mut window = Window {
        title: "Gemfall".into(),
        // Matches the desktop entry, which is where Wayland finds the icon.
        name: Some("gemfall".into()),
        resolution: at_launch(settings.window).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: smallest,
            min_height: smallest,
            ..default()
        },
        ..default()
    };
    if settings.maximized {
        window.set_maximized(true);
    }
    window
}

fn follow_fullscreen(settings: Res<CurrentSettings>, mut window: Single<&mut Window>) {
    window.reborrow().map_unchanged(|window| &mut window.mode).set_if_neq(if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    });
}

fn set_icon(main_thread: NonSendMarker) {
    set_window_icon(rasterize(Picture::AppIcon, UVec2::splat(ICON_SIDE), default()), main_thread);
}

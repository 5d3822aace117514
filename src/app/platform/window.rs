//! The window's title, icon, size and fullscreen state.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowCreated, WindowMode, WindowResized};

use crate::app::art::{Picture, rasterize};
use crate::app::state::{CurrentSettings, FrameSystems};
use crate::app::workarounds::platform::set_window_icon;
use crate::store::{Settings, WindowSize};

/// In logical pixels. The largest is what every graphics card can draw at a scale factor of 2.
const SMALLEST_SIDE: u16 = 360;
const LARGEST_SIDE: u16 = 4096;
const ICON_SIDE: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            remember_size.run_if(on_message::<WindowResized>),
            follow_fullscreen.run_if(resource_changed::<CurrentSettings>),
        )
            .in_set(FrameSystems::View),
    );
}

pub(super) fn describe(settings: &Settings) -> Window {
    let side = |side: u16| u32::from(side.clamp(SMALLEST_SIDE, LARGEST_SIDE));
    let smallest = SMALLEST_SIDE.into();
    Window {
        title: "Gemfall".into(),
        // Matches the desktop entry, which is where Wayland finds the icon.
        name: Some("gemfall".into()),
        resolution: (side(settings.window.width), side(settings.window.height)).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: smallest,
            min_height: smallest,
            ..default()
        },
        mode: mode(settings, MonitorSelection::Primary),
        ..default()
    }
}

fn mode(settings: &Settings, monitor: MonitorSelection) -> WindowMode {
    if settings.fullscreen {
        WindowMode::BorderlessFullscreen(monitor)
    } else {
        WindowMode::Windowed
    }
}

fn follow_fullscreen(settings: Res<CurrentSettings>, mut window: Single<&mut Window>) {
    if settings.fullscreen == (window.mode == WindowMode::Windowed) {
        window.mode = mode(&settings, MonitorSelection::Current);
    }
}

fn remember_size(window: Single<&Window>, mut settings: ResMut<CurrentSettings>) {
    let size =
        WindowSize { width: window.width().round() as u16, height: window.height().round() as u16 };
    let minimised = size.width == 0 || size.height == 0;
    if !settings.fullscreen && !minimised && settings.window != size {
        settings.window = size;
    }
}

fn set_icon(main_thread: NonSendMarker) {
    set_window_icon(rasterize(Picture::AppIcon, UVec2::splat(ICON_SIDE), false), main_thread);
}

//! The window's title, icon, size and fullscreen state.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;

use crate::app::Frame;
use crate::app::storage::Preferences;
use crate::app::view::{Picture, rasterize};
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
            follow_fullscreen.run_if(resource_changed::<Preferences>),
        )
            .in_set(Frame::View),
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

fn follow_fullscreen(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    if preferences.fullscreen == (window.mode == WindowMode::Windowed) {
        window.mode = mode(&preferences, MonitorSelection::Current);
    }
}

fn remember_size(window: Single<&Window>, mut preferences: ResMut<Preferences>) {
    let size =
        WindowSize { width: window.width().round() as u16, height: window.height().round() as u16 };
    let minimised = size.width == 0 || size.height == 0;
    if !preferences.fullscreen && !minimised && preferences.window != size {
        preferences.window = size;
    }
}

/// The marker keeps this on the main thread, which alone holds the windows.
fn set_icon(_: NonSendMarker) {
    let pixels =
        rasterize(Picture::AppIcon, UVec2::splat(ICON_SIDE), false).data.unwrap_or_default();
    let icon = winit::window::Icon::from_rgba(pixels, ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}

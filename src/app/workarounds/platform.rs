//! What Bevy's window leaves out, or gets wrong.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::OnMonitor;
use bevy::winit::{WINIT_WINDOWS, WinitMonitors};

/// For the log's filter. Wayland's title bar reports, as an error, a desktop that has no preference
/// for light or dark.
pub(crate) const HARMLESS_ERRORS: &str = "sctk_adwaita=off";

/// Bevy ties a window to its monitor, and despawns both when the monitor is unplugged.
pub(crate) fn outlive_the_monitor(tie: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tie.entity).try_remove::<OnMonitor>();
}

/// Bevy and winit report a missing display, or a missing library for one, by these panics.
pub(crate) fn is_missing_display(message: &str) -> bool {
    let is_missing_library = message.contains("Library lib") && message.contains("not be loaded");
    is_missing_library || message.starts_with("Failed to build event loop")
}

/// What winit knows of the window, and Bevy's `Window` does not. In physical pixels.
pub(crate) struct Placement {
    /// That of its frame. Wayland does not tell.
    pub corner: Option<IVec2>,
    pub monitor: IRect,
    pub is_maximized: bool,
    pub is_fullscreen: bool,
}

impl Placement {
    /// The marker keeps the calling system on the main thread, which alone holds the windows.
    pub fn now(monitors: &WinitMonitors, _: NonSendMarker) -> Option<Self> {
        WINIT_WINDOWS.with_borrow(|all| {
            let window = all.windows.values().next()?;
            // The window's own note of its monitor can be of one that has since changed. Under
            // Wayland its list keeps those that have gone, too.
            let noted = window.current_monitor();
            let present = Vec::from_iter((0..).map_while(|index| monitors.nth(index)));
            let candidates = window.available_monitors().filter(|it| present.contains(it));
            let monitor = candidates.min_by_key(|it| Some(it) != noted.as_ref())?;
            let point = |at: winit::dpi::PhysicalPosition<i32>| IVec2::new(at.x, at.y);
            let (min, size) = (point(monitor.position()), monitor.size());
            Some(Self {
                corner: window.outer_position().ok().map(point),
                monitor: IRect { min, max: min + UVec2::new(size.width, size.height).as_ivec2() },
                is_maximized: window.is_maximized(),
                is_fullscreen: window.fullscreen().is_some(),
            })
        })
    }
}

/// Bevy's `Window` has no icon, so winit's own is set.
pub(crate) fn set_window_icon(image: Image, _: NonSendMarker) {
    let size = image.size();
    let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
}

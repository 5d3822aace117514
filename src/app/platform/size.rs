//! Keeps the window within its monitor, and remembers the size that the player gave it.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::math::U16Vec2;
use bevy::prelude::*;
use bevy::window::{Monitor, WindowResized};
use bevy::winit::WinitMonitors;

use crate::app::redraw::Redraw;
use crate::app::state::CurrentSettings;
use crate::app::workarounds::FrameWaker;
use crate::app::workarounds::memory::give_back_freed_memory;
use crate::app::workarounds::platform::Placement;
use crate::store::WindowSize;

/// In logical pixels. The largest is what every graphics card can draw at a scale factor of 2.
pub(super) const SMALLEST_SIDE: u16 = 360;
const LARGEST_SIDE: u16 = 4096;
/// For the window's frame and title bar and the desktop's panels, which no system reports to us. In
/// logical pixels.
const SPARE: Vec2 = Vec2::new(16.0, 88.0);
/// A window passes through other sizes as it is dragged, maximised or brought back from fullscreen.
const SETTLING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, follow_size).add_observer(wake::<Add>).add_observer(wake::<Remove>);
}

/// A monitor that comes or goes need send the window no event.
fn wake<E: Event>(_: On<E, Monitor>, waker: Local<FrameWaker>) {
    waker.wake();
}

pub(super) fn at_launch(saved: WindowSize) -> UVec2 {
    U16Vec2::new(saved.width, saved.height)
        .clamp(U16Vec2::splat(SMALLEST_SIDE), U16Vec2::splat(LARGEST_SIDE))
        .into()
}

/// The nearest place to `window` that leaves all of it in view. Both are in physical pixels.
pub(super) fn fit(window: IRect, monitor: IRect, scale_factor: f32) -> IRect {
    let smallest = IVec2::splat((f32::from(SMALLEST_SIDE) * scale_factor) as i32);
    let room = (monitor.size() - (SPARE * scale_factor).as_ivec2()).max(smallest);
    let size = window.size().min(room);
    let min = window.min.clamp(monitor.min, monitor.min + room - size);
    IRect { min, max: min + size }
}

#[derive(Default)]
struct Sizing {
    /// When the last resize will have settled, on the real clock.
    settles_at: Option<Duration>,
    /// The monitor that the window was last made to fit.
    fitted_to: Option<IRect>,
    /// The size that this gave it. It is not the player's choice, which a larger monitor gets back.
    imposed: Option<UVec2>,
}

fn follow_size(
    mut sizing: Local<Sizing>,
    mut window: Single<&mut Window>,
    mut settings: ResMut<CurrentSettings>,
    mut resizes: MessageReader<WindowResized>,
    mut redraw: ResMut<Redraw>,
    exits: MessageReader<AppExit>,
    time: Res<Time<Real>>,
    monitors: Res<WinitMonitors>,
    main_thread: NonSendMarker,
) {
    let (now, is_first_frame) = (time.elapsed(), time.elapsed().is_zero());
    if resizes.read().count() > 0 && !is_first_frame {
        sizing.settles_at = Some(now + SETTLING);
    }
    if let Some(due) = sizing.settles_at.filter(|&due| due > now && exits.is_empty()) {
        return redraw.request_in(due - now);
    }
    let was_resized = sizing.settles_at.take().is_some();
    if was_resized {
        give_back_freed_memory();
    }
    let Some(Placement { corner, monitor, is_maximized, is_fullscreen }) =
        Placement::now(&monitors, main_thread)
    else {
        return;
    };
    let (size, is_minimized) = (window.physical_size(), window.physical_size().min_element() == 0);
    if is_fullscreen || settings.fullscreen || is_minimized {
        return;
    }
    if was_resized && settings.maximized != is_maximized {
        settings.maximized = is_maximized;
    }
    if is_maximized || settings.maximized {
        return;
    }
    if sizing.fitted_to.replace(monitor) != Some(monitor) {
        let saved = (at_launch(settings.window).as_vec2() * window.scale_factor()).round();
        let wanted = if sizing.imposed == Some(size) { saved.as_ivec2() } else { size.as_ivec2() };
        let min = corner.unwrap_or(monitor.min);
        let fitted = fit(IRect { min, max: min + wanted }, monitor, window.scale_factor());
        let new_size = Some(fitted.size().as_uvec2()).filter(|&new| new != size);
        // A window that fits is left wherever the player is dragging it.
        if fitted.min != min && (is_first_frame || new_size.is_some()) {
            window.position = WindowPosition::At(fitted.min);
        }
        if let Some(new) = new_size {
            window.resolution.set_physical_resolution(new.x, new.y);
            sizing.imposed = new_size;
            redraw.request();
        }
    }
    // A desktop's own fullscreen shows only in the size.
    let fills_monitor = window.physical_size().as_ivec2() == monitor.size();
    if was_resized && sizing.imposed != Some(window.physical_size()) && !fills_monitor {
        let U16Vec2 { x: width, y: height } = window.size().round().as_u16vec2();
        settings.window = WindowSize { width, height };
    }
}

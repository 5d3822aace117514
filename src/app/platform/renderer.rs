//! Starts the renderer, and starts it again when its device is lost, as on a driver's update.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::{RenderAdapter, RenderDevice, RenderInstance};
use bevy::render::view::{ExtractedWindows, create_surfaces};
use bevy::render::{Render, RenderApp, RenderPlugin};
use bevy::window::RawHandleWrapper;
use bevy::winit::DisplayHandleWrapper;

use super::failure::Failure;
use crate::app::art::ImagesLost;
use crate::app::workarounds::FrameWaker;
use crate::app::workarounds::graphics::{can_draw_on, open_device, recover_sprites};
use crate::app::workarounds::sleeping::Shaders;

/// A driver that is being restarted needs a moment.
const BETWEEN_TRIES: Duration = Duration::from_secs(1);
/// So many tries, each close on the last, mean that the fault is there to stay.
const MOST_TRIES: u32 = 15;
const CLOSE: Duration = Duration::from_secs(10);

/// Stands in for Bevy's `RenderPlugin`, which would choose the device before the display is known.
pub(super) struct Renderer;

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        let display = &app.world().resource::<DisplayHandleWrapper>().0;
        let device = open_device(display, None);
        app.add_plugins(RenderPlugin {
            render_creation: device.unwrap_or_else(|cause| Failure::Graphics(cause).raise()).into(),
            // A shader that finished in the background would not wake the loop to be drawn with.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .insert_resource(RenderErrorHandler(start_again))
        .init_resource::<Tries>()
        .add_systems(First, replace_images.run_if(resource_changed::<RenderDevice>));
        recover_sprites(app.sub_app_mut(RenderApp));
        if cfg!(target_os = "linux") {
            let check = reject_unfit_device.run_if(resource_changed::<RenderAdapter>);
            app.sub_app_mut(RenderApp).add_systems(Render, check.before(create_surfaces));
        }
        if cfg!(debug_assertions) {
            let f9 = bevy::input::common_conditions::input_just_pressed(KeyCode::F9);
            app.add_systems(Update, (|device: Res<RenderDevice>| lose(&device)).run_if(f9));
        }
    }
}

#[derive(Resource, Default)]
struct Tries {
    last: Option<Instant>,
    in_a_row: u32,
}

/// Bevy calls this each frame, for as long as the renderer is stopped by `error`.
fn start_again(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.resource::<Shaders>().forget();
    FrameWaker::from_world(world).wake();
    let mut tries = world.resource_mut::<Tries>();
    let waited = tries.last.map_or(Duration::MAX, |last| last.elapsed());
    if waited < BETWEEN_TRIES {
        // With nothing drawn, nothing else would hold the loop to the screen's rate.
        std::thread::sleep(Duration::from_millis(20));
        return RenderErrorPolicy::StopRendering;
    }
    let in_a_row = if waited < CLOSE { tries.in_a_row + 1 } else { 1 };
    *tries = Tries { last: Some(Instant::now()), in_a_row };

    let window = world.query::<&RawHandleWrapper>().iter(world).next().cloned();
    let device = open_device(&world.resource::<DisplayHandleWrapper>().0, window.as_ref());
    if in_a_row >= MOST_TRIES {
        let cause = device.err().unwrap_or(format!("{:?} {}", error.ty, error.description));
        Failure::Graphics(cause).raise();
    }
    device.map_or(RenderErrorPolicy::StopRendering, |it| RenderErrorPolicy::Recover(it.into()))
}

/// Images that main memory still holds are sent to the new device, and the rest are drawn anew.
fn replace_images(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    // To borrow an image mutably is to mark it as changed.
    let lost = images.iter_mut().filter(|(_, image)| image.data.is_none());
    for id in Vec::from_iter(lost.map(|(id, _)| id)) {
        images.remove(id);
    }
    commands.trigger(ImagesLost);
}

/// The first device is chosen before there is a window. Under X11, a desktop's low-power chip may
/// be unable to reach a monitor on its other card.
fn reject_unfit_device(
    mut windows: ResMut<ExtractedWindows>,
    instance: Res<RenderInstance>,
    adapter: Res<RenderAdapter>,
    device: Res<RenderDevice>,
) {
    if !windows.values().all(|window| can_draw_on(&window.handle, &instance, &adapter)) {
        windows.clear();
        lose(&device);
    }
}

/// Has the renderer start again. In a debug build F9 does this, so that recovery can be tested.
fn lose(device: &RenderDevice) {
    device.wgpu_device().destroy();
    _ = device.poll(wgpu::PollType::wait_indefinitely());
}

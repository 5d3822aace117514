//! Chooses the graphics device. Bevy's own choice gives OpenGL no display to draw on, cannot be
//! told of the window, and panics if there is no driver.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::GpuResourceAppExt;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::sprite_render::{ImageBindGroups, SpriteMeta};
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapper;
use wgpu::{Adapter, Backends, DeviceType, Instance, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

/// The smallest that wgpu allows. A block of graphics memory is given back only once it is empty,
/// so large ones would stay after a resize, each held by some small image.
const MEMORY_BLOCK: u64 = 4 << 20;

/// Opens the device that uses least power, of those that can draw on `window` if one is given.
///
/// The error is the drivers' own account of why there is none.
pub(crate) fn open_device(
    display: &OwnedDisplayHandle,
    window: Option<&RawHandleWrapper>,
) -> Result<RenderResources, String> {
    let find = |backends| find_adapter(backends, display, window);
    let is_software = |it: &Found| it.adapter.get_info().device_type == DeviceType::Cpu;
    let Found { instance, adapter } = match find(Backends::PRIMARY) {
        // Linux gives a card that is too old for Vulkan a software driver, and a real one for OpenGL.
        Ok(software) if is_software(&software) && std::path::Path::new("/dev/dri").exists() => {
            find(Backends::GL).ok().filter(|found| !is_software(found)).unwrap_or(software)
        }
        Ok(found) => found,
        Err(first) => find(Backends::GL).map_err(|second| {
            format!("no adapter for Vulkan, Metal, DirectX 12 or OpenGL\n{first}\n{second}")
        })?,
    };
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
        },
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).map_err(|it| it.to_string())?;
    info!("{:?}", adapter.get_info());
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// Bevy makes its buffers anew for a new device, but for those of sprites, and then panics.
pub(crate) fn recover_sprites(renderer: &mut SubApp) {
    renderer.init_gpu_resource::<SpriteMeta>().init_gpu_resource::<ImageBindGroups>();
}

struct Found {
    instance: Instance,
    adapter: Adapter,
}

/// `WGPU_BACKEND` and `WGPU_POWER_PREF` override the choice, as in any Bevy program.
fn find_adapter(
    backends: Backends,
    display: &OwnedDisplayHandle,
    window: Option<&RawHandleWrapper>,
) -> Result<Found, String> {
    let instance = Instance::new(wgpu::InstanceDescriptor {
        backends: backends & Backends::from_env().unwrap_or(Backends::all()),
        flags: WgpuSettings::default().instance_flags,
        ..wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()))
    });
    let surface = window.map(|window| surface_of(window, &instance)).transpose()?;
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        compatible_surface: surface.as_ref(),
        force_fallback_adapter: false,
    }));
    Ok(Found { adapter: adapter.map_err(|error| error.to_string())?, instance })
}

pub(crate) fn can_draw_on(window: &RawHandleWrapper, instance: &Instance, by: &Adapter) -> bool {
    surface_of(window, instance).is_ok_and(|surface| by.is_surface_supported(&surface))
}

fn surface_of(
    window: &RawHandleWrapper,
    instance: &Instance,
) -> Result<wgpu::Surface<'static>, String> {
    // SAFETY: macOS allows this on the main thread alone, and that is where its callers run there.
    let handle = unsafe { window.get_handle() };
    instance.create_surface(handle).map_err(|error| error.to_string())
}

//! The real sound devices, through rodio.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::output::{Devices, Output};
use super::synth::{SAMPLE_RATE, Stereo};
use super::{Mix, Speaker};
use crate::app::state::CurrentSettings;
use crate::app::workarounds::FrameWaker;

/// The device is fed this much at a time, and holds two such periods.
const PERIOD: Duration = Duration::from_millis(12);
/// Samples mixed per lock: about 3 ms.
const BLOCK: usize = 128;
/// A failed stream would report its error without pause, until it is dropped.
const REST_AFTER_ERROR: Duration = Duration::from_millis(5);

/// Only a real window has this plugin.
pub(crate) fn plugin(app: &mut App) {
    let (sender, wishes) = mpsc::channel();
    let mix = app.world().resource::<Speaker>().mix.clone();
    let devices = SystemDevices { mix, waker: FrameWaker::from_world(app.world_mut()) };
    // It blocks for the program's whole life, so it takes no thread from a task pool.
    std::thread::spawn(move || Output::new(devices).run(&wishes));

    let follow_settings = move |settings: Res<CurrentSettings>, mut told: Local<bool>| {
        let is_wanted = !settings.muted && settings.effects.gain() + settings.music.gain() > 0.0;
        if std::mem::replace(&mut *told, is_wanted) != is_wanted {
            _ = sender.send(is_wanted);
        }
    };
    app.add_systems(Last, follow_settings.run_if(resource_changed::<CurrentSettings>));
}

struct SystemDevices {
    mix: Mix,
    /// The music waits for a frame to learn that there is a device.
    waker: FrameWaker,
}

struct Stream {
    _sink: MixerDeviceSink,
    /// Set by any error, and cleared whenever the device takes samples. Many errors mend by
    /// themselves, and their kinds do not tell which.
    is_failing: Arc<AtomicBool>,
}

impl Devices for SystemDevices {
    type Id = DeviceId;
    type Stream = Stream;

    fn default_device(&mut self) -> Option<DeviceId> {
        hush_alsa();
        cpal::default_host().default_output_device()?.id().ok()
    }

    fn play_on_default(&mut self) -> Option<Stream> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let frames = (PERIOD.as_secs_f32() * config.sample_rate() as f32) as u32;
        let is_failing = Arc::new(AtomicBool::new(false));
        let flag = is_failing.clone();
        let on_error = move |_| {
            hush_alsa();
            flag.store(true, Ordering::Relaxed);
            std::thread::sleep(REST_AFTER_ERROR);
        };
        let builder = DeviceSinkBuilder::default()
            .with_device(device)
            .with_supported_config(&config)
            .with_buffer_size(BufferSize::Fixed(frames.max(1)))
            .with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        sink.mixer().add(MixStream::new(self.mix.clone(), is_failing.clone()));
        self.waker.wake();
        Some(Stream { _sink: sink, is_failing })
    }

    fn has_failed(&self, stream: &Stream) -> bool {
        stream.is_failing.load(Ordering::Relaxed)
    }
}

/// Keeps what ALSA says on this thread off standard error. To have no sound card is no fault.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

/// The mix as an endless source of samples. The mixer takes effects only while there is one.
struct MixStream {
    mix: Mix,
    is_failing: Arc<AtomicBool>,
    block: [Stereo; BLOCK],
    read: usize,
}

impl MixStream {
    fn new(mix: Mix, is_failing: Arc<AtomicBool>) -> Self {
        mix.mixer().set_heard(true);
        Self { mix, is_failing, block: [[0.0; 2]; BLOCK], read: usize::MAX }
    }
}

impl Drop for MixStream {
    fn drop(&mut self) {
        self.mix.mixer().set_heard(false);
    }
}

impl Iterator for MixStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read >= self.block.as_flattened().len() {
            self.mix.mixer().fill(&mut self.block);
            self.is_failing.store(false, Ordering::Relaxed);
            self.read = 0;
        }
        self.read += 1;
        Some(self.block.as_flattened()[self.read - 1])
    }
}

impl Source for MixStream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

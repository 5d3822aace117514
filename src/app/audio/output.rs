//! Keeps the mix playing on whichever device is the default, and holds none while it is silent.
//!
//! Bevy's own audio opens one device for good, with a long buffer, and cannot survive losing it.

#[cfg(test)]
mod tests;

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

/// How soon a new default device, or one that has come back, is found.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// Lets the mix glide down to silence, so that letting go of the device makes no click.
const FADE_OUT: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Signal {
    /// Whether the player has the sound on.
    Wanted(bool),
    /// The stream has failed.
    Lost,
}

/// The system's sound devices.
pub(super) trait Devices {
    type Id: PartialEq;
    /// Plays the mix until it is dropped.
    type Stream;

    fn default_device(&mut self) -> Option<Self::Id>;
    fn play_on_default(&mut self) -> Option<Self::Stream>;
}

pub(super) struct Output<D: Devices> {
    devices: D,
    is_wanted: bool,
    playing: Option<Playing<D>>,
}

struct Playing<D: Devices> {
    on: D::Id,
    _stream: D::Stream,
}

impl<D: Devices> Output<D> {
    pub fn new(devices: D) -> Self {
        Self { devices, is_wanted: false, playing: None }
    }

    pub fn run(mut self, signals: &Receiver<Signal>) {
        loop {
            match signals.recv_timeout(if self.is_wanted { BETWEEN_LOOKS } else { Duration::MAX }) {
                Ok(signal) => self.take(signal),
                Err(RecvTimeoutError::Timeout) => self.look(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn take(&mut self, signal: Signal) {
        match signal {
            // The next look opens it again, so a device that fails at once is not tried without pause.
            Signal::Lost => self.playing = None,
            Signal::Wanted(is_wanted) => {
                if !is_wanted && self.playing.is_some() {
                    std::thread::sleep(FADE_OUT);
                }
                self.is_wanted = is_wanted;
                self.look();
            }
        }
    }

    fn look(&mut self) {
        let due = self.is_wanted.then(|| self.devices.default_device()).flatten();
        if self.playing.as_ref().map(|playing| &playing.on) != due.as_ref() {
            // The old stream goes first, since a device may take only one.
            self.playing = None;
            self.playing =
                due.and_then(|on| Some(Playing { on, _stream: self.devices.play_on_default()? }));
        }
    }
}

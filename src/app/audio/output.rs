//! Keeps the mix playing on whichever device is the default, and holds none while it is silent.
//!
//! Bevy's own audio opens one device for good, with a long buffer, and cannot survive losing it.

#[cfg(test)]
mod tests;

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

/// How soon a failure, or a new default device, is noticed.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// With no device each look is a try to open one, which costs more.
const BETWEEN_TRIES: Duration = Duration::from_secs(2);
/// Lets the mix glide down to silence, so that letting go of the device makes no click.
const FADE_OUT: Duration = Duration::from_millis(80);

/// The system's sound devices.
pub(super) trait Devices {
    type Id: PartialEq;
    /// Plays the mix until it is dropped.
    type Stream;

    fn default_device(&mut self) -> Option<Self::Id>;
    fn play_on_default(&mut self) -> Option<Self::Stream>;
    fn has_failed(&self, stream: &Self::Stream) -> bool;
}

pub(super) struct Output<D: Devices> {
    devices: D,
    is_wanted: bool,
    playing: Option<Playing<D>>,
}

struct Playing<D: Devices> {
    on: D::Id,
    stream: D::Stream,
}

impl<D: Devices> Output<D> {
    pub fn new(devices: D) -> Self {
        Self { devices, is_wanted: false, playing: None }
    }

    /// `wishes` tells each time that the player turns the sound on or off.
    pub fn run(mut self, wishes: &Receiver<bool>) {
        loop {
            let wait = match (self.is_wanted, &self.playing) {
                (true, Some(_)) => BETWEEN_LOOKS,
                (true, None) => BETWEEN_TRIES,
                (false, _) => Duration::MAX,
            };
            match wishes.recv_timeout(wait) {
                Ok(is_wanted) => self.set_wanted(is_wanted),
                Err(RecvTimeoutError::Timeout) => self.look(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn set_wanted(&mut self, is_wanted: bool) {
        if !is_wanted && self.playing.is_some() {
            std::thread::sleep(FADE_OUT);
        }
        self.is_wanted = is_wanted;
        self.look();
    }

    fn look(&mut self) {
        let due = self.is_wanted.then(|| self.devices.default_device()).flatten();
        // The old stream goes first, since a device may take only one.
        self.playing
            .take_if(|it| Some(&it.on) != due.as_ref() || self.devices.has_failed(&it.stream));
        if self.playing.is_none() {
            self.playing =
                due.and_then(|on| Some(Playing { on, stream: self.devices.play_on_default()? }));
        }
    }
}

use std::rc::Rc;

use super::{Devices, Output};

#[derive(Default)]
struct FakeDevices {
    default: Option<&'static str>,
    is_broken: bool,
    /// Each stream that was asked for, with its device.
    opened: Vec<Rc<str>>,
}

impl Devices for FakeDevices {
    type Id = &'static str;
    type Stream = Rc<str>;

    fn default_device(&mut self) -> Option<Self::Id> {
        self.default
    }

    fn play_on_default(&mut self) -> Option<Self::Stream> {
        self.opened.push(self.default?.into());
        self.opened.last().cloned().filter(|_| !self.is_broken)
    }

    fn has_failed(&self, _: &Self::Stream) -> bool {
        self.is_broken
    }
}

impl Output<FakeDevices> {
    fn on(device: Option<&'static str>) -> Self {
        let mut output = Self::new(FakeDevices { default: device, ..FakeDevices::default() });
        output.set_wanted(true);
        output
    }

    fn held(&self) -> Vec<&str> {
        self.devices.opened.iter().filter(|it| Rc::strong_count(it) > 1).map(|it| &**it).collect()
    }
}

#[test]
fn the_sound_follows_the_default_device_as_it_appears_changes_and_goes() {
    let mut output = Output::on(None);
    for default in [Some("speakers"), Some("speakers"), Some("headphones"), None] {
        output.devices.default = default;
        output.look();
        assert_eq!(output.held(), Vec::from_iter(default));
    }
    assert_eq!(output.devices.opened.len(), 2);
}

#[test]
fn a_failed_stream_is_dropped_and_tried_again_until_it_plays() {
    let mut output = Output::on(Some("server"));
    output.devices.is_broken = true;
    output.look();
    assert_eq!((output.held().len(), output.devices.opened.len()), (0, 2));
    output.devices.is_broken = false;
    output.look();
    assert_eq!(output.held(), ["server"]);
}

#[test]
fn no_device_is_held_while_the_sound_is_off() {
    let mut output = Output::on(Some("speakers"));
    output.set_wanted(false);
    output.look();
    assert!(output.held().is_empty());
    output.set_wanted(true);
    assert_eq!(output.held(), ["speakers"]);
}

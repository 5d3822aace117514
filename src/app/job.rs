//! Work done off the frame's thread, and the way to wake a sleeping frame loop for its result.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Waker(proxy));
}

/// Asks for one frame, from any thread. With no window there is no loop to wake.
#[derive(Resource, Clone)]
pub(crate) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // `WakeUp` runs a frame and then asks for another. This event, which finds no window to
            // add, runs just the one. It fails only once the loop has ended.
            _ = proxy.send_event(WinitUserEvent::WindowAdded);
        }
    }
}

/// A result on its way. Dropping the job discards it.
pub(crate) struct Job<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Job<T> {
    /// A thread of its own, so that a long review never keeps a deal waiting.
    pub fn spawn(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let (filled, waker) = (Arc::clone(&slot), waker.clone());
        std::thread::spawn(move || {
            let result = work();
            *filled.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            waker.wake();
        });
        Self(slot)
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

//! Work done off the frame's thread, and the way to wake a sleeping frame loop for its result.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Waker { proxy, running_jobs: default() });
}

/// Asks for one frame, from any thread. With no window there is no loop to wake.
#[derive(Resource, Clone)]
pub(crate) struct Waker {
    proxy: Option<EventLoopProxy<WinitUserEvent>>,
    running_jobs: Arc<AtomicUsize>,
}

impl Waker {
    /// Whether every job has delivered its result.
    #[cfg(any(test, feature = "measure"))]
    pub fn is_idle(&self) -> bool {
        self.running_jobs.load(Ordering::Acquire) == 0
    }

    pub fn wake(&self) {
        if let Some(proxy) = &self.proxy {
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
        waker.running_jobs.fetch_add(1, Ordering::Relaxed);
        std::thread::spawn(move || {
            let result = work();
            *filled.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            waker.running_jobs.fetch_sub(1, Ordering::Release);
            waker.wake();
        });
        Self(slot)
    }

    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

//! Slow work, on Bevy's task pool. A finished task wakes the frame loop, which may be asleep.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::workarounds::FrameWaker;

pub(super) fn plugin(app: &mut App) {
    let waker = FrameWaker::from_world(app.world_mut());
    app.insert_resource(Tasks { waker, running: Arc::default(), started: default() });
}

/// Starts background tasks.
#[derive(Resource)]
pub(crate) struct Tasks {
    waker: FrameWaker,
    /// Each unfinished task holds a clone, so its count tells how many there are.
    running: Arc<()>,
    started: AtomicU64,
}

impl Tasks {
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> BackgroundTask<T> {
        self.started.fetch_add(1, Ordering::Relaxed);
        let result = Arc::new(Mutex::new(None));
        let (slot, waker, running) = (result.clone(), self.waker.clone(), self.running.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            // The result is put aside before the wake. Were it the task's output, the frame might
            // poll the task a moment too soon, and then sleep for good.
            let output = work();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(output);
            drop(running);
            waker.wake();
        });
        BackgroundTask { result, _task: task }
    }

    /// How many tasks there have been.
    #[cfg(any(test, feature = "measure"))]
    pub fn started(&self) -> u64 {
        self.started.load(Ordering::Relaxed)
    }

    /// Whether every task has delivered its result.
    #[cfg(any(test, feature = "measure"))]
    pub fn are_done(&self) -> bool {
        Arc::strong_count(&self.running) == 1
    }
}

/// A result on its way. Dropping it calls the work off, or discards it if it has begun.
pub(crate) struct BackgroundTask<T> {
    result: Arc<Mutex<Option<T>>>,
    _task: Task<()>,
}

impl<T> BackgroundTask<T> {
    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

//! Writes on a thread of its own, so that a slow disk never stalls a frame.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Change, Notice, Writer};

/// How soon a write that failed is tried again, with no new change to prompt it.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Dropping it waits for all that was sent to be written.
pub(crate) struct WriterThread {
    changes: Option<Sender<Change>>,
    thread: Option<JoinHandle<()>>,
    pending: PendingWrites,
}

/// Tells any thread whether all that was sent is on the disk.
#[derive(Clone, Default)]
pub(crate) struct PendingWrites {
    untried: Arc<AtomicUsize>,
    failure: Arc<Mutex<Option<String>>>,
}

impl PendingWrites {
    /// Returns once every change has been tried, or `limit` has passed. Says whether all are written.
    pub fn wait(&self, limit: Duration) -> bool {
        let (started, is_busy) = (Instant::now(), || self.untried.load(Ordering::Acquire) > 0);
        while is_busy() && started.elapsed() < limit {
            thread::sleep(Duration::from_millis(1));
        }
        !is_busy() && self.failure().is_none()
    }

    /// Why the last try failed, if it did.
    pub fn failure(&self) -> Option<String> {
        self.locked_failure().clone()
    }

    fn locked_failure(&self) -> MutexGuard<'_, Option<String>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn keep_writing(
    mut writer: Writer,
    inbox: &Receiver<Change>,
    pending: &PendingWrites,
    notify: impl Fn(Notice),
) {
    let mut is_last_try = false;
    while !is_last_try {
        let first = inbox.recv_timeout(writer.failure().map_or(Duration::MAX, |_| RETRY_AFTER));
        is_last_try = matches!(first, Err(RecvTimeoutError::Disconnected));
        // What piled up during a slow write is written once, in its latest state.
        let batch = Vec::from_iter(first.into_iter().chain(inbox.try_iter()));
        let taken = batch.len();
        batch.into_iter().for_each(|change| writer.queue(change));
        flush(&mut writer, pending, &notify);
        pending.untried.fetch_sub(taken, Ordering::Release);
    }
}

fn flush(writer: &mut Writer, pending: &PendingWrites, notify: impl Fn(Notice)) {
    let notices = writer.flush();
    *pending.locked_failure() = writer.failure().map(str::to_owned);
    notices.into_iter().for_each(notify);
}

impl WriterThread {
    pub fn start(mut writer: Writer, notify: impl Fn(Notice) + Send + 'static) -> Self {
        let pending = PendingWrites::default();
        flush(&mut writer, &pending, &notify);
        let (changes, inbox) = mpsc::channel();
        let shared = pending.clone();
        let thread = thread::spawn(move || keep_writing(writer, &inbox, &shared, notify));
        Self { changes: Some(changes), thread: Some(thread), pending }
    }

    pub fn pending(&self) -> &PendingWrites {
        &self.pending
    }

    pub fn send(&self, change: Change) {
        if let Some(changes) = &self.changes {
            self.pending.untried.fetch_add(1, Ordering::Relaxed);
            // The thread ends only on drop or on a panic, and a panic ends the program.
            _ = changes.send(change);
        }
    }
}

impl Drop for WriterThread {
    fn drop(&mut self) {
        self.changes = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

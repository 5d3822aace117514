//! Writes on a thread of its own, so that a slow disk never stalls a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::{Change, Notice, Writer};

/// Dropping it waits for all that was sent to be written.
pub(crate) struct WriterThread {
    changes: Option<Sender<Change>>,
    thread: Option<JoinHandle<()>>,
    pending: PendingWrites,
}

/// Counts the changes that the thread has been sent and has not yet tried to write.
#[derive(Clone, Default)]
pub(crate) struct PendingWrites(Arc<AtomicUsize>);

impl PendingWrites {
    /// Returns once there are none, or `limit` has passed.
    pub fn wait(&self, limit: Duration) {
        let started = Instant::now();
        while self.0.load(Ordering::Acquire) > 0 && started.elapsed() < limit {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl WriterThread {
    pub fn start(mut writer: Writer, notify: impl Fn(Notice) + Send + 'static) -> Self {
        writer.flush().into_iter().for_each(&notify);
        let (changes, inbox) = mpsc::channel();
        let pending = PendingWrites::default();
        let count = pending.0.clone();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                // What piled up during a slow write is written once, in its latest state.
                let batch = Vec::from_iter(std::iter::once(first).chain(inbox.try_iter()));
                let taken = batch.len();
                batch.into_iter().for_each(|change| writer.queue(change));
                writer.flush().into_iter().for_each(&notify);
                count.fetch_sub(taken, Ordering::Release);
            }
            // A last try for whatever failed, in case the disk has room again.
            writer.flush();
        });
        Self { changes: Some(changes), thread: Some(thread), pending }
    }

    pub fn pending(&self) -> PendingWrites {
        self.pending.clone()
    }

    pub fn send(&self, change: Change) {
        if let Some(changes) = &self.changes {
            self.pending.0.fetch_add(1, Ordering::Relaxed);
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

//! Writes on a thread of its own, so that a slow disk never stalls a frame.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::{Change, Notice, Writer};

/// Dropping it waits for all that was sent to be written.
pub(crate) struct Keeper {
    changes: Option<Sender<Change>>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub fn start(mut writer: Writer, notify: impl Fn(Notice) + Send + 'static) -> Self {
        writer.flush().into_iter().for_each(&notify);
        let (changes, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                // What piled up during a slow write is written once, in its latest state.
                std::iter::once(first)
                    .chain(inbox.try_iter())
                    .for_each(|change| writer.queue(change));
                writer.flush().into_iter().for_each(&notify);
            }
            // A last try for whatever failed, in case the disk has room again.
            writer.flush();
        });
        Self { changes: Some(changes), thread: Some(thread) }
    }

    pub fn keep(&self, change: Change) {
        if let Some(changes) = &self.changes {
            // The thread ends only on drop or on a panic, and a panic ends the program.
            _ = changes.send(change);
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.changes = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

//! A bar on standard error, drawn only on a terminal and only once the work proves long.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The wait before the first drawing, and between drawings while the work reports nothing.
const BEAT: Duration = Duration::from_millis(500);

/// The bar is cleared when this is dropped.
pub(super) struct Progress {
    bar: ProgressBar,
    clock: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For `total` of something that a player can count, named by `units`.
    pub fn counting(total: u64, units: &str) -> Self {
        let count = format!("{{human_pos}}/{{human_len}} {units}");
        Self::start(total, &format!("{{elapsed}} {{wide_bar}} {count}, {{eta}} left"))
    }

    /// For a search that may succeed at any time, and gives up after `most` steps.
    pub fn searching(most: u64) -> Self {
        Self::start(most, "{elapsed} {wide_bar} {percent}% of the search for a win")
    }

    fn start(total: u64, template: &str) -> Self {
        let style = ProgressStyle::with_template(template);
        let bar = ProgressBar::hidden()
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_length(total);
        let (running, stopped) = mpsc::channel();
        let shown = bar.clone();
        // On a thread of its own, because one step of the work can take minutes.
        let clock = thread::Builder::new().spawn(move || {
            while stopped.recv_timeout(BEAT) == Err(RecvTimeoutError::Timeout) {
                if shown.is_hidden() {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
                shown.tick();
            }
        });
        Self { bar, clock: clock.ok().map(|clock| (running, clock)) }
    }

    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
    }

    /// Takes the bar off the screen while `print` runs, which must flush what it writes.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, clock)) = self.clock.take() {
            drop(running);
            _ = clock.join();
        }
        self.bar.finish_and_clear();
    }
}

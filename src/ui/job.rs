//! Whatever the window waits for: work off the main thread, a timer, or input.

use std::time::Duration;

use gtk::{gio, glib};

use crate::game::Puzzle;
use crate::solver::{Budget, Cancel, Solver, Verdict};

/// A wait in progress. Dropping it cancels any work, and no more is heard of it.
pub struct Job {
    cancel: Cancel,
    listener: glib::JoinHandle<()>,
}

impl Job {
    /// Does the work on another thread.
    pub fn start<T: Send + 'static>(
        work: impl FnOnce(Cancel) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) -> Self {
        let cancel = Cancel::default();
        let token = cancel.clone();
        let result = gio::spawn_blocking(move || (!token.is_cancelled()).then(|| work(token)));
        Self::listening(cancel, async move {
            if let Ok(Some(result)) = result.await {
                done(result);
            }
        })
    }

    /// Finds out whether a puzzle can be won from its start.
    pub fn judge(puzzle: Puzzle, time: Duration, done: impl FnOnce(Verdict) + 'static) -> Self {
        let solve = move |cancel| {
            let budget = Budget::new(time).in_window().cancelled_by(cancel);
            Solver::new(&puzzle).verdict(puzzle.pegs(), &budget)
        };
        Self::start(solve, done)
    }

    pub fn after(delay: Duration, done: impl FnOnce() + 'static) -> Self {
        Self::awaiting(glib::timeout_future(delay), |()| done())
    }

    pub fn awaiting<T>(
        result: impl Future<Output = T> + 'static,
        done: impl FnOnce(T) + 'static,
    ) -> Self {
        Self::listening(Cancel::default(), async move { done(result.await) })
    }

    /// For work that was started some other way: what stops it, and what waits for it.
    pub fn listening(cancel: Cancel, listener: impl Future<Output = ()> + 'static) -> Self {
        Self { cancel, listener: glib::spawn_future_local(listener) }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.listener.abort();
    }
}

//! Work off the main thread, whose result is dropped if nobody waits for it any more.

use gtk::{gio, glib};

use crate::solver::Cancel;

/// Work in progress. Dropping it cancels the work, and no more is heard of it.
pub struct Job {
    cancel: Cancel,
    listener: glib::JoinHandle<()>,
}

impl Job {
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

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
        let listener = glib::spawn_future_local(async move {
            if let Ok(Some(result)) = result.await {
                done(result);
            }
        });
        Self { cancel, listener }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.listener.abort();
    }
}

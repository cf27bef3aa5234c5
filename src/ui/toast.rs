//! Shows and withdraws toasts without ever overlapping two.
//!
//! In libadwaita 1.2, a toast that replaces another slides in for longer than it takes to fade out.
//! If it is dismissed meanwhile, the slide outlives it and uses freed memory.

use std::time::Duration;

use adw::prelude::*;
use gtk::glib;

/// Shows a toast once the last one has faded away, unless it is withdrawn first.
pub fn show(overlay: &adw::ToastOverlay, toast: &adw::Toast) {
    let is_clear = |overlay: &adw::ToastOverlay| overlay.first_child() == overlay.last_child();
    if is_clear(overlay) {
        return overlay.add_toast(toast.clone());
    }
    let (overlay, waiting) = (overlay.downgrade(), toast.clone());
    let wait = glib::spawn_future_local(async move {
        while overlay.upgrade().is_some_and(|overlay| !is_clear(&overlay)) {
            glib::timeout_future(Duration::from_millis(30)).await;
        }
        overlay.upgrade().inspect(|overlay| overlay.add_toast(waiting));
    });
    toast.connect_dismissed(move |_| wait.abort());
}

/// Like `dismiss`, but also for a toast that is still waiting to be shown.
pub fn withdraw(toast: &adw::Toast) {
    toast.emit_by_name::<()>("dismissed", &[]);
}

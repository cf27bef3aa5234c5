//! The toolkit reads the icon theme twice as it starts, and waits for it both times. Each reading
//! takes about a twentieth of the launch, so other work is put beside it.

use std::{process, sync::atomic::AtomicPtr, thread};

use gtk::{gdk, glib::translate::IntoGlibPtr, prelude::*};
use tr::tr;

/// Call this before the application is registered.
pub fn overlap_icon_reading(app: &adw::Application) {
    // This comes just before `startup`. If it ever came after, it would do nothing.
    app.connect_is_registered_notify(|app| {
        if app.is_registered() && !app.is_remote() {
            // GTK tries only once, and after a failure `startup` would crash.
            if gtk::init().is_err() {
                eprintln!("hiq: {}", tr!("there is no display to open a window on"));
                process::exit(1);
            }
            // Asking for the theme starts GTK's own thread, and the style sheet is read meanwhile.
            icon_theme();
            adw::StyleManager::default();
        }
    });
    // Starting adds icon folders, which throws that reading away.
    app.connect_startup(|_| icon_theme().into_iter().for_each(read_on_a_thread));
}

fn icon_theme() -> Option<gtk::IconTheme> {
    Some(gtk::IconTheme::for_display(&gdk::Display::default()?))
}

#[allow(unsafe_code, reason = "the bindings keep the whole theme to the main thread")]
fn read_on_a_thread(theme: gtk::IconTheme) {
    // The reference is never given back, so the theme outlives the thread.
    let theme = AtomicPtr::new(theme.into_glib_ptr());
    // SAFETY: `gtkicontheme.c` allows lookups on any thread, and holds the theme's lock for them.
    thread::spawn(move || unsafe {
        gtk::ffi::gtk_icon_theme_has_icon(theme.into_inner(), c"image-missing".as_ptr())
    });
}

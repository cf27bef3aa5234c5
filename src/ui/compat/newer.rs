//! What GTK has gained since 4.8, found at run time so that one binary is right on all of them.

use std::ffi::{CString, c_char, c_int};
use std::sync::LazyLock;

use gtk::{gdk, glib, prelude::*};
use libloading::os::unix::Library;

type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkWidget, *const c_char, c_int);

#[allow(unsafe_code, reason = "to link the function would stop the program on an older GTK")]
// SAFETY: this is the function's signature, and GTK stays loaded.
static ANNOUNCE: LazyLock<Option<Announce>> =
    LazyLock::new(|| unsafe { Some(*Library::this().get(b"gtk_accessible_announce").ok()?) });

pub fn can_announce() -> bool {
    ANNOUNCE.is_some()
}

/// Has a screen reader say something, and says whether this GTK can, as it does from 4.14. Before
/// that, only a change of description speaks, and Orca drops one that is much like the last.
#[allow(unsafe_code, reason = "the bindings have no safe form of a function that is looked up")]
pub fn announce(widget: &impl IsA<gtk::Widget>, text: &str) -> bool {
    const MEDIUM_PRIORITY: c_int = 1;
    let Some(announce) = *ANNOUNCE else { return false };
    // Only the window is sure to be known to the screen reader.
    if let (Some(window), Ok(text)) = (widget.root(), CString::new(text))
        && !text.is_empty()
    {
        let window = window.upcast_ref::<gtk::Widget>().as_ptr();
        // SAFETY: both pointers outlive the call, and every widget is a `GtkAccessible`.
        unsafe { announce(window, text.as_ptr(), MEDIUM_PRIORITY) };
    }
    true
}

/// Whether the desktop's Reduced Motion is on. GTK 4.22 has the setting, and its animations ignore it.
pub fn reduces_motion(widget: &impl IsA<gtk::Widget>) -> bool {
    let setting = property(&widget.settings(), "gtk-interface-reduced-motion");
    setting
        .is_some_and(|it| glib::EnumValue::from_value(&it).is_some_and(|(_, it)| it.value() != 0))
}

/// The device pixels to one of the widget's. Before GTK 4.12 a fraction is rounded up.
pub fn scale(widget: &impl IsA<gtk::Widget>) -> f64 {
    let exact = surface(widget).and_then(|surface| property(&surface, "scale")?.get().ok());
    exact.unwrap_or_else(|| widget.scale_factor().into())
}

/// Redraws a realised widget when its scale changes. GTK sees only to a change of whole number.
pub fn follow_scale(widget: &gtk::Widget) {
    let redraw = glib::closure_local!(
        #[watch]
        widget,
        move |_: gdk::Surface, _: glib::ParamSpec| widget.queue_draw()
    );
    surface(widget).map(|surface| surface.connect_closure("notify::scale", false, redraw));
}

/// Whether libadwaita announces each toast, as it does from 1.6.
pub fn announces_toasts() -> bool {
    (adw::major_version(), adw::minor_version()) >= (1, 6)
}

/// Gives a toast the text that libadwaita announces when it is added.
pub fn title_for_announcing(toast: &adw::Toast, text: &str) {
    if property(toast, "use-markup").is_some() {
        toast.set_property("use-markup", false);
        toast.set_title(text);
    }
}

fn surface(widget: &impl IsA<gtk::Widget>) -> Option<gdk::Surface> {
    widget.native()?.surface()
}

fn property(object: &impl IsA<glib::Object>, name: &str) -> Option<glib::Value> {
    object.has_property(name).then(|| object.property_value(name))
}

//! Layouts from `resources`, for the parts that are not widget classes of their own.

use gtk::{glib, prelude::*};

use super::preview::Preview;

/// The objects of a template in the resources.
pub struct Template(gtk::Builder);

impl Template {
    pub fn load(name: &str) -> Self {
        Preview::ensure_type();
        Self(gtk::Builder::from_resource(&format!("/org/hiq/HiQ/{name}.ui")))
    }

    pub fn get<T: IsA<glib::Object>>(&self, id: &str) -> T {
        self.0.object(id).unwrap_or_else(|| panic!("the template has no {id}"))
    }
}

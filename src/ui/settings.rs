//! The preferences as properties, for switches and the board to bind to.

use std::cell::Cell;

use gtk::glib::{self, prelude::*, subclass::prelude::*};

use crate::store::{Preferences, Trouble};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Settings)]
    pub struct Settings {
        #[property(get, set)]
        warn: Cell<bool>,
        #[property(get, set)]
        mark_safe: Cell<bool>,
        #[property(get, set)]
        coordinates: Cell<bool>,
        #[property(get, set)]
        clock: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Settings {
        const NAME: &str = "HiQSettings";
        type Type = super::Settings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Settings {}
}

glib::wrapper! {
    pub struct Settings(ObjectSubclass<imp::Settings>);
}

impl Default for Settings {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Settings {
    /// Reads the stored preferences, and from then on saves each change.
    pub fn attach_to_store(&self, complain: impl Fn(&Trouble) + 'static) {
        let stored = Preferences::load().inspect_err(&complain).unwrap_or_default();
        self.set_warn(stored.warn);
        self.set_mark_safe(stored.mark_safe);
        self.set_coordinates(stored.coordinates);
        self.set_clock(stored.clock);
        self.connect_notify_local(None, move |settings, _| {
            let preferences = Preferences {
                warn: settings.warn(),
                mark_safe: settings.mark_safe(),
                coordinates: settings.coordinates(),
                clock: settings.clock(),
            };
            _ = preferences.save().inspect_err(&complain);
        });
    }
}

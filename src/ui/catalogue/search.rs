//! The browser's search bar and filter buttons, which between them make a [`Filter`].

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib, glib::clone};
use tr::tr;

use super::{browser::Browser, filter::Filter, own, shelf::Shelf, tile::Tile};
use crate::catalogue::{self, Collection};

/// The actions whose states make up the filter, with the search.
const FILTERS: [&str; 3] = ["collection", "difficulty", "progress"];

impl Browser {
    /// Closes the search, and says whether it was open.
    pub fn close_search(&self) -> bool {
        let open = self.imp().search_bar.is_search_mode();
        self.imp().search_bar.set_search_mode(false);
        open
    }

    pub(super) fn add_filters(&self) {
        let imp = self.imp();
        for name in FILTERS {
            let any = "".to_variant();
            let action = gio::SimpleAction::new_stateful(name, Some(any.type_()), &any);
            action.connect_state_notify(clone!(
                #[weak(rename_to = browser)]
                self,
                move |_| browser.filter_anew()
            ));
            imp.filters.add_action(&action);
        }
        self.insert_action_group("filter", Some(&imp.filters));

        let collections = Collection::ALL.map(|collection| (collection.id(), collection.title()));
        for (id, title) in
            [("", tr!("All"))].into_iter().chain(collections).chain([(own::ID, own::title())])
        {
            let button = gtk::ToggleButton::with_label(&title);
            button.set_detailed_action_name(&format!("filter.collection('{id}')"));
            imp.collections.append(&button);
        }
        for level in super::DIFFICULTIES {
            let action = format!("filter.difficulty('{level}')");
            imp.difficulties.append(Some(&catalogue::difficulty_name(level)), Some(&action));
        }
    }

    pub(super) fn connect_search(&self) {
        let imp = self.imp();
        imp.search_bar.connect_entry(&*imp.search);
        imp.search_bar.set_key_capture_widget(Some(self));
        imp.search_bar.connect_search_mode_enabled_notify(clone!(
            #[weak(rename_to = browser)]
            self,
            move |bar| _ = bar.is_search_mode() || browser.grab_focus()
        ));
        imp.search.connect_changed(clone!(
            #[weak(rename_to = browser)]
            self,
            move |_| browser.filter_anew()
        ));
        imp.search.connect_activate(clone!(
            #[weak(rename_to = browser)]
            self,
            move |_| _ = browser.first_shown().map(|tile| tile.activate())
        ));
        let down = gtk::CallbackAction::new(clone!(
            #[weak(rename_to = browser)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, _| browser.first_shown().is_some_and(|tile| tile.take_focus()).into()
        ));
        let keys = gtk::ShortcutController::new();
        keys.add_shortcut(gtk::Shortcut::new(
            gtk::ShortcutTrigger::parse_string("Down"),
            Some(down),
        ));
        imp.search.add_controller(keys);
    }

    fn first_shown(&self) -> Option<Tile> {
        self.shelves().iter().flat_map(Shelf::shown).next()
    }

    fn filter(&self) -> Filter {
        let imp = self.imp();
        let state = |name| imp.filters.action_state(name).and_then(|state| state.get::<String>());
        let [collection, difficulty, progress] =
            FILTERS.map(|name| state(name).unwrap_or_default());
        let difficulty = difficulty.parse().unwrap_or_default();
        Filter { search: imp.search.text().into(), collection, difficulty, progress }
    }

    pub(super) fn apply_filter(&self) {
        let (imp, filter) = (self.imp(), self.filter());
        self.shelves().iter().for_each(|shelf| shelf.apply(&filter));
        imp.extras.set_visible(filter == Filter::default());
        let none_yet = filter.collection == own::ID && self.own_shelf().tiles().is_empty();
        imp.none_yet.set_visible(none_yet);
        imp.nothing.set_visible(!none_yet && !self.shelves().iter().any(Shelf::get_visible));
        match filter.difficulty != 0 || !filter.progress.is_empty() {
            true => imp.filter_button.add_css_class("accent"),
            false => imp.filter_button.remove_css_class("accent"),
        }
    }

    fn filter_anew(&self) {
        self.apply_filter();
        self.imp().last_chosen.set(None);
        self.imp().scroller.vadjustment().set_value(0.0);
    }

    pub(super) fn show_all(&self) {
        for name in FILTERS {
            self.imp().filters.change_action_state(name, &"".to_variant());
        }
        self.close_search();
        self.grab_focus();
    }
}

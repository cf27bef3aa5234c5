//! The home page and the shelves of puzzles, one at a time, under one search.
//!
//! It changes nothing itself. It activates `catalogue.open`, `catalogue.rename` and
//! `catalogue.delete`, each with a puzzle's key as a string, and a widget above it installs those.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::{gio, glib, glib::clone};
use tr::tr;

use super::{home::Home, shelves::Shelves};
use crate::catalogue::{self, Collection};
use crate::play::{Badge, CatalogueView, Completion, Filter, Origin, Search};
use crate::store::Key;
use crate::ui::{compat, compat::lists, compat::newer, paint::Style, tree, tree::set_class};

/// The actions whose states make up the filter, with the search. An empty state means "any".
const FILTERS: [&str; 3] = ["origin", "difficulty", "status"];

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/browser.ui")]
    pub struct Browser {
        #[template_child]
        pub search_bar: TemplateChild<gtk::SearchBar>,
        #[template_child]
        pub search: TemplateChild<gtk::SearchEntry>,
        #[template_child]
        pub filter_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub difficulties: TemplateChild<gio::Menu>,
        #[template_child]
        pub collections: TemplateChild<gtk::Box>,
        #[template_child]
        pub collections_scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub shelves: TemplateChild<Shelves>,
        #[template_child]
        pub body: TemplateChild<gtk::Box>,
        /// The collections and the shelves, which take the place of the home page.
        #[template_child]
        pub all_puzzles: TemplateChild<gtk::Widget>,
        #[template_child]
        pub none_found: TemplateChild<gtk::Widget>,
        #[template_child]
        pub none_yet: TemplateChild<gtk::Widget>,
        pub filters: gio::SimpleActionGroup,
        pub home: Home,
        /// Whether the shelves were asked for. A search shows them too, for as long as it is open.
        pub browsing: Cell<bool>,
        pub view: RefCell<Option<CatalogueView>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Browser {
        const NAME: &str = "HiQBrowser";
        type Type = super::Browser;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            class.install_action("browser.search", None, |browser, _, _| {
                browser.imp().search_bar.set_search_mode(true);
                browser.imp().search.grab_focus();
            });
            class.install_action("browser.show-all", None, |browser, _, _| browser.browse(""));
            class.install_action("browser.show-packs", None, |browser, _, _| {
                browser.browse(Collection::Graded.id());
            });
            class.install_action("browser.show-own", None, |browser, _, _| {
                browser.browse(Origin::Own.id());
            });
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Browser {
        #[template_callback]
        fn search_toggled(&self) {
            self.obj().refresh();
            if !self.search_bar.is_search_mode() {
                self.obj().grab_focus();
            }
        }

        #[template_callback]
        fn search_changed(&self) {
            // The first key arrives before the bar opens. Opening it now takes the focus out of the
            // shelves, which would otherwise pass it to the first match on the way.
            if !self.search.text().is_empty() {
                self.search_bar.set_search_mode(true);
            }
            self.obj().apply_filter();
        }

        /// This comes once the typing has paused.
        #[template_callback]
        fn search_settled(&self) {
            if !self.search.text().is_empty() {
                let count = self.shelves.count();
                newer::announce(
                    &*self.obj(),
                    &tr!("{n} puzzle found" | "{n} puzzles found" % count),
                );
            }
        }

        #[template_callback]
        fn open_best_match(&self) {
            if let Some(key) = self.shelves.best_match().map(|key| key.to_string()) {
                _ = self.shelves.activate_action("shelves.choose", Some(&key.to_variant()));
            }
        }

        #[template_callback]
        fn search_key_pressed(&self, key: Keyval) -> glib::Propagation {
            let down = matches!(key, Keyval::Down | Keyval::KP_Down);
            let first = self.shelves.first_puzzle().filter(|_| down);
            first.is_some_and(|first| self.shelves.focus_puzzle(&first)).into()
        }

        /// The search bar takes what is typed elsewhere on the page only while it is closed. This
        /// does the same while it is open.
        #[template_callback]
        fn key_pressed(
            &self,
            key: Keyval,
            _code: u32,
            modifiers: ModifierType,
            keys: &gtk::EventControllerKey,
        ) -> glib::Propagation {
            let edits =
                key == Keyval::BackSpace || key.to_unicode().is_some_and(|c| !c.is_control());
            let shortcut =
                modifiers.intersects(ModifierType::CONTROL_MASK | ModifierType::ALT_MASK);
            let wanted = edits && !shortcut && self.search_bar.is_search_mode();
            let text = self.search.delegate().filter(|_| wanted);
            text.is_some_and(|text| self.search.grab_focus() && keys.forward(&text)).into()
        }
    }

    impl ObjectImpl for Browser {
        fn constructed(&self) {
            self.parent_constructed();
            self.body.append(&self.home.root);
            Style::watch(&*self.obj(), super::Browser::refresh);
            self.search_bar.connect_entry(&*self.search);
            self.search_bar.set_key_capture_widget(Some(&*self.obj()));
            lists::open_at_once(&self.search_bar);
            self.obj().add_filters();
            compat::mend_menu(&self.filter_button);
            // The buttons have no places until they are laid out.
            self.collections_scroller.hadjustment().connect_changed(clone!(
                #[weak(rename_to = browser)]
                self.obj(),
                move |_| _ = glib::idle_add_local_once(move || browser.scroll_to_collection())
            ));
        }
    }

    impl WidgetImpl for Browser {
        fn grab_focus(&self) -> bool {
            if self.obj().is_home() {
                return self.home.grab_focus();
            }
            self.shelves.focus_last_chosen()
                || [&self.none_found, &self.none_yet]
                    .iter()
                    .any(|notice| notice.child_focus(gtk::DirectionType::TabForward))
        }
    }

    impl BinImpl for Browser {}
}

glib::wrapper! {
    pub struct Browser(ObjectSubclass<imp::Browser>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for Browser {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Browser {
    /// The shelves are brought up to date only while they show. If the puzzle with the focus has
    /// gone, a neighbour takes the focus.
    pub fn show_view(&self, view: &CatalogueView) {
        self.imp().view.replace(Some(view.clone()));
        self.refresh();
    }

    /// Puts the focus on a puzzle's tile, unless a filter hides it.
    pub fn focus_puzzle(&self, key: &Key) {
        if self.is_home() {
            self.browse("");
        }
        self.imp().shelves.focus_puzzle(key);
    }

    /// Closes the search, or else the shelves, and says whether either was open.
    pub fn step_back(&self) -> bool {
        let (imp, was_home) = (self.imp(), self.is_home());
        if imp.search_bar.is_search_mode() {
            imp.search_bar.set_search_mode(false);
        } else if !was_home {
            self.go_home();
            self.grab_focus();
        }
        !was_home
    }

    pub fn go_home(&self) {
        self.imp().browsing.set(false);
        self.imp().search_bar.set_search_mode(false);
        self.refresh();
    }

    fn is_home(&self) -> bool {
        !self.imp().browsing.get() && !self.imp().search_bar.is_search_mode()
    }

    /// Shows the shelves of one origin, or with an empty id all of them.
    fn browse(&self, origin: &str) {
        self.set_filters(origin);
        self.imp().browsing.set(true);
        self.imp().search_bar.set_search_mode(false);
        self.refresh();
        self.grab_focus();
        self.scroll_to_collection();
    }

    /// In a narrow window, the chosen collection may lie beyond the edge.
    fn scroll_to_collection(&self) {
        let imp = self.imp();
        let buttons = tree::all::<gtk::ToggleButton>(&*imp.collections);
        let chosen = buttons.iter().find(|button| button.is_active());
        if let Some(area) = chosen.and_then(|button| button.compute_bounds(&*imp.collections)) {
            let (left, width) = (f64::from(area.x()), f64::from(area.width()));
            imp.collections_scroller
                .hadjustment()
                .clamp_page(left - width / 2.0, left + 1.5 * width);
        }
    }

    /// Shows the home page or the shelves, whichever is due.
    fn refresh(&self) {
        let (imp, home) = (self.imp(), self.is_home());
        imp.home.root.set_visible(home);
        imp.all_puzzles.set_visible(!home);
        imp.filter_button.set_visible(!home);
        let Some(view) = imp.view.borrow().clone() else { return };
        if home {
            // A search from the home page is among all the puzzles.
            self.set_filters("");
            return imp.home.show(&view.home);
        }
        self.apply_filter();
        if !Arc::ptr_eq(&view.listings, &imp.shelves.listings()) {
            self.change_shelves(|| imp.shelves.set_listings(&view.listings));
        }
    }

    /// Makes the first tiles and their pictures ahead of time, for a window of that size. The
    /// browser must be in the window, and have its listings.
    pub fn prepare(&self, width: i32, height: i32) {
        let lay_out = || {
            let width = width.max(self.measure(gtk::Orientation::Horizontal, -1).0);
            let height = height.max(self.measure(gtk::Orientation::Vertical, width).0);
            self.allocate(width, height, -1, None);
        };
        self.imp().browsing.set(true);
        self.refresh();
        lay_out();
        self.imp().shelves.follow_view();
        lay_out();
        self.go_home();
        lay_out();
    }

    fn add_filters(&self) {
        let imp = self.imp();
        for name in FILTERS {
            let any = "".to_variant();
            let action = gio::SimpleAction::new_stateful(name, Some(any.type_()), &any);
            action.connect_state_notify(clone!(
                #[weak(rename_to = browser)]
                self,
                move |_| browser.apply_filter()
            ));
            imp.filters.add_action(&action);
        }
        self.insert_action_group("filter", Some(&imp.filters));

        let origins = Origin::all().map(|origin| (origin.id(), origin.title()));
        for (id, title) in [("", tr!("All"))].into_iter().chain(origins) {
            let button = gtk::ToggleButton::with_label(&title);
            button.set_detailed_action_name(&format!("filter.origin('{id}')"));
            imp.collections.append(&button);
        }
        for level in super::DIFFICULTIES {
            let action = format!("filter.difficulty('{level}')");
            imp.difficulties.append(Some(&catalogue::difficulty_name(level)), Some(&action));
        }
    }

    fn filter(&self) -> Filter {
        let imp = self.imp();
        let state = |name| imp.filters.action_state(name).and_then(|state| state.get::<String>());
        let [origin, difficulty, status] = FILTERS.map(|name| state(name).unwrap_or_default());
        Filter {
            search: Search::new(&imp.search.text()),
            origin: Origin::all().find(|known| known.id() == origin),
            difficulty: difficulty.parse().ok(),
            status: match status.as_str() {
                "unsolved" => Some(Completion::Unsolved),
                "in-progress" => Some(Completion::InProgress),
                "solved" => Some(Completion::Solved),
                "helped" => Some(Completion::Earned(Badge::Solved)),
                "unaided" => Some(Completion::Earned(Badge::Unaided)),
                "at-par" => Some(Completion::Earned(Badge::AtPar)),
                _ => None,
            },
        }
    }

    fn apply_filter(&self) {
        if self.is_home() {
            return;
        }
        let (imp, filter) = (self.imp(), self.filter());
        let is_filtered = filter.difficulty.is_some() || filter.status.is_some();
        set_class(&*imp.filter_button, "accent", is_filtered);
        self.change_shelves(|| imp.shelves.set_filter(filter));
    }

    /// Makes a change, and then shows a notice over the shelves if it has left them empty.
    fn change_shelves(&self, change: impl FnOnce()) {
        let imp = self.imp();
        let had_focus = imp.shelves.focus_child().is_some();
        change();
        let none_yet = self.filter().origin == Some(Origin::Own)
            && !imp.shelves.listings().iter().any(|listing| listing.origin() == Origin::Own);
        imp.none_yet.set_visible(none_yet);
        imp.none_found.set_visible(!none_yet && imp.shelves.is_empty());
        if had_focus && imp.shelves.is_empty() {
            self.grab_focus();
        }
    }

    fn set_filters(&self, origin: &str) {
        for (name, state) in FILTERS.into_iter().zip([origin, "", ""]) {
            self.imp().filters.change_action_state(name, &state.to_variant());
        }
    }
}

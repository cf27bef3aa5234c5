//! The shelves of puzzles, with the search and the filters over them.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib, glib::clone};
use tr::tr;

use super::{filter::Filter, item::Item, own, shelf::Shelf, tile::Tile};
use crate::catalogue::{self, Collection};
use crate::store::{Key, Own, Progress};
use crate::ui::paint::Look;

/// The actions whose states make up the filter, with the search.
const FILTERS: [&str; 3] = ["collection", "difficulty", "progress"];
/// This many shelves fill a window, even if the player's own is bare. The rest are stocked later.
const FIRST_SHELVES: usize = 4;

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
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub extras: TemplateChild<gtk::Box>,
        #[template_child]
        pub today: TemplateChild<gtk::Label>,
        #[template_child]
        pub nothing: TemplateChild<gtk::Widget>,
        pub shelves: OnceCell<Vec<Shelf>>,
        pub progress: RefCell<HashMap<Key, Progress>>,
        pub filters: gio::SimpleActionGroup,
        pub last_chosen: glib::WeakRef<Tile>,
        /// The style and scale that the faces were painted for. None before the first frame.
        pub painted: Cell<Option<(Look, i32)>>,
        on_layout: RefCell<Option<glib::SignalHandlerId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Browser {
        const NAME: &str = "HiQBrowser";
        type Type = super::Browser;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("browser.search", None, |browser, _, _| {
                browser.imp().search_bar.set_search_mode(true);
                browser.imp().search.grab_focus();
            });
            class.install_action("browser.show-all", None, |browser, _, _| browser.show_all());
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Browser {
        fn constructed(&self) {
            self.parent_constructed();
            let browser = self.obj();
            browser.shelves().iter().for_each(|shelf| self.column.append(shelf));
            browser.shelves().iter().take(FIRST_SHELVES).for_each(Shelf::stock);
            browser.add_filters();
            browser.connect_search();
            let restyle = glib::closure_local!(
                #[watch]
                browser,
                move |_: adw::StyleManager, _: glib::ParamSpec| browser.queue_allocate()
            );
            adw::StyleManager::default().connect_closure("notify", false, restyle);
        }
    }

    impl WidgetImpl for Browser {
        /// What is in view is known only after a layout. A change made then is still in that frame.
        fn map(&self) {
            self.parent_map();
            let browser = self.obj();
            let follow = clone!(
                #[weak]
                browser,
                move |_: &_| browser.follow_view()
            );
            self.on_layout.replace(browser.frame_clock().map(|clock| clock.connect_layout(follow)));
            browser.queue_allocate();
        }

        fn unmap(&self) {
            if let Some((clock, handler)) = self.obj().frame_clock().zip(self.on_layout.take()) {
                clock.disconnect(handler);
            }
            self.parent_unmap();
        }

        fn grab_focus(&self) -> bool {
            // With the focus nowhere, Tab leads to the top.
            self.obj().root().inspect(|root| root.set_focus(gtk::Widget::NONE));
            let tile = self
                .last_chosen
                .upgrade()
                .filter(|tile| tile.get_visible() && tile.root().is_some());
            tile.is_some_and(|tile| tile.grab_focus())
                || self.column.child_focus(gtk::DirectionType::TabForward)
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
    pub fn show_progress(&self, progress: HashMap<Key, Progress>) {
        for tile in self.tiles() {
            let progress = progress.get(&tile.item().key());
            tile.set_progress(progress.copied().unwrap_or_default());
        }
        self.imp().progress.replace(progress);
        self.apply_filter();
    }

    pub fn show_own(&self, puzzles: Vec<Own>) {
        self.own_shelf().fill(puzzles.into_iter().map(Item::Own));
        self.show_progress(self.imp().progress.take());
    }

    /// Where one of the player's puzzles is among those shown.
    pub fn place_of(&self, own: &Own) -> Option<usize> {
        self.own_shelf().shown().position(|tile| tile.item().key() == own.key())
    }

    /// Puts the focus at that place, or as near as there is a tile.
    pub fn focus_own(&self, place: usize) {
        self.imp().last_chosen.set(self.own_shelf().shown().take(place + 1).last().as_ref());
        self.grab_focus();
    }

    /// Sets the line under "Daily Puzzle".
    pub fn show_today(&self, text: &str) {
        self.imp().today.set_text(text);
    }

    /// Closes the search, and says whether it was open.
    pub fn close_search(&self) -> bool {
        let open = self.imp().search_bar.is_search_mode();
        self.imp().search_bar.set_search_mode(false);
        open
    }

    pub fn connect_chosen(&self, chosen: impl Fn(&Item) + Clone + 'static) {
        for shelf in self.shelves() {
            let chosen = chosen.clone();
            shelf.connect_chosen(clone!(
                #[weak(rename_to = browser)]
                self,
                move |tile| {
                    browser.imp().last_chosen.set(Some(tile));
                    chosen(tile.item());
                }
            ));
        }
    }

    fn shelves(&self) -> &[Shelf] {
        self.imp().shelves.get_or_init(Shelf::all)
    }

    fn own_shelf(&self) -> &Shelf {
        &self.shelves()[0]
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.shelves().iter().flat_map(Shelf::tiles)
    }

    fn add_filters(&self) {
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

    fn connect_search(&self) {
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
            move |_| _ =
                browser.shelves().iter().flat_map(Shelf::shown).next().map(|tile| tile.activate())
        ));
    }

    fn filter(&self) -> Filter {
        let imp = self.imp();
        let state = |name| imp.filters.action_state(name).and_then(|state| state.get::<String>());
        let [collection, difficulty, progress] =
            FILTERS.map(|name| state(name).unwrap_or_default());
        let difficulty = difficulty.parse().unwrap_or_default();
        Filter { search: imp.search.text().into(), collection, difficulty, progress }
    }

    fn apply_filter(&self) {
        let (imp, filter) = (self.imp(), self.filter());
        self.shelves().iter().for_each(|shelf| shelf.apply(&filter));
        imp.extras.set_visible(filter == Filter::default());
        imp.nothing.set_visible(!self.shelves().iter().any(Shelf::get_visible));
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

    fn show_all(&self) {
        for name in FILTERS {
            self.imp().filters.change_action_state(name, &"".to_variant());
        }
        self.close_search();
        self.grab_focus();
    }

    fn stock_when_idle(&self) {
        let browser = self.clone();
        glib::idle_add_local_once(move || {
            browser.shelves().iter().for_each(Shelf::stock);
            browser.show_progress(browser.imp().progress.take());
        });
    }

    fn follow_view(&self) {
        let style = Some((Look::current(), self.scale_factor()));
        match self.imp().painted.replace(style) {
            None => self.stock_when_idle(),
            before if before != style => self.tiles().for_each(|tile| tile.drop_face()),
            Some(_) => {}
        }
        self.shelves().iter().for_each(|shelf| shelf.follow_view(&*self.imp().scroller));
    }
}

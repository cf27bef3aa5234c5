//! The shelves of puzzles, with the search and the filters over them.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib, glib::clone};

use super::{item::Item, shelf::Shelf, tile::Tile};
use crate::store::{Key, Own, Progress};
use crate::ui::{paint::Look, tree};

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
        #[template_child]
        pub none_yet: TemplateChild<gtk::Widget>,
        pub shelves: OnceCell<Vec<Shelf>>,
        pub filters: gio::SimpleActionGroup,
        pub last_chosen: glib::WeakRef<Tile>,
        /// The style and scale that the faces were painted for.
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
            self.obj().root().inspect(|root| root.set_focus(gtk::Widget::NONE));
            self.last_chosen.upgrade().is_some_and(|tile| tile.take_focus())
                || tree::children(&*self.column)
                    .any(|child| child.child_focus(gtk::DirectionType::TabForward))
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
    /// Shows the player's own puzzles, and their progress with every puzzle.
    pub fn stock(&self, own: Vec<Own>, progress: &HashMap<Key, Progress>) {
        self.own_shelf().fill(own.into_iter().map(Item::Own));
        for tile in self.tiles() {
            tile.set_progress(progress.get(&tile.key()).copied().unwrap_or_default());
        }
        self.apply_filter();
    }

    /// Where one of the player's puzzles is among those shown.
    pub fn place_of(&self, own: &Own) -> Option<usize> {
        let key = own.key();
        self.own_shelf().shown().position(|tile| tile.key() == key)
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

    pub fn connect_chosen(&self, chosen: impl Fn(&Item) + Clone + 'static) {
        for shelf in self.shelves() {
            let chosen = chosen.clone();
            shelf.connect_chosen(clone!(
                #[weak(rename_to = browser)]
                self,
                move |tile| {
                    browser.imp().last_chosen.set(Some(tile));
                    chosen(&tile.item());
                }
            ));
        }
    }

    pub(super) fn shelves(&self) -> &[Shelf] {
        self.imp().shelves.get_or_init(Shelf::all)
    }

    pub(super) fn own_shelf(&self) -> &Shelf {
        &self.shelves()[0]
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.shelves().iter().flat_map(Shelf::tiles)
    }

    /// Gives faces to the tiles that the last layout put in view.
    pub fn follow_view(&self) {
        let style = Some((Look::current(), self.scale_factor()));
        if self.imp().painted.replace(style) != style {
            self.tiles().for_each(|tile| tile.drop_face());
        }
        self.shelves().iter().for_each(|shelf| shelf.follow_view(&*self.imp().scroller));
    }
}

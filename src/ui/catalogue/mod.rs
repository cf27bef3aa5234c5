//! The page on which a puzzle is chosen.
//!
//! The `browser` shows the `home` page, or else the search and the filters over the `shelves`: a
//! list view of a `grid`, in which each `row` is a heading or a few `tile`s with their `pictures`.
//! It leads to pages that are built when first asked for: the `calendar`, `my_board`, `random`, and
//! `ends`, where an `argument` explains an impossible choice.

mod argument;
mod browser;
mod calendar;
mod ends;
mod grid;
mod home;
mod my_board;
mod pictures;
mod random;
mod row;
mod shelves;
mod tile;

use std::cell::{OnceCell, RefCell};
use std::{ops::RangeInclusive, sync::Arc};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::glib;

use super::{dialogs, driver::Sender, tree};
use crate::catalogue::{self, Entry};
use crate::play::{CatalogueView, ChooseCommand, Command, Listing, Page};
use crate::store::Key;
use {browser::Browser, ends::EndsPage, random::RandomPage};
use {calendar::CalendarPage, my_board::MyBoardPage};

const DIFFICULTIES: RangeInclusive<u8> = 1..=5;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CataloguePage {
        pub sender: RefCell<Sender>,
        pub(super) browser: Browser,
        pub(super) random: OnceCell<RandomPage>,
        pub(super) ends: OnceCell<EndsPage>,
        pub(super) calendar: OnceCell<CalendarPage>,
        pub(super) my_board: OnceCell<MyBoardPage>,
        /// The button that led from the browser to another page.
        pub left_from: RefCell<Option<gtk::Widget>>,
        pub listings: RefCell<Arc<[Arc<Listing>]>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CataloguePage {
        const NAME: &str = "HiQCataloguePage";
        type Type = super::CataloguePage;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("catalogue");
            let mut install = |name, act: fn(&Self::Type)| {
                class.install_action(name, None, move |page, _, _| act(page));
            };
            install("catalogue.back", super::CataloguePage::back);
            install("catalogue.daily", |page| page.send(ChooseCommand::Daily));
            install("catalogue.calendar", |page| page.send(ChooseCommand::Calendar));
            install("catalogue.my-board", |page| page.send(page.my_board().chosen_shape()));
            install("catalogue.random", |page| page.random().begin());
            install("catalogue.ends", |page| page.send(page.ends().chosen_board()));
            let mut install = |name, act: fn(&Self::Type, Key)| {
                class.install_action(name, Some(glib::VariantTy::STRING), move |page, _, key| {
                    let key = key.and_then(|key| key.get::<String>()?.try_into().ok());
                    key.into_iter().for_each(|key| act(page, key));
                });
            };
            install("catalogue.open", |page, key| page.send(ChooseCommand::Open(key)));
            install("catalogue.delete", |page, key| page.send(ChooseCommand::Delete(key)));
            install("catalogue.rename", super::CataloguePage::rename);
            class.add_binding_action(Keyval::z, ModifierType::CONTROL_MASK, "win.undelete");
            class.add_binding_action(Keyval::Escape, ModifierType::empty(), "catalogue.back");
            class.add_binding_action(Keyval::Left, ModifierType::ALT_MASK, "catalogue.back");
        }
    }

    impl ObjectImpl for CataloguePage {}
    impl WidgetImpl for CataloguePage {}
    impl BoxImpl for CataloguePage {}
}

glib::wrapper! {
    pub struct CataloguePage(ObjectSubclass<imp::CataloguePage>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl CataloguePage {
    pub fn new(sender: Sender) -> Self {
        let page: Self = glib::Object::builder().property("homogeneous", true).build();
        page.imp().sender.replace(sender);
        page.append(&page.imp().browser);
        page
    }

    /// Does the work of a first showing ahead of time, for a window of that size.
    pub fn prepare(&self, shelves: &CatalogueView, width: i32, height: i32) {
        self.show_shelves(shelves);
        self.imp().browser.prepare(width, height);
    }

    /// `arrived` says that the game or the editor was showing till now.
    pub fn show_page(&self, page: &Page, arrived: bool) {
        let imp = self.imp();
        match page {
            Page::Random(view) => {
                self.turn_to(&self.random().root);
                self.random().show(view);
            }
            Page::Ends(view) => self.ends().show(view, self.turn_to(&self.ends().root)),
            Page::Calendar(view) => self.calendar().show(view, self.turn_to(&self.calendar().root)),
            Page::MyBoard(view) => self.my_board().show(view, self.turn_to(&self.my_board().root)),
            Page::Catalogue(shelves) => {
                let button = imp.left_from.take();
                self.turn_to(imp.browser.upcast_ref());
                if arrived {
                    imp.browser.go_home();
                }
                self.show_shelves(shelves);
                match button {
                    _ if arrived => imp.browser.grab_focus(),
                    Some(button) => button.grab_focus(),
                    None => false,
                };
            }
            Page::Game(_) | Page::Editor(_) => {}
        }
    }

    pub fn focus_puzzle(&self, key: &Key) {
        self.imp().browser.focus_puzzle(key);
    }

    fn show_shelves(&self, shelves: &CatalogueView) {
        self.imp().listings.replace(shelves.listings.clone());
        self.imp().browser.show_view(shelves);
    }

    /// Shows one page alone, and says whether it was hidden till now.
    fn turn_to(&self, shown: &gtk::Widget) -> bool {
        let arrived = !shown.get_visible();
        if arrived && *shown != self.imp().browser {
            self.imp().left_from.replace(self.root().and_then(|root| root.focus()));
        }
        tree::children(self).for_each(|page| page.set_visible(page == *shown));
        arrived
    }

    fn send(&self, command: ChooseCommand) {
        self.sender().send(Command::Choose(command));
    }

    fn sender(&self) -> Sender {
        self.imp().sender.borrow().clone()
    }

    fn back(&self) {
        let browser = &self.imp().browser;
        if !(browser.get_visible() && browser.step_back()) {
            self.send(ChooseCommand::Back);
        }
    }

    fn rename(&self, key: Key) {
        let listing = self.imp().listings.borrow().iter().find(|own| *own.key() == key).cloned();
        if let Some((listing, window)) = listing.zip(self.root().and_downcast()) {
            let is_named = !listing.puzzle().name().is_empty();
            dialogs::rename(&window, key, if is_named { listing.title() } else { "" });
        }
    }

    fn random(&self) -> &RandomPage {
        self.imp().random.get_or_init(|| RandomPage::new(&self.sender(), self))
    }

    fn ends(&self) -> &EndsPage {
        self.imp().ends.get_or_init(|| EndsPage::new(&self.sender(), self))
    }

    fn calendar(&self) -> &CalendarPage {
        self.imp().calendar.get_or_init(|| CalendarPage::new(&self.sender(), self))
    }

    fn my_board(&self) -> &MyBoardPage {
        self.imp().my_board.get_or_init(|| MyBoardPage::new(&self.sender(), self))
    }

    fn add_page(&self, page: gtk::Widget) -> gtk::Widget {
        page.set_visible(false);
        self.append(&page);
        page
    }
}

/// The names of the classic boards, for a list to choose from.
fn board_names() -> gtk::StringList {
    catalogue::boards().map(Entry::title).collect()
}

/// The board at a place in that list.
fn board_at(position: u32) -> &'static Entry {
    catalogue::boards().nth(position as usize).unwrap_or_else(catalogue::first)
}

//! The page on which a puzzle is chosen.
//!
//! The `browser` shows each `shelf` of `tile`s that the `search`'s `filter` lets through. It leads to the
//! daily puzzle, and to two pages that are built when first asked for: `random` and `ends`, where
//! an `argument` explains an impossible choice. Whatever is slow runs as a `job`. Each tile is
//! an `item`: a built-in puzzle, or one of the player's `own`.

mod argument;
mod browser;
mod ends;
mod filter;
mod item;
mod own;
mod random;
mod search;
mod shelf;
mod tile;

use std::cell::{OnceCell, RefCell};
use std::{ops::RangeInclusive, rc::Rc, sync::OnceLock};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::glib::{self, clone, subclass::Signal};
use tr::tr;

use super::{job::Job, session::Session};
use crate::catalogue::{self, Collection, Entry};
use crate::game::Puzzle;
use crate::store::{Key, Own};
use browser::Browser;
use ends::EndsPage;
use item::Item;
use random::RandomPage;

const DIFFICULTIES: RangeInclusive<u8> = 1..=5;

/// A year, a month and a day.
type Date = (i32, i32, i32);

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CataloguePage {
        pub session: OnceCell<Session>,
        /// Shows one page at a time. A `Stack` would leave the others in the accessibility tree.
        pub pages: gtk::Box,
        /// The page that is shown in place of the browser, and the button that led to it.
        pub entered: RefCell<Option<(gtk::Widget, Option<gtk::Widget>)>>,
        pub(super) browser: Browser,
        pub(super) random: OnceCell<Rc<RandomPage>>,
        pub(super) ends: OnceCell<Rc<EndsPage>>,
        pub toasts: adw::ToastOverlay,
        /// The toast that offers to undo a deletion.
        pub toast: RefCell<Option<adw::Toast>>,
        /// The player's puzzles that undo would bring back, the latest last.
        pub deleted: RefCell<Vec<Own>>,
        /// Makes the daily puzzle, to play it or to see whether it is solved.
        pub(super) daily: RefCell<Option<Job>>,
        /// The last one made, and its date.
        pub made: RefCell<Option<(Puzzle, Date)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CataloguePage {
        const NAME: &str = "HiQCataloguePage";
        type Type = super::CataloguePage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("catalogue");
            class.install_action("catalogue.back", None, |page, _, _| page.back());
            class.install_action("catalogue.daily", None, |page, _, _| page.open_daily());
            class.install_action("catalogue.random", None, |page, _, _| {
                let random = page.imp().random.get_or_init(|| RandomPage::new(page.opener()));
                page.enter(&random.root);
                random.begin();
            });
            class.install_action("catalogue.ends", None, |page, _, _| {
                let ends = page.imp().ends.get_or_init(|| EndsPage::new(page.opener()));
                page.enter(&ends.root);
                ends.begin();
            });
            class.install_action("catalogue.undelete", None, |page, _, _| page.undelete());
            class.add_binding_action(Keyval::z, ModifierType::CONTROL_MASK, "catalogue.undelete");
            class.add_binding_action(Keyval::Escape, ModifierType::empty(), "catalogue.back");
            class.add_binding_action(Keyval::Left, ModifierType::ALT_MASK, "catalogue.back");
        }
    }

    impl ObjectImpl for CataloguePage {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![Signal::builder("done").build()])
        }

        fn constructed(&self) {
            self.parent_constructed();
            self.pages.set_homogeneous(true);
            self.pages.append(&self.browser);
            self.toasts.set_child(Some(&self.pages));
            self.obj().set_child(Some(&self.toasts));
            self.browser.connect_chosen(clone!(
                #[weak(rename_to = page)]
                self.obj(),
                move |item| page.open_item(item)
            ));
        }
    }

    impl WidgetImpl for CataloguePage {}
    impl BinImpl for CataloguePage {}
}

glib::wrapper! {
    pub struct CataloguePage(ObjectSubclass<imp::CataloguePage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CataloguePage {
    pub fn new(session: &Session) -> Self {
        let page: Self = glib::Object::new();
        page.imp().session.get_or_init(|| session.clone());
        page
    }

    /// Does the work of a first showing ahead of time, for a window of that size.
    pub fn rehearse(&self, width: i32, height: i32) {
        self.restock();
        let lay_out = || {
            let (least_width, ..) = self.measure(gtk::Orientation::Horizontal, -1);
            let (least_height, ..) =
                self.measure(gtk::Orientation::Vertical, width.max(least_width));
            self.allocate(width.max(least_width), height.max(least_height), -1, None);
        };
        lay_out();
        self.imp().browser.follow_view();
        lay_out();
    }

    /// Shows the shelves with the player's latest progress, and puts the focus in them.
    pub fn refresh(&self) {
        self.leave();
        self.imp().browser.close_search();
        self.restock();
        self.imp().browser.grab_focus();
    }

    /// Calls back when the player goes back, or has opened a puzzle.
    pub fn connect_done(&self, done: impl Fn() + 'static) {
        self.connect_closure("done", false, glib::closure_local!(move |_: Self| done()));
    }

    fn restock(&self) {
        let (browser, progress) = (self.imp().browser.clone(), self.session().progress());
        browser.stock(self.session().own_puzzles(), &progress);
        // Translators: a date for g_date_time_format, such as "2 January".
        browser.show_today(&today().format(&tr!("%-d %B")).unwrap_or_default());
        self.make_daily(move |puzzle| {
            if progress.get(&Key::of_content(&puzzle)).is_some_and(|progress| progress.solved) {
                browser.show_today(&tr!("Solved today"));
            }
        });
    }

    fn session(&self) -> &Session {
        self.imp().session.get().expect("set on construction")
    }

    fn enter(&self, page: &gtk::Widget) {
        let imp = self.imp();
        if page.parent().is_none() {
            imp.pages.append(page);
        }
        imp.entered.replace(Some((page.clone(), self.root().and_then(|root| root.focus()))));
        imp.browser.set_visible(false);
        page.set_visible(true);
    }

    /// Returns to the browser, and says whether another page was shown.
    fn leave(&self) -> bool {
        let Some((page, button)) = self.imp().entered.take() else { return false };
        self.imp().browser.set_visible(true);
        button.inspect(|button| _ = button.grab_focus());
        page.set_visible(false);
        true
    }

    fn back(&self) {
        if !self.leave() && !self.imp().browser.close_search() {
            self.emit_by_name::<()>("done", &[]);
        }
    }

    /// The player may have gone elsewhere by the time it is made.
    fn open_daily(&self) {
        let (browser, open) = (self.imp().browser.clone(), self.opener());
        self.make_daily(move |puzzle| {
            if browser.is_mapped() {
                open(puzzle);
            }
        });
    }

    fn make_daily(&self, done: impl FnOnce(Puzzle) + 'static) {
        let date @ (year, month, day) = today().ymd();
        let made = self.imp().made.borrow().clone();
        if let Some((puzzle, _)) = made.filter(|(_, then)| *then == date) {
            return done(puzzle);
        }
        let make = move |_| catalogue::daily(year, month.unsigned_abs(), day.unsigned_abs());
        let keep = clone!(
            #[weak(rename_to = page)]
            self,
            move |puzzle: Puzzle| {
                page.imp().made.replace(Some((puzzle.clone(), date)));
                done(puzzle);
            }
        );
        self.imp().daily.replace(Some(Job::start(make, keep)));
    }

    fn open_item(&self, item: &Item) {
        match item {
            Item::BuiltIn(entry) => self.session().open_entry(entry),
            Item::Own(own) => self.session().resume_own(own),
        }
        self.emit_by_name::<()>("done", &[]);
    }

    /// A puzzle that is one of the classics opens as that, so that it has one game and one record.
    fn open(&self, puzzle: Puzzle) {
        let same = |entry: &&Entry| {
            entry.collection == Collection::Classics
                && entry.puzzle().named(puzzle.name()) == puzzle
        };
        if let Some(entry) = catalogue::entries().iter().find(same) {
            return self.open_item(&Item::BuiltIn(entry));
        }
        self.session().open_puzzle(puzzle);
        self.emit_by_name::<()>("done", &[]);
    }

    fn opener(&self) -> impl Fn(Puzzle) + use<> {
        clone!(
            #[weak(rename_to = page)]
            self,
            move |puzzle| page.open(puzzle)
        )
    }
}

fn today() -> glib::DateTime {
    glib::DateTime::now_local().expect("the year is below 10000")
}

/// The names of the classic boards, for a list to choose from.
fn board_names() -> gtk::StringList {
    catalogue::boards().map(Entry::title).collect()
}

/// The board at a place in that list.
fn board_at(position: u32) -> &'static Entry {
    catalogue::boards().nth(position as usize).unwrap_or_else(catalogue::first)
}

/// Has a page act on a signal, for as long as the page lives.
fn on<P: 'static>(page: &Rc<P>, widget: &impl IsA<glib::Object>, signal: &str, act: fn(&Rc<P>)) {
    let page = Rc::downgrade(page);
    widget.connect_local(signal, false, move |_| {
        page.upgrade().inspect(act);
        None
    });
}

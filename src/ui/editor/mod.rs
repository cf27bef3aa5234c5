//! The page on which a board is arranged.
//!
//! The `bench` holds the draft and shows it, its `actions` change it, and the `verdict` judges it.

mod actions;
mod bench;
mod verdict;

use std::{cell::OnceCell, rc::Rc, sync::OnceLock};

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone, subclass::Signal};

use super::session::Session;
use crate::game::Puzzle;
use bench::Bench;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct EditorPage {
        pub(super) bench: OnceCell<Rc<Bench>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for EditorPage {
        const NAME: &str = "HiQEditorPage";
        type Type = super::EditorPage;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("editor");
        }
    }

    impl ObjectImpl for EditorPage {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![Signal::builder("done").build()])
        }
    }

    impl WidgetImpl for EditorPage {}
    impl BinImpl for EditorPage {}
}

glib::wrapper! {
    pub struct EditorPage(ObjectSubclass<imp::EditorPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl EditorPage {
    pub fn new(session: &Session) -> Self {
        let page: Self = glib::Object::new();
        let done = clone!(
            #[weak]
            page,
            move || page.emit_by_name::<()>("done", &[])
        );
        page.set_child(Some(&page.imp().bench.get_or_init(|| Bench::new(session, done)).root));
        page
    }

    /// Takes up any unfinished work, or else the position being played.
    pub fn open(&self) {
        self.imp().bench.get().inspect(|bench| bench.open());
    }

    /// The draft, if it has what a puzzle needs.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.imp().bench.get()?.draft().puzzle().ok()
    }

    /// Shows a message under the board until the next change.
    pub fn tell(&self, message: &str) {
        self.imp().bench.get().inspect(|bench| bench.verdict.tell(message.to_owned()));
    }

    /// Calls back when the player goes back, or has opened the puzzle.
    pub fn connect_done(&self, done: impl Fn() + 'static) {
        self.connect_closure("done", false, glib::closure_local!(move |_: Self| done()));
    }
}

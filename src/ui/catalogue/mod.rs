//! The page on which a puzzle is chosen.

use std::cell::OnceCell;
use std::sync::OnceLock;

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, subclass::Signal};

use super::session::Session;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CataloguePage {
        pub session: OnceCell<Session>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CataloguePage {
        const NAME: &str = "HiQCataloguePage";
        type Type = super::CataloguePage;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for CataloguePage {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| vec![Signal::builder("done").build()])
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

    /// Brings the page up to date, and puts the focus in it.
    pub fn refresh(&self) {
        self.child_focus(gtk::DirectionType::TabForward);
    }

    /// Calls back when the player goes back, or has opened a puzzle.
    pub fn connect_done(&self, done: impl Fn() + 'static) {
        self.connect_closure("done", false, glib::closure_local!(move |_: Self| done()));
    }
}

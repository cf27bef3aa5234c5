//! The page on which a board is arranged.

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, subclass::Signal};

use super::session::Session;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct EditorPage;

    #[glib::object_subclass]
    impl ObjectSubclass for EditorPage {
        const NAME: &str = "HiQEditorPage";
        type Type = super::EditorPage;
        type ParentType = adw::Bin;
    }

    impl ObjectImpl for EditorPage {
        fn signals() -> &'static [Signal] {
            static SIGNALS: std::sync::OnceLock<Vec<Signal>> = std::sync::OnceLock::new();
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
    pub fn new(_session: &Session) -> Self {
        glib::Object::new()
    }

    /// Takes up the position being played.
    pub fn open(&self) {}

    /// Calls back when the player goes back, or has opened the puzzle.
    pub fn connect_done(&self, done: impl Fn() + 'static) {
        self.connect_closure("done", false, glib::closure_local!(move |_: Self| done()));
    }
}

//! One puzzle on the page. It has a size and a name, but no face until it comes into view.

use std::cell::{Cell, OnceCell, RefCell};

use gtk::{accessible::Property, glib, prelude::*, subclass::prelude::*};
use tr::tr;

use super::job::Job;
use crate::catalogue::{self, Entry};
use crate::game::Holes;
use crate::store::Progress;
use crate::ui::paint::{self, Look};
use crate::ui::{dialogs::Template, wording};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Tile {
        pub entry: OnceCell<&'static Entry>,
        pub progress: Cell<Progress>,
        pub painting: RefCell<Option<Job>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tile {
        const NAME: &str = "HiQTile";
        type Type = super::Tile;
        type ParentType = gtk::FlowBoxChild;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("tile");
        }
    }

    impl ObjectImpl for Tile {}
    impl WidgetImpl for Tile {}
    impl FlowBoxChildImpl for Tile {}
}

glib::wrapper! {
    pub struct Tile(ObjectSubclass<imp::Tile>)
        @extends gtk::FlowBoxChild, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Tile {
    pub fn new(entry: &'static Entry) -> Self {
        let tile: Self = glib::Object::new();
        tile.imp().entry.get_or_init(|| entry);
        tile.name();
        tile
    }

    pub fn entry(&self) -> &'static Entry {
        self.imp().entry.get().expect("set on construction")
    }

    pub fn progress(&self) -> Progress {
        self.imp().progress.get()
    }

    pub fn set_progress(&self, progress: Progress) {
        if progress != self.progress() {
            self.imp().progress.set(progress);
            self.name();
            self.drop_face();
        }
    }

    /// Builds the face if there is none, and has its picture painted off the main thread.
    pub fn show_face(&self) {
        if self.child().is_some() {
            return;
        }
        let (entry, progress, face) = (self.entry(), self.progress(), Template::load("tile"));
        face.get::<gtk::Label>("title").set_text(&entry.title());
        face.get::<gtk::Label>("standing").set_text(&standing(entry, &progress));
        face.get::<gtk::LevelBar>("difficulty").set_value(entry.difficulty.into());
        let at_par = progress.fewest_moves.is_some_and(|moves| moves <= entry.par);
        face.get::<gtk::Widget>("solved").set_visible(progress.solved && !at_par);
        face.get::<gtk::Widget>("at_par").set_visible(at_par);
        let root = face.get::<gtk::Widget>("face");
        root.set_tooltip_text(Some(&self.summary().join("\n")));
        self.set_child(Some(&root));

        let image = face.get::<gtk::Image>("picture");
        let (side, scale, look) = (image.pixel_size(), self.scale_factor(), Look::current());
        self.imp().painting.replace(Some(Job::start(
            move |_| {
                let block = entry.lesson().map_or(Holes::NONE, |lesson| lesson.step(0).block);
                paint::picture(&entry.puzzle(), block, side, scale, look)
            },
            move |pixels| image.set_paintable(pixels.map(|pixels| pixels.texture()).as_ref()),
        )));
    }

    pub fn drop_face(&self) {
        if self.imp().painting.take().is_some() {
            self.set_child(gtk::Widget::NONE);
        }
    }

    fn name(&self) {
        self.update_property(&[Property::Label(&self.summary().join(", "))]);
    }

    fn summary(&self) -> Vec<String> {
        let (entry, progress) = (self.entry(), self.progress());
        let par = match entry.par_proven {
            true => tr!("Par {par}", par = entry.par),
            false => tr!("Par {par} (best known)", par = entry.par),
        };
        let solved = progress.solved.then(|| match progress.unaided {
            true => tr!("Solved"),
            false => tr!("Solved with the coach"),
        });
        let about = [entry.title(), catalogue::difficulty_name(entry.difficulty), par];
        about.into_iter().chain(solved).chain(best(&progress)).collect()
    }
}

/// The player's best, or else the par to aim at.
fn standing(entry: &Entry, progress: &Progress) -> String {
    best(progress).unwrap_or_else(|| tr!("Par {par}", par = entry.par))
}

fn best(progress: &Progress) -> Option<String> {
    match (progress.fewest_moves, progress.fewest_pegs) {
        (Some(moves), _) => Some(wording::moves(moves)),
        (None, Some(pegs)) => Some(tr!("{n} peg left" | "{n} pegs left" % pegs)),
        (None, None) => progress.started.then(|| tr!("In progress")),
    }
}

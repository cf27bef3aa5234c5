//! One puzzle on the page. It has a size and a name, but no face until it comes into view.

use std::cell::{Cell, OnceCell, RefCell};

use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::{accessible::Property, glib, prelude::*, subclass::prelude::*};
use tr::tr;

use super::{CataloguePage, item::Item};
use crate::catalogue::{self, Entry};
use crate::game::Holes;
use crate::store::{Key, Own, Progress};
use crate::ui::job::Job;
use crate::ui::paint::{self, Look};
use crate::ui::{template::Template, wording};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Tile {
        pub item: OnceCell<Item>,
        pub key: OnceCell<Key>,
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
            class
                .install_action("tile.rename", None, |tile, _, _| tile.tend(CataloguePage::rename));
            class
                .install_action("tile.delete", None, |tile, _, _| tile.tend(CataloguePage::delete));
            class.add_binding_action(Keyval::F2, ModifierType::empty(), "tile.rename");
            class.add_binding_action(Keyval::Delete, ModifierType::empty(), "tile.delete");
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
    pub fn new(item: Item) -> Self {
        let tile: Self = glib::Object::new();
        tile.imp().item.get_or_init(|| item);
        tile.name();
        tile
    }

    pub fn item(&self) -> &Item {
        self.imp().item.get().expect("set on construction")
    }

    pub fn key(&self) -> &Key {
        self.imp().key.get_or_init(|| self.item().key())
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
        let (item, progress, face) = (self.item().clone(), self.progress(), Template::load("tile"));
        let entry = item.entry();
        face.get::<gtk::Label>("title").set_text(&item.title());
        let label = face.get::<gtk::Label>("standing");
        label.set_text(&best(&item, &progress).unwrap_or_else(|| challenge(&item)));
        let (root, level) =
            (face.get::<gtk::Overlay>("face"), face.get::<gtk::LevelBar>("difficulty"));
        if let Some(entry) = entry {
            level.set_value(entry.difficulty.into());
        } else {
            level.set_visible(false);
            label.set_xalign(0.0);
            root.add_css_class("own");
            root.add_overlay(&Template::load("tile-menu").get::<gtk::Widget>("button"));
        }
        let at_par =
            progress.fewest_moves.zip(entry).is_some_and(|(moves, entry)| moves <= entry.par);
        face.get::<gtk::Widget>("solved").set_visible(progress.solved && !at_par);
        face.get::<gtk::Widget>("at_par").set_visible(at_par);
        root.set_tooltip_text(Some(&self.summary().join("\n")));
        self.set_child(Some(&root));

        let image = face.get::<gtk::Image>("picture");
        let (side, scale, look) = (image.pixel_size(), self.scale_factor(), Look::current());
        self.imp().painting.replace(Some(Job::start(
            move |_| {
                let block = entry
                    .and_then(Entry::lesson)
                    .map_or(Holes::NONE, |lesson| lesson.step(0).block);
                paint::picture(&item.puzzle(), block, side, scale, look)
            },
            move |pixels| image.set_paintable(pixels.map(|pixels| pixels.texture()).as_ref()),
        )));
    }

    pub fn drop_face(&self) {
        if self.imp().painting.take().is_some() {
            self.set_child(gtk::Widget::NONE);
        }
    }

    /// Waits for an idle moment, since the tile and its menu do not outlive the change.
    fn tend(&self, act: fn(&CataloguePage, Own)) {
        let page = self.ancestor(CataloguePage::static_type()).and_downcast();
        if let (Some(page), Item::Own(own)) = (page, self.item().clone()) {
            glib::idle_add_local_once(move || act(&page, own));
        }
    }

    fn name(&self) {
        self.update_property(&[Property::Label(&self.summary().join(", "))]);
    }

    fn summary(&self) -> Vec<String> {
        let (item, progress) = (self.item(), self.progress());
        let difficulty = item.entry().map(|entry| catalogue::difficulty_name(entry.difficulty));
        let challenge = match item.entry().filter(|entry| !entry.par_proven) {
            Some(entry) => tr!("Par {par} (best known)", par = entry.par),
            None => challenge(item),
        };
        let solved = progress.solved.then(|| match progress.unaided {
            true => tr!("Solved"),
            false => tr!("Solved with the coach"),
        });
        let about = [item.title()].into_iter().chain(difficulty).chain([challenge]);
        about.chain(solved).chain(best(item, &progress)).collect()
    }
}

/// The par to aim at, or else the size of the task.
fn challenge(item: &Item) -> String {
    match item {
        Item::BuiltIn(entry) => tr!("Par {par}", par = entry.par),
        Item::Own(own) => wording::pegs(own.puzzle.pegs().len()),
    }
}

fn best(item: &Item, progress: &Progress) -> Option<String> {
    // The player's own puzzles have a saved game before any jump is played.
    let started = progress.started && item.entry().is_some();
    match (progress.fewest_moves, progress.fewest_pegs) {
        (Some(moves), _) => Some(wording::moves(moves)),
        (None, Some(pegs)) => Some(tr!("{n} peg left" | "{n} pegs left" % pegs)),
        (None, None) => started.then(|| tr!("In progress")),
    }
}

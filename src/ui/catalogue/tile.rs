//! One puzzle on the page. It has a size and a name, but no face until it comes into view.

use std::cell::{Cell, RefCell};

use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::{accessible::Property, glib, prelude::*, subclass::prelude::*};
use tr::tr;

use super::{CataloguePage, item::Item};
use crate::catalogue::{self, Entry};
use crate::game::Holes;
use crate::store::{Key, Own, Progress};
use crate::ui::job::Job;
use crate::ui::paint::{self, Look};
use crate::ui::{template::Template, tree, wording};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Tile {
        pub item: RefCell<Option<(Item, Key)>>,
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
            class.install_action("tile.menu", None, |tile, _, _| {
                tree::all::<gtk::MenuButton>(tile).iter().for_each(gtk::MenuButton::popup);
            });
            class.add_binding_action(Keyval::Menu, ModifierType::empty(), "tile.menu");
            class.add_binding_action(Keyval::F10, ModifierType::SHIFT_MASK, "tile.menu");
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
        tile.set_item(item);
        tile
    }

    pub fn item(&self) -> Item {
        self.imp().item.borrow().as_ref().expect("set on construction").0.clone()
    }

    pub fn key(&self) -> Key {
        self.imp().item.borrow().as_ref().expect("set on construction").1.clone()
    }

    pub fn set_item(&self, item: Item) {
        if self.imp().item.borrow().as_ref().is_none_or(|(shown, _)| *shown != item) {
            self.imp().item.replace(Some((item.clone(), item.key())));
            self.name();
            self.drop_face();
        }
    }

    /// Unlike `grab_focus`, this also tells the grid where the arrow keys start from.
    pub fn take_focus(&self) -> bool {
        self.child_focus(gtk::DirectionType::TabForward)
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
        let (item, progress, face) = (self.item(), self.progress(), Template::load("tile"));
        let entry = item.entry();
        face.get::<gtk::Label>("title").set_text(&item.title());
        let label = face.get::<gtk::Label>("standing");
        label.set_text(&best(&progress).unwrap_or_else(|| challenge(&item)));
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

    /// Waits for an idle moment, since the menu does not outlive the change.
    fn tend(&self, act: fn(&CataloguePage, Own)) {
        let page = self.ancestor(CataloguePage::static_type()).and_downcast();
        if let (Some(page), Item::Own(own)) = (page, self.item()) {
            glib::idle_add_local_once(move || act(&page, own));
        }
    }

    fn name(&self) {
        self.update_property(&[Property::Label(&self.summary().join(", "))]);
    }

    fn summary(&self) -> Vec<String> {
        let (item, progress) = (&self.item(), self.progress());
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
        about.chain(solved).chain(best(&progress)).collect()
    }
}

/// The par to aim at, or else the size of the task.
fn challenge(item: &Item) -> String {
    match item {
        Item::BuiltIn(entry) => tr!("Par {par}", par = entry.par),
        Item::Own(own) => wording::pegs(own.puzzle.pegs().len()),
    }
}

fn best(progress: &Progress) -> Option<String> {
    match (progress.fewest_moves, progress.fewest_pegs) {
        (Some(moves), _) => Some(wording::moves(moves)),
        (None, Some(pegs)) => Some(tr!("{n} peg left" | "{n} pegs left" % pegs)),
        (None, None) => progress.started.then(|| tr!("In progress")),
    }
}

//! A heading over a grid of tiles: one collection, one difficulty, or the player's own puzzles.

use std::cell::RefCell;

use gtk::{accessible::Property, glib, prelude::*, subclass::prelude::*};
use tr::tr;

use super::{filter::Filter, item::Item, own, tile::Tile};
use crate::catalogue::{self, Collection, Entry};

/// Tiles this close to the view, in pixels, get their faces, so that a scroll finds them painted.
const AHEAD: f32 = 120.0;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/shelf.ui")]
    pub struct Shelf {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub tally: TemplateChild<gtk::Label>,
        #[template_child]
        pub grid: TemplateChild<gtk::FlowBox>,
        pub tiles: RefCell<Vec<Tile>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Shelf {
        const NAME: &str = "HiQShelf";
        type Type = super::Shelf;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Shelf {}

    impl WidgetImpl for Shelf {
        /// The whole shelf is one stop for Tab. The grid takes the arrow keys first, so those only
        /// come here to cross from one shelf to the next, and they keep to their column.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let shelf = self.obj();
            if shelf.focus_child().is_some() {
                return false;
            }
            let left = |widget: &gtk::Widget| widget.compute_bounds(&*shelf).map_or(0.0, |b| b.x());
            let from = shelf.root().and_then(|root| root.focus()).map_or(0.0, |from| left(&from));
            let aside = |tile: &Tile| (left(tile.upcast_ref()) - from).abs() as i32;
            let target = match direction {
                gtk::DirectionType::Down => shelf.shown().min_by_key(aside),
                gtk::DirectionType::Up => shelf.shown().rev().min_by_key(aside),
                _ => shelf.shown().next(),
            };
            target.is_some_and(|tile| tile.child_focus(gtk::DirectionType::TabForward))
        }
    }

    impl BoxImpl for Shelf {}
}

glib::wrapper! {
    pub struct Shelf(ObjectSubclass<imp::Shelf>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Shelf {
    /// The player's own shelf, and then those of the whole catalogue, in its order.
    pub fn all() -> Vec<Self> {
        let level = |entry: &Entry| {
            (entry.collection, (entry.collection == Collection::Graded).then_some(entry.difficulty))
        };
        let groups = catalogue::entries().chunk_by(|a, b| level(a) == level(b));
        let shelf = |entries: &'static [Entry]| match level(&entries[0]) {
            (collection, None) => Self::new(&collection.title(), entries),
            (collection, Some(difficulty)) => {
                let difficulty = catalogue::difficulty_name(difficulty);
                let collection = collection.title();
                Self::new(&tr!("{collection}: {difficulty}", collection, difficulty), entries)
            }
        };
        [Self::new(&own::title(), &[])].into_iter().chain(groups.map(shelf)).collect()
    }

    fn new(title: &str, entries: &'static [Entry]) -> Self {
        let shelf: Self = glib::Object::new();
        let imp = shelf.imp();
        imp.title.set_text(title);
        imp.grid.update_property(&[Property::Label(title)]);
        shelf.fill(entries.iter().map(Item::BuiltIn));
        imp.grid.connect_keynav_failed(|grid, direction| {
            if matches!(direction, gtk::DirectionType::Up | gtk::DirectionType::Down) {
                grid.root().inspect(|root| _ = root.child_focus(direction));
            }
            glib::Propagation::Stop
        });
        shelf
    }

    /// Replaces the tiles. Those that are still right are kept, with their faces.
    pub fn fill(&self, items: impl Iterator<Item = Item>) {
        let (imp, items) = (self.imp(), Vec::from_iter(items));
        let mut tiles = imp.tiles.take();
        // New puzzles come first, so the old and the new list mostly end alike.
        let pairs = tiles.iter().rev().zip(items.iter().rev());
        let kept = pairs.take_while(|(tile, item)| tile.item() == *item).count();
        let fresh = items[..items.len() - kept].iter().cloned().map(Tile::new);
        let stale: Vec<_> = tiles.splice(..tiles.len() - kept, fresh).collect();
        stale.iter().for_each(|tile| imp.grid.remove(tile));
        tiles[..items.len() - kept].iter().rev().for_each(|tile| imp.grid.insert(tile, 0));
        imp.tiles.replace(tiles);
    }

    pub fn tiles(&self) -> Vec<Tile> {
        self.imp().tiles.borrow().clone()
    }

    /// The tiles that the filter lets through.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = Tile> + use<> {
        self.tiles().into_iter().filter(|tile| tile.get_visible())
    }

    pub fn apply(&self, filter: &Filter) {
        for tile in self.tiles() {
            tile.set_visible(filter.admits(tile.item(), &tile.progress()));
        }
        let solved = self.shown().filter(|tile| tile.progress().solved).count();
        let count = self.shown().count();
        self.imp().tally.set_text(&tr!("{solved} of {count} solved", solved, count));
        self.set_visible(count > 0);
    }

    /// Gives a face to the tiles that can be seen in `view`, and takes it from those far away.
    pub fn follow_view(&self, view: &impl IsA<gtk::Widget>) {
        let height = view.height() as f32;
        for tile in self.tiles() {
            let bounds = tile.get_visible().then(|| tile.compute_bounds(view)).flatten();
            match bounds.map(|bounds| (bounds.y() - height).max(-bounds.y() - bounds.height())) {
                Some(distance) if distance < AHEAD => tile.show_face(),
                Some(distance) if distance < 2.0 * height => {}
                _ => tile.drop_face(),
            }
        }
    }

    pub fn connect_chosen(&self, chosen: impl Fn(&Tile) + 'static) {
        self.imp().grid.connect_child_activated(move |_, child| {
            child.downcast_ref::<Tile>().inspect(|tile| chosen(tile));
        });
    }
}

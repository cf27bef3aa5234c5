//! A heading over a grid of tiles: one collection, one difficulty, or the player's own puzzles.

use std::cell::{Cell, RefCell};
use std::{iter, rc::Rc};

use gtk::{accessible::Property, glib, prelude::*, subclass::prelude::*};
use tr::tr;

use super::{filter::Filter, item::Item, own, tile::Tile};
use crate::catalogue::{self, Collection, Entry};
use crate::ui::tree;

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
        /// The whole shelf is one stop for Tab. The grid takes the arrow keys first, so those only come
        /// here from a tile's menu, or from another shelf, whose column they keep to.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let shelf = self.obj();
            let focus = shelf.root().and_then(|root| root.focus());
            if shelf.focus_child().is_some() {
                let menu = focus.and_then(|focus| focus.ancestor(gtk::Popover::static_type()));
                return menu.is_some_and(|menu| menu.child_focus(direction));
            }
            let left = |widget: &gtk::Widget| widget.compute_bounds(&*shelf).map_or(0.0, |b| b.x());
            let from = focus.map_or(0.0, |from| left(&from));
            let aside = |tile: &Tile| (left(tile.upcast_ref()) - from).abs() as i32;
            let target = match direction {
                gtk::DirectionType::Down => shelf.shown().min_by_key(aside),
                gtk::DirectionType::Up => shelf.shown().rev().min_by_key(aside),
                _ => shelf.shown().next(),
            };
            target.is_some_and(|tile| tile.take_focus())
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
        // GTK 4.8 reports every failure as downwards, so the direction is noted from the key.
        let going = Rc::new(Cell::new(None));
        let note = going.clone();
        imp.grid.connect_move_cursor(move |_, step, count, _, _| {
            let direction =
                if count < 0 { gtk::DirectionType::Up } else { gtk::DirectionType::Down };
            note.set((step != gtk::MovementStep::VisualPositions).then_some(direction));
            false
        });
        imp.grid.connect_keynav_failed(move |grid, _| {
            grid.parent().zip(going.take()).inspect(|(shelf, direction)| leave(shelf, *direction));
            glib::Propagation::Stop
        });
        shelf
    }

    /// Shows these items. Tiles are used again or hidden, and never removed, since the grid would
    /// go on pointing to one that had the focus, and crash at the next arrow key.
    pub fn fill(&self, items: impl Iterator<Item = Item>) {
        let imp = self.imp();
        let mut made = tree::children(&*imp.grid)
            .flat_map(Cast::downcast::<Tile>)
            .collect::<Vec<_>>()
            .into_iter();
        let tiles = items.map(|item| match made.next() {
            Some(tile) => {
                tile.set_item(item);
                tile
            }
            None => {
                let tile = Tile::new(item);
                imp.grid.append(&tile);
                tile
            }
        });
        imp.tiles.replace(tiles.collect());
        made.for_each(|spare| spare.set_visible(false));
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
            tile.set_visible(filter.admits(&tile.item(), &tile.progress()));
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

/// Passes the focus up or down to the nearest neighbour that takes it.
fn leave(shelf: &gtk::Widget, direction: gtk::DirectionType) {
    let next = match direction {
        gtk::DirectionType::Up => WidgetExt::prev_sibling,
        _ => WidgetExt::next_sibling,
    };
    let taken = iter::successors(next(shelf), next).any(|other| other.child_focus(direction));
    if !taken && direction == gtk::DirectionType::Up {
        shelf.root().inspect(|root| _ = root.child_focus(gtk::DirectionType::TabBackward));
    }
}

//! The list view that shows a [`Grid`], and keeps the focus at a place in it.

use std::cell::{Cell, Ref, RefCell};
use std::{collections::HashMap, sync::Arc};

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::{DirectionType as Direction, gio, glib, glib::BoxedAnyObject};

use super::grid::{FocusMove, Grid, Place, Row};
use super::{pictures::Pictures, row, tile::Tile};
use crate::play::{Filter, Listing};
use crate::store::Key;
use crate::ui::{compat::lists, paint::Style, tree};

/// Rows this near to the view get their tiles, so that a scroll finds them painted.
const FILL_WITHIN: u32 = 1;
/// Rows further than this from the view lose their tiles.
const KEEP_WITHIN: u32 = 6;
/// How many rows Page Up and Page Down move the focus by.
const PAGE: usize = 3;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/shelves.ui")]
    pub struct Shelves {
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub list: TemplateChild<gtk::ListView>,
        /// The grid's rows, each as a `row::object`.
        #[template_child]
        pub store: TemplateChild<gio::ListStore>,
        /// The grid is made from these three.
        pub listings: RefCell<Arc<[Arc<Listing>]>>,
        pub filter: RefCell<Filter>,
        pub columns: Cell<usize>,
        pub grid: RefCell<Grid>,
        /// The list items that have a row at present.
        pub bound: RefCell<Vec<gtk::ListItem>>,
        pub pictures: RefCell<Option<Pictures>>,
        pub last_chosen: RefCell<Option<Key>>,
        on_layout: RefCell<Option<glib::SignalHandlerId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Shelves {
        const NAME: &str = "HiQShelves";
        type Type = super::Shelves;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            BoxedAnyObject::ensure_type();
            class.bind_template();
            class.bind_template_callbacks();
            class.set_css_name("shelves");
            class.install_action(
                "shelves.choose",
                Some(glib::VariantTy::STRING),
                |shelves, _, key| {
                    let chosen = key.and_then(|key| key.get::<String>()?.try_into().ok());
                    shelves.imp().last_chosen.replace(chosen);
                    _ = shelves.activate_action("catalogue.open", key);
                },
            );
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Shelves {
        #[template_callback]
        fn bind_row(&self, item: &gtk::ListItem) {
            lists::make_passive(item);
            row::bind(item);
            self.bound.borrow_mut().push(item.clone());
        }

        #[template_callback]
        fn unbind_row(&self, item: &gtk::ListItem) {
            self.bound.borrow_mut().retain(|bound| bound != item);
        }

        /// The arrows and Tab come through `focus` instead.
        #[template_callback]
        fn key_pressed(&self, key: Keyval, _code: u32, held: ModifierType) -> glib::Propagation {
            let far = held.contains(ModifierType::CONTROL_MASK);
            let step = match key {
                Keyval::Home | Keyval::KP_Home if far => FocusMove::First,
                Keyval::End | Keyval::KP_End if far => FocusMove::Last,
                Keyval::Home | Keyval::KP_Home => FocusMove::ShelfStart,
                Keyval::End | Keyval::KP_End => FocusMove::ShelfEnd,
                Keyval::Page_Up | Keyval::KP_Page_Up => FocusMove::Up(PAGE),
                Keyval::Page_Down | Keyval::KP_Page_Down => FocusMove::Down(PAGE),
                _ => return glib::Propagation::Proceed,
            };
            let from = self.obj().focused_place();
            let to = from.and_then(|from| self.grid.borrow().step(from, step));
            self.obj().focus_place(to).into()
        }
    }

    impl ObjectImpl for Shelves {
        fn constructed(&self) {
            self.parent_constructed();
            self.columns.set(1);
            lists::disable_keys(&self.list);
            Style::watch(&*self.obj(), |shelves| shelves.queue_allocate());
        }
    }

    impl WidgetImpl for Shelves {
        /// What is in view is known only after a layout. A change made then is still in that frame.
        fn map(&self) {
            self.parent_map();
            let shelves = self.obj();
            let follow = glib::clone!(
                #[weak]
                shelves,
                move |_: &_| shelves.follow_view()
            );
            self.on_layout.replace(shelves.frame_clock().map(|clock| clock.connect_layout(follow)));
            shelves.queue_allocate();
        }

        fn unmap(&self) {
            if let Some((clock, handler)) = self.obj().frame_clock().zip(self.on_layout.take()) {
                clock.disconnect(handler);
            }
            self.parent_unmap();
        }

        fn focus(&self, direction: Direction) -> bool {
            self.obj().move_focus_within(direction)
        }
    }

    impl BinImpl for Shelves {}
}

glib::wrapper! {
    pub struct Shelves(ObjectSubclass<imp::Shelves>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Shelves {
    pub fn listings(&self) -> Arc<[Arc<Listing>]> {
        self.imp().listings.borrow().clone()
    }

    pub fn set_listings(&self, listings: &Arc<[Arc<Listing>]>) {
        self.imp().listings.replace(listings.clone());
        self.rearrange();
    }

    /// Shows what a filter admits, from the top.
    pub fn set_filter(&self, filter: Filter) {
        let imp = self.imp();
        if imp.filter.replace(filter.clone()) != filter {
            imp.last_chosen.take();
            // Otherwise the view would follow any row that is in the results both before and after.
            imp.scroller.vadjustment().set_value(0.0);
            let had_focus = self.focus_child().is_some();
            imp.store.remove_all();
            self.rearrange();
            if had_focus {
                self.focus_last_chosen();
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.grid().rows.is_empty()
    }

    pub fn first_puzzle(&self) -> Option<Key> {
        self.grid().tiles().next().map(|(_, listing)| listing.key().clone())
    }

    /// The puzzle that the search names in full, or else the first.
    pub fn best_match(&self) -> Option<Key> {
        let (grid, filter) = (self.grid(), self.imp().filter.borrow());
        let named = grid.tiles().find(|(_, listing)| filter.search.names(listing));
        named.map(|(_, listing)| listing.key().clone()).or_else(|| self.first_puzzle())
    }

    pub fn count(&self) -> usize {
        self.grid().tiles().count()
    }

    /// Says whether the puzzle is shown, and so could take the focus.
    pub fn focus_puzzle(&self, key: &Key) -> bool {
        let place = self.grid().find(key);
        self.focus_place(place)
    }

    /// Puts the focus on the puzzle that was opened last, or else at the top.
    pub fn focus_last_chosen(&self) -> bool {
        let chosen = self.imp().last_chosen.borrow().as_ref().and_then(|key| self.grid().find(key));
        self.focus_place(chosen.or_else(|| self.grid().places().next()))
    }

    fn grid(&self) -> Ref<'_, Grid> {
        self.imp().grid.borrow()
    }

    /// Makes the grid anew. A row that is as it was keeps its object, and so its widgets.
    fn rearrange(&self) {
        let imp = self.imp();
        let focused = self.focused_place();
        let grid = Grid::new(&self.listings(), &imp.filter.borrow(), imp.columns.get());
        let old_objects: Vec<BoxedAnyObject> = imp.store.iter().flatten().collect();
        let old = imp.grid.replace(grid);
        let known: HashMap<_, _> = old.rows.iter().zip(&old_objects).collect();
        let object =
            |row: &Row| known.get(row).map_or_else(|| row::object(row), |&known| known.clone());
        let objects: Vec<_> = self.grid().rows.iter().map(object).collect();
        if objects != old_objects {
            imp.store.splice(0, imp.store.n_items(), &objects);
            let place = focused.and_then(|place| self.grid().follow(&old, place));
            if place != self.focused_place() {
                self.focus_place(place);
            }
        }
    }

    /// Fits the columns to the width, and makes tiles for the rows that the last layout put in view.
    pub fn follow_view(&self) {
        let columns = row::columns_in(self.width());
        if self.imp().columns.replace(columns) != columns {
            self.rearrange();
            self.lay_out();
        }
        self.fill_rows_near_view();
    }

    fn items(&self) -> Vec<gtk::ListItem> {
        self.imp().bound.borrow().iter().filter(|item| lists::is_in_list(item)).cloned().collect()
    }

    fn rows_in_view(&self) -> Vec<u32> {
        self.items().into_iter().filter(lists::is_in_view).map(|item| item.position()).collect()
    }

    fn fill_rows_near_view(&self) {
        let (items, pictures) = (self.items(), self.pictures());
        let in_view = self.rows_in_view();
        for item in &items {
            match in_view.iter().map(|shown| shown.abs_diff(item.position())).min() {
                Some(..=FILL_WITHIN) => row::fill(item, &pictures),
                Some(distance) if distance > KEEP_WITHIN => row::empty(item),
                _ => {}
            }
        }
    }

    /// The pictures for the present style and scale. If those have changed, every tile is repainted.
    fn pictures(&self) -> Ref<'_, Pictures> {
        let (pictures, style, scale) =
            (&self.imp().pictures, Style::of(self), crate::ui::compat::newer::scale(self));
        if pictures.borrow().as_ref().is_none_or(|old| (old.style, old.scale) != (style, scale)) {
            let new = Pictures::new(style, scale);
            tree::all::<Tile>(self).iter().for_each(|tile| tile.show_picture(&new));
            pictures.replace(Some(new));
        }
        Ref::map(pictures.borrow(), |pictures| pictures.as_ref().expect("set above"))
    }

    /// Lays out the list now, instead of in the next frame.
    fn lay_out(&self) {
        let scroller = &self.imp().scroller;
        let width = self.width().max(scroller.measure(gtk::Orientation::Horizontal, -1).0);
        let height = self.height().max(scroller.measure(gtk::Orientation::Vertical, width).0);
        scroller.allocate(width, height, -1, None);
    }

    fn focused_place(&self) -> Option<Place> {
        self.focus_child()?;
        self.items().iter().find_map(|item| {
            let row = item.child()?;
            let focused = row.focus_child()?;
            let column = tree::children(&row).position(|child| child == focused)?;
            Some(Place { row: item.position() as usize, column })
        })
    }

    /// Scrolls to a place and puts the focus there. Nothing is left for the next frame, since a key
    /// may come before it does.
    fn focus_place(&self, place: Option<Place>) -> bool {
        let (imp, Some(place)) = (self.imp(), place) else { return false };
        if self.width() > 0 {
            // The list needs the rows' heights to scroll, and another layout to map the row.
            self.lay_out();
            lists::scroll_to(&imp.list, place.row);
            self.lay_out();
        }
        let is_wanted = |item: &gtk::ListItem| item.position() as usize == place.row;
        let Some(item) = self.items().into_iter().find(is_wanted) else { return false };
        row::fill(&item, &self.pictures());
        let widget = item.child().and_then(|row| tree::children(&row).nth(place.column));
        widget.is_some_and(|widget| widget.grab_focus())
    }

    /// Answers an arrow or Tab, and says whether the focus is in the shelves after it.
    fn move_focus_within(&self, direction: Direction) -> bool {
        let focus = self.root().and_then(|root| root.focus()).filter(|it| it.is_ancestor(self));
        if let Some(menu) = focus.and_then(|focus| focus.ancestor(gtk::Popover::static_type())) {
            return menu.child_focus(direction);
        }
        let Some(from) = self.focused_place() else {
            // GTK gives the focus to the list itself when the tile that had it scrolls out of view.
            let on_list = self.focus_child().is_some();
            let top = self.rows_in_view().into_iter().min().unwrap_or(0) as usize;
            let entrance = match (direction, on_list) {
                (Direction::TabForward | Direction::Down, _) | (_, true) => {
                    self.grid().places().find(|place| place.row >= top)
                }
                (Direction::TabBackward, _) => self.grid().tab_stops().next_back(),
                _ => None,
            };
            return self.focus_place(entrance);
        };
        let right_to_left = self.direction() == gtk::TextDirection::Rtl;
        let (step, may_leave) = match direction {
            Direction::TabForward => (FocusMove::NextTabStop, true),
            Direction::TabBackward => (FocusMove::PreviousTabStop, true),
            Direction::Up => (FocusMove::Up(1), true),
            Direction::Down => (FocusMove::Down(1), false),
            _ if (direction == Direction::Left) == right_to_left => (FocusMove::Next, false),
            _ => (FocusMove::Previous, false),
        };
        let to = self.grid().step(from, step);
        self.focus_place(to) || !may_leave
    }
}

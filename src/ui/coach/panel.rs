//! The review panel: the game's jumps, numbered by move, under what the coach makes of them.

use std::cell::{Cell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{accessible::Property, glib};
use tr::tr;

use super::{Coach, review::Review};
use crate::game::{Game, Jump, moves};
use crate::ui::{status_bar::Status, template::Template, wording};

/// What a row says of the jump that leads to its position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    jump: Jump,
    /// The number of the move, if this jump begins it.
    number: Option<usize>,
    lost: bool,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/review-panel.ui")]
    pub struct ReviewPanel {
        #[template_child]
        pub close: TemplateChild<gtk::Button>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub button: TemplateChild<gtk::Button>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub list: TemplateChild<gtk::ListBox>,
        /// One for each row after the first, which is the start.
        pub entries: RefCell<Vec<Entry>>,
        /// The panel itself is moving the selection, so that is no request to go anywhere.
        pub following: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewPanel {
        const NAME: &str = "HiQReviewPanel";
        type Type = super::ReviewPanel;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("review");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ReviewPanel {
        fn constructed(&self) {
            self.parent_constructed();
            // The rows have no height until they are laid out.
            self.scroller.vadjustment().connect_changed(glib::clone!(
                #[weak(rename_to = panel)]
                self.obj(),
                move |_| _ = glib::idle_add_local_once(move || panel.scroll_to_selection())
            ));
        }
    }

    impl WidgetImpl for ReviewPanel {
        fn grab_focus(&self) -> bool {
            self.list.selected_row().is_some_and(|row| row.grab_focus())
        }

        /// The whole list is one stop for Tab, which would otherwise walk the game to its end.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            match (self.list.focus_child(), direction) {
                (Some(_), gtk::DirectionType::TabForward) => {
                    self.button.is_visible() && self.button.grab_focus()
                }
                (Some(_), gtk::DirectionType::TabBackward) => self.close.grab_focus(),
                _ => self.parent_focus(direction),
            }
        }
    }

    impl BinImpl for ReviewPanel {}
}

glib::wrapper! {
    pub struct ReviewPanel(ObjectSubclass<imp::ReviewPanel>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for ReviewPanel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl ReviewPanel {
    /// Lists the player's game, and selects the row of its present position.
    pub fn follow(&self, coach: &Coach) {
        coach.check_if_over();
        let (imp, game, review) = (self.imp(), coach.session().game(), coach.review());
        self.show_status(&Review::status(review.as_ref()));

        let had_focus = imp.list.focus_child().is_some();
        let present = || imp.list.row_at_index(game.played().len() as i32);
        imp.following.set(true);
        self.list(entries(&game, review.and_then(|review| review.mistake()).map(|slip| slip.step)));
        if imp.list.selected_row() != present() {
            imp.list.select_row(present().as_ref());
            self.scroll_to_selection();
        }
        if had_focus {
            self.grab_focus();
        }
        imp.following.set(false);
    }

    /// Calls back with the number of jumps that lead to the row that the player has moved to.
    pub fn connect_seek(&self, seek: impl Fn(usize) + 'static) {
        self.imp().list.connect_row_selected(glib::clone!(
            #[weak(rename_to = panel)]
            self.imp(),
            move |_, row| {
                row.filter(|_| !panel.following.get()).inspect(|row| seek(row.index() as usize));
            }
        ));
    }

    /// Calls back when the player has settled on a row, by a click or by Enter.
    pub fn connect_chosen(&self, chosen: impl Fn() + 'static) {
        self.imp().list.connect_row_activated(move |_, _| chosen());
    }

    fn show_status(&self, status: &Status) {
        let imp = self.imp();
        let offer = status.offers.first();
        if offer.is_none() && imp.button.has_focus() {
            self.grab_focus();
        }
        for (label, text) in [(&imp.title, &status.title), (&imp.detail, &status.detail)] {
            label.set_label(text);
            label.set_visible(!text.is_empty());
        }
        imp.button.set_visible(offer.is_some());
        offer.inspect(|offer| offer.dress(&imp.button));
        // A screen reader hears of the result by way of whichever of the two has the focus.
        let row = imp.list.selected_row().map(Cast::upcast);
        for widget in row.into_iter().chain([imp.button.get().upcast::<gtk::Widget>()]) {
            widget.update_property(&[Property::Description(&status.spoken())]);
        }
    }

    /// Keeps the rows that are still right, since one of them may have the focus.
    fn list(&self, entries: Vec<Entry>) {
        let (list, listed) = (&self.imp().list, self.imp().entries.replace(entries.clone()));
        let kept = listed.iter().zip(&entries).take_while(|(old, new)| old == new).count();
        while let Some(row) = list.row_at_index(kept as i32 + 1) {
            list.remove(&row);
        }
        entries[kept..].iter().for_each(|&entry| list.append(&row(entry)));
    }

    fn scroll_to_selection(&self) {
        let imp = self.imp();
        if let Some(area) = imp.list.selected_row().and_then(|row| row.compute_bounds(&*imp.list)) {
            let (top, height) = (f64::from(area.y()), f64::from(area.height()));
            imp.scroller.vadjustment().clamp_page(top - height, top + 2.0 * height);
        }
    }
}

fn entries(game: &Game, losing_step: Option<usize>) -> Vec<Entry> {
    let numbered = moves(game.line()).zip(1..).flat_map(|(run, number)| {
        run.iter().enumerate().map(move |(place, &jump)| (jump, (place == 0).then_some(number)))
    });
    let entry = |(step, (jump, number))| Entry { jump, number, lost: losing_step == Some(step) };
    numbered.enumerate().map(entry).collect()
}

fn row(Entry { jump, number, lost }: Entry) -> gtk::ListBoxRow {
    let template = Template::load("review-row");
    let number = number.map(|number| number.to_string());
    template.get::<gtk::Label>("number").set_label(number.as_deref().unwrap_or_default());
    template.get::<gtk::Label>("jump").set_label(&wording::jump(jump));
    template.get::<gtk::Widget>("lost").set_visible(lost);

    let jump = if lost { wording::losing_jump(jump) } else { wording::jump(jump) };
    let name = match number {
        Some(number) => tr!("Move {number}: {jump}", number, jump),
        None => tr!("Then {jump}", jump),
    };
    let row = template.get::<gtk::ListBoxRow>("row");
    row.update_property(&[Property::Label(&name)]);
    row
}

//! The review panel: the game's jumps, numbered by move, under what the coach makes of them.

use std::cell::{OnceCell, RefCell};

use adw::{prelude::*, subclass::prelude::*};
use gtk::{accessible::Property, gio, glib};

use super::status_bar::show_offer;
use crate::play::{Command, ReviewRow, ReviewView, Status};
use crate::ui::{driver::Sender, template::Template};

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
        pub second_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub list: TemplateChild<gtk::ListBox>,
        pub rows: OnceCell<gio::ListStore>,
        pub shown: RefCell<Option<ReviewView>>,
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

impl ReviewPanel {
    pub fn new(sender: &Sender) -> Self {
        let panel: Self = glib::Object::new();
        let list = &*panel.imp().list;
        list.bind_model(Some(panel.rows()), |item| {
            row(&item.downcast_ref::<glib::BoxedAnyObject>().expect("a row").borrow()).upcast()
        });
        // Going to the player's own position changes no game, yet it ends a solution.
        for signal in ["row-selected", "row-activated"] {
            sender.on(list, signal, |list| {
                Some(Command::Seek(list.selected_row()?.index() as usize))
            });
        }
        panel
    }

    /// Lists the player's game, and selects the row of its present position.
    pub fn show_review(&self, view: &ReviewView) {
        let imp = self.imp();
        let before = imp.shown.replace(Some(view.clone()));
        if before.as_ref() == Some(view) {
            return;
        }
        let (had_focus, old) =
            (imp.list.focus_child().is_some(), before.map_or(Vec::new(), |old| old.rows));
        let same = old.iter().zip(&view.rows).take_while(|(old, new)| old == new).count();
        let new: Vec<_> =
            view.rows[same..].iter().cloned().map(glib::BoxedAnyObject::new).collect();
        self.rows().splice(same as u32, (old.len() - same) as u32, &new);

        imp.list.select_row(imp.list.row_at_index(view.selected as i32).as_ref());
        // A new row has no place until a frame has laid it out.
        self.add_tick_callback(|panel, _| {
            panel.scroll_to_selection();
            panel.imp().list.selected_row().is_some_and(|row| row.height() == 0).into()
        });
        if had_focus {
            self.grab_focus();
        }
        self.show_status(&view.status);
    }

    /// Has a screen reader say something, if the focus is in the panel.
    pub fn speak(&self, text: &str) {
        let focus = self.root().and_then(|root| root.focus()).filter(|it| it.is_ancestor(self));
        focus.inspect(|widget| widget.update_property(&[Property::Description(text)]));
    }

    /// Calls back when the player has settled on a row, by a click or by Enter.
    pub fn connect_chosen(&self, chosen: impl Fn() + 'static) {
        self.imp().list.connect_row_activated(move |_, _| chosen());
    }

    fn show_status(&self, status: &Status) {
        let imp = self.imp();
        for (label, text) in [(&imp.title, &status.title), (&imp.detail, &status.detail)] {
            label.set_label(text);
            label.set_visible(!text.is_empty());
        }
        for (index, button) in [&imp.button, &imp.second_button].into_iter().enumerate() {
            let offer = status.offers.get(index);
            if offer.is_none() && button.has_focus() {
                self.grab_focus();
            }
            button.set_visible(offer.is_some());
            offer.inspect(|offer| show_offer(offer, button));
        }
    }

    fn rows(&self) -> &gio::ListStore {
        self.imp().rows.get_or_init(gio::ListStore::new::<glib::BoxedAnyObject>)
    }

    fn scroll_to_selection(&self) {
        let imp = self.imp();
        let row = imp.list.selected_row().filter(|row| row.height() > 0);
        if let Some(area) = row.and_then(|row| row.compute_bounds(&*imp.list)) {
            let (top, height) = (f64::from(area.y()), f64::from(area.height()));
            imp.scroller.vadjustment().clamp_page(top - height, top + 2.0 * height);
        }
    }
}

fn row(position: &ReviewRow) -> gtk::ListBoxRow {
    let template = Template::load("review-row");
    let number = template.get::<gtk::Label>("number");
    number.set_label(&position.number.map_or_default(|number| number.to_string()));
    number.set_visible(position.jump.is_some());
    template.get::<gtk::Label>("jump").set_label(&position.text());
    template.get::<gtk::Widget>("lost").set_visible(position.lost);
    let row = template.get::<gtk::ListBoxRow>("row");
    row.update_property(&[Property::Label(&position.spoken())]);
    let bar = template.get::<gtk::LevelBar>("share");
    bar.set_visible(position.share.is_some());
    if let Some(share) = position.share {
        bar.set_value(share.winning as f64 / share.all as f64);
        bar.update_property(&[Property::Label(&share.text())]);
        row.set_tooltip_text(Some(&share.text()));
    }
    row
}

//! One puzzle on the page: its picture, its words and its badge.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use adw::{prelude::*, subclass::prelude::*};
use gtk::gdk::{Key as Keyval, ModifierType};
use gtk::{accessible::Property, gio, glib};

use super::pictures::Pictures;
use crate::play::{Listing, Origin};
use crate::ui::badge;
use crate::ui::{compat, job::Job, template::Template, tree};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/tile.ui")]
    pub struct Tile {
        #[template_child]
        pub overlay: TemplateChild<gtk::Overlay>,
        #[template_child]
        pub picture: TemplateChild<gtk::Image>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub difficulty: TemplateChild<gtk::LevelBar>,
        #[template_child]
        pub caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub badge: TemplateChild<gtk::Image>,
        pub listing: OnceCell<Arc<Listing>>,
        pub painting: RefCell<Option<Job>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tile {
        const NAME: &str = "HiQTile";
        type Type = super::Tile;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.bind_template_callbacks();
            class.set_css_name("tile");
            class.set_accessible_role(gtk::AccessibleRole::Button);
            class.install_action("tile.open", None, |tile, _, _| tile.report("shelves.choose"));
            // The action may remove this tile, so it waits until the menu has finished closing.
            class.install_action(
                "tile.menu-item",
                Some(glib::VariantTy::STRING),
                |tile, _, name| {
                    let (tile, name) = (tile.clone(), name.and_then(glib::Variant::get::<String>));
                    glib::idle_add_local_once(move || tile.report(&name.unwrap_or_default()));
                },
            );

            let plain = ModifierType::empty();
            for key in [Keyval::Return, Keyval::KP_Enter, Keyval::ISO_Enter, Keyval::space] {
                class.add_binding_action(key, plain, "tile.open");
            }
            class.add_binding(Keyval::F2, plain, |tile| tile.report_if_own("catalogue.rename"));
            class.add_binding(Keyval::Delete, plain, |tile| tile.report_if_own("catalogue.delete"));
            class.add_binding(Keyval::Menu, plain, super::Tile::open_menu);
            class.add_binding(Keyval::F10, ModifierType::SHIFT_MASK, super::Tile::open_menu);
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[gtk::template_callbacks]
    impl Tile {
        #[template_callback]
        fn released(&self, _presses: i32, x: f64, y: f64) {
            if self.obj().contains(x, y) {
                self.obj().grab_focus();
                self.obj().report("shelves.choose");
            }
        }
    }

    impl ObjectImpl for Tile {}
    impl WidgetImpl for Tile {}
    impl BinImpl for Tile {}
}

glib::wrapper! {
    pub struct Tile(ObjectSubclass<imp::Tile>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Tile {
    pub fn new(listing: &Arc<Listing>, pictures: &Pictures) -> Self {
        let tile: Self = glib::Object::new();
        let (imp, summary) = (tile.imp(), listing.summary());
        imp.listing.get_or_init(|| listing.clone());
        tile.update_property(&[Property::Label(&summary.join(", "))]);
        imp.overlay.set_tooltip_text(Some(&summary.join("\n")));
        imp.title.set_text(listing.title());
        imp.caption.set_text(&listing.caption());
        match listing.difficulty() {
            Some(difficulty) => imp.difficulty.set_value(difficulty.into()),
            None => imp.difficulty.set_visible(false),
        }
        if listing.origin() == Origin::Own {
            imp.caption.set_xalign(0.0);
            imp.overlay.add_css_class("own");
            imp.overlay.add_overlay(&menu_button());
        }
        if let Some(badge) = listing.badge() {
            badge::show(&imp.badge, badge);
        }
        tile.show_picture(pictures);
        tile
    }

    pub fn show_picture(&self, pictures: &Pictures) {
        self.imp().painting.replace(pictures.show(self.listing(), &self.imp().picture));
    }

    fn listing(&self) -> &Arc<Listing> {
        self.imp().listing.get().expect("set on construction")
    }

    /// Activates an action of a widget above, with the puzzle's key.
    fn report(&self, action: &str) {
        _ = self.activate_action(action, Some(&self.listing().key().to_string().to_variant()));
    }

    fn report_if_own(&self, action: &str) -> glib::Propagation {
        if self.listing().origin() == Origin::Own {
            self.report(action);
        }
        glib::Propagation::Stop
    }

    fn open_menu(&self) -> glib::Propagation {
        tree::all::<gtk::MenuButton>(self).iter().for_each(gtk::MenuButton::popup);
        glib::Propagation::Stop
    }
}

/// A menu is slow to make and seldom opened, so it is made on first use.
fn menu_button() -> gtk::MenuButton {
    let template = Template::load("tile-menu");
    let (button, items) =
        (template.get::<gtk::MenuButton>("button"), template.get::<gio::Menu>("menu"));
    button.set_create_popup_func(move |button| {
        if button.popover().is_none() {
            button.set_menu_model(Some(&items));
            compat::mend_menu(button);
        }
    });
    button
}

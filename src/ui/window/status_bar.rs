//! The strip under the board: how the game stands, and what to do next.
//!
//! Its height never changes, and toasts appear over it, so no message moves or covers the board.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{accessible::Property, glib};

use super::actions;
use crate::play::{Action, ButtonStyle, Message, Offer, Status};
use crate::ui::tree::{self, set_class};

/// The width that the buttons have in the narrowest window.
const PHONE_ROOM: i32 = 320;

/// Makes a button stand for an offer.
pub fn show_offer(offer: &Offer, button: &gtk::Button) {
    button.set_action_name(Some(&actions::name(offer.action)));
    button.set_has_frame(matches!(offer.style, ButtonStyle::Plain | ButtonStyle::Suggested));
    set_class(button, "suggested-action", offer.style == ButtonStyle::Suggested);
    if let ButtonStyle::Icon(icon) = offer.style {
        button.set_icon_name(icon);
        button.set_tooltip_text(Some(&offer.label));
    } else {
        button.set_label(&offer.label);
    }
    button.update_property(&[Property::Label(&offer.label)]);
}

mod imp {
    use std::cell::RefCell;

    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(resource = "/org/hiq/HiQ/status-bar.ui")]
    pub struct StatusBar {
        #[template_child]
        pub row: TemplateChild<gtk::Box>,
        #[template_child]
        pub toast_overlay: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub text: TemplateChild<gtk::Box>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        pub offers: RefCell<Vec<Offer>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusBar {
        const NAME: &str = "HiQStatusBar";
        type Type = super::StatusBar;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("status");
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StatusBar {}

    impl WidgetImpl for StatusBar {
        /// The scroller would claim the focus even when there is no button to hold it.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            self.row.child_focus(direction)
        }
    }

    impl BinImpl for StatusBar {}
}

glib::wrapper! {
    pub struct StatusBar(ObjectSubclass<imp::StatusBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StatusBar {
    /// Fades out, and takes no input, while a toast stands in front. At a dead end that is only the text.
    pub fn set_covered(&self, message: Option<&Message>) {
        let beside_buttons = message.is_some_and(Message::is_dead_end);
        let covered = message.is_some() && !beside_buttons;
        self.imp().text.set_opacity(if beside_buttons { 0.0 } else { 1.0 });
        if self.can_target() == covered {
            set_class(self, "covered", covered);
            self.set_can_target(!covered);
            self.set_can_focus(!covered);
        }
    }

    /// Puts the buttons under the text, which then has the whole width.
    pub fn set_stacked(&self, stacked: bool) {
        let imp = self.imp();
        set_class(self, "stacked", stacked);
        imp.row.set_orientation(if stacked {
            gtk::Orientation::Vertical
        } else {
            gtk::Orientation::Horizontal
        });
        imp.toast_overlay.set_vexpand(stacked);
        self.align_text();
        self.centre_hint();
    }

    /// Under the text, Hint stays in the middle when a button joins it, so that a second click
    /// cannot land on that one.
    fn centre_hint(&self) {
        let is_hint = self.imp().offers.borrow().last().is_some_and(|it| it.action == Action::Hint);
        let buttons = &self.imp().buttons;
        buttons.set_margin_end(match &self.buttons()[..] {
            [other, hint] if is_hint && self.has_css_class("stacked") => {
                let [other, hint] =
                    [other, hint].map(|it| it.preferred_size().1.width() + buttons.spacing());
                other.min(PHONE_ROOM - other - hint).max(0)
            }
            _ => 0,
        });
    }

    fn align_text(&self) {
        let imp = self.imp();
        let centred = imp.offers.borrow().is_empty() || self.has_css_class("stacked");
        for label in [&imp.title, &imp.detail] {
            label.set_xalign(if centred { 0.5 } else { 0.0 });
            label.set_justify(if centred {
                gtk::Justification::Center
            } else {
                gtk::Justification::Left
            });
        }
    }

    /// Where a toast takes the place of the text.
    pub fn toast_overlay(&self) -> &adw::ToastOverlay {
        &self.imp().toast_overlay
    }

    pub fn show_status(&self, status: &Status) {
        let imp = self.imp();
        imp.title.set_label(&status.title);
        imp.detail.set_label(&status.detail);
        let before = imp.offers.replace(status.offers.clone());
        self.align_text();
        // Buttons that do the same as before stay, since one may have the focus or be half pressed.
        let action = |offer: &Offer| offer.action;
        if before.iter().map(action).ne(status.offers.iter().map(action)) {
            self.buttons().iter().for_each(|button| imp.buttons.remove(button));
            for _ in &status.offers {
                imp.buttons.append(&gtk::Button::builder().focus_on_click(false).build());
            }
        }
        if before != status.offers {
            status
                .offers
                .iter()
                .zip(self.buttons())
                .for_each(|(offer, button)| show_offer(offer, &button));
            self.centre_hint();
        }
    }

    /// Has a screen reader say something, if the focus is on one of the buttons.
    pub fn speak(&self, text: &str) {
        if let Some(button) = self.imp().buttons.focus_child() {
            button.update_property(&[Property::Description(text)]);
        }
    }

    /// Moves the focus to the button that stands out, if one does.
    pub fn focus_suggestion(&self) {
        let is_suggested = |button: &gtk::Button| button.has_css_class("suggested-action");
        self.buttons().into_iter().find(is_suggested).map(|button| button.grab_focus());
    }

    pub fn has_focused_button(&self) -> bool {
        self.buttons().iter().any(WidgetExt::is_focus)
    }

    fn buttons(&self) -> Vec<gtk::Button> {
        tree::all(&*self.imp().buttons)
    }
}

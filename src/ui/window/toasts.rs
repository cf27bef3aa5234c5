//! Short messages over the status bar.

use std::cell::RefCell;

use adw::prelude::*;
use gtk::{glib, pango};
use tr::tr;

use super::imp::Window;

/// The toasts that are showing or waiting, and which of them announces a dead end.
#[derive(Default)]
pub struct Toasts {
    notices: RefCell<Vec<adw::Toast>>,
    dead_end: RefCell<Option<adw::Toast>>,
}

impl Window {
    /// Tells the player something. The message is never read as markup.
    pub(super) fn notify_player(&self, message: &str) {
        let label = gtk::Label::builder()
            .label(message)
            .wrap(true)
            .lines(2)
            .ellipsize(pango::EllipsizeMode::End)
            .css_classes(["notice"])
            .build();
        self.add_toast(&adw::Toast::builder().custom_title(&label).timeout(8).build());
        self.board.speak(message);
    }

    /// Shows or withdraws the toast for a game with no jump left.
    pub(super) fn set_dead_end(&self, reached: bool) {
        self.toasts.dead_end.take().inspect(adw::Toast::dismiss);
        if reached {
            let toast = adw::Toast::builder()
                .title(tr!("No more moves"))
                .button_label(tr!("Undo"))
                .action_name("win.undo")
                .build();
            self.add_toast(&toast);
            self.toasts.dead_end.replace(Some(toast));
        }
    }

    fn add_toast(&self, toast: &adw::Toast) {
        toast.connect_dismissed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |toast| {
                window.toasts.dead_end.borrow_mut().take_if(|dead_end| dead_end == toast);
                window.toasts.notices.borrow_mut().retain(|other| other != toast);
                window.make_room_for_toasts();
            }
        ));
        self.toasts.notices.borrow_mut().push(toast.clone());
        self.toast_overlay.add_toast(toast.clone());
        self.make_room_for_toasts();
    }

    fn make_room_for_toasts(&self) {
        let clear = self.toasts.notices.borrow().is_empty();
        self.status_bar.set_css_classes(if clear { &[] } else { &["covered"] });
        self.status_bar.set_can_target(clear);
    }
}

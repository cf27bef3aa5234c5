//! Opens and closes the review panel, which lies over the board only if the window has no other room.

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone};

use super::Window;
use crate::ui::coach::ReviewPanel;

impl Window {
    pub(super) fn toggle_review(&self) {
        let flap = &self.imp().flap;
        flap.set_reveal_flap(!flap.reveals_flap());
    }

    /// The panel, while it is open.
    pub(super) fn review(&self) -> Option<ReviewPanel> {
        self.imp().sidebar.child().and_downcast().filter(|_| self.imp().flap.reveals_flap())
    }

    /// Gives the board the focus, and closes the panel if it is in the way.
    pub(super) fn return_to_board(&self) {
        let imp = self.imp();
        if imp.flap.is_folded() {
            imp.flap.set_reveal_flap(false);
        }
        imp.board.grab_focus();
    }

    /// After a menu or a dialog, gives the focus to the board, unless the panel has taken it or
    /// lies over the board.
    pub(super) fn restore_focus(&self) {
        if !self.shows_game() {
            return;
        }
        let imp = self.imp();
        match self.review().filter(|panel| imp.flap.is_folded() || panel.focus_child().is_some()) {
            Some(panel) => panel.grab_focus(),
            None => imp.board.grab_focus(),
        };
    }

    /// The panel exists only while it can be seen, so it costs nothing at launch or during play.
    pub(super) fn connect_review(&self) {
        let imp = self.imp();
        imp.flap.connect_reveal_flap_notify(clone!(
            #[weak]
            imp,
            move |flap| {
                if flap.reveals_flap() {
                    imp.obj().open_review();
                } else {
                    imp.coach().stop_checking();
                    imp.board.grab_focus();
                }
                imp.label_board();
            }
        ));
        imp.flap.connect_reveal_progress_notify(clone!(
            #[weak]
            imp,
            move |flap| {
                if !flap.reveals_flap() && flap.reveal_progress() <= 0.0 {
                    imp.sidebar.set_child(gtk::Widget::NONE);
                }
            }
        ));
    }

    fn open_review(&self) {
        let (imp, panel) = (self.imp(), ReviewPanel::default());
        panel.connect_seek(clone!(
            #[weak(rename_to = session)]
            imp.session,
            move |jumps| session.change(|game| game.seek(jumps))
        ));
        panel.connect_chosen(clone!(
            #[weak]
            imp,
            move || {
                // The row of the player's own position changes no game, yet it ends a solution.
                if imp.coach().playback().is_some() {
                    imp.coach().dismiss();
                }
                if imp.flap.is_folded() {
                    imp.obj().return_to_board();
                }
            }
        ));
        imp.sidebar.set_child(Some(&panel));
        imp.dismiss_toast();
        panel.follow(imp.coach());
        panel.grab_focus();
    }
}

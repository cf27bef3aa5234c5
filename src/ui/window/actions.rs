//! What the buttons, menus and shortcuts do.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib};

use super::{Window, imp};
use crate::catalogue;
use crate::game::Game;
use crate::ui::dialogs;

pub fn install(class: &mut <imp::Window as ObjectSubclass>::Class) {
    let mut install = |name, act: fn(&Window)| {
        class.install_action(name, None, move |window, _, _| act(window));
    };
    install("win.undo", |window| window.rewrite(Game::undo));
    install("win.redo", |window| window.rewrite(Game::redo));
    install("win.restart", |window| window.rewrite(Game::restart));
    install("win.previous-attempt", |window| window.rewrite(Game::previous_attempt));
    install("win.choose", |window| window.imp().menu.popup());
    install("win.next-puzzle", |window| {
        let entry = window.session().key().entry();
        window.session().open_entry(entry.map_or(&catalogue::ENTRIES[0], |entry| entry.next()));
        window.imp().board.grab_focus();
    });
    install("win.help", |window| window.open_dialog(&dialogs::how_to_play(window)));
    install("win.shortcuts", |window| window.open_dialog(&dialogs::shortcuts(window)));
    install("win.about", |window| window.open_dialog(&dialogs::about()));
}

pub fn list_puzzles(menu: &gio::Menu) {
    for entry in catalogue::ENTRIES {
        menu.append(
            Some(&gettextrs::gettext(entry.puzzle().name())),
            Some(&format!("app.play::{}", entry.id)),
        );
    }
}

impl Window {
    pub(super) fn enable_actions(&self, game: &Game) {
        self.action_set_enabled("win.undo", !game.played().is_empty());
        self.action_set_enabled("win.restart", !game.played().is_empty());
        self.action_set_enabled("win.redo", !game.undone().is_empty());
        self.action_set_enabled("win.previous-attempt", !game.attempts().is_empty());
    }

    fn rewrite(&self, change: fn(&mut Game)) {
        self.imp().board.grab_focus();
        self.session().change(change);
    }

    fn open_dialog(&self, dialog: &gtk::Window) {
        dialog.set_transient_for(Some(self));
        dialog.set_application(self.application().as_ref());
        dialog.set_modal(true);
        dialog.set_destroy_with_parent(true);
        dialog.connect_unmap(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.imp().board.grab_focus();
            }
        ));
        dialog.present();
    }
}

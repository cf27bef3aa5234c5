//! What the buttons, menus and shortcuts do.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib};

use super::{Window, imp};
use crate::game::{Game, Outcome};
use crate::store::{Aid, Run};
use crate::ui::coach::{Coach, Playback, Question};
use crate::ui::dialogs;

pub fn install(class: &mut <imp::Window as ObjectSubclass>::Class) {
    let mut install = |name, act: fn(&Window)| {
        class.install_action(name, None, move |window, _, _| act(window));
    };
    install("win.undo", |window| window.step(Playback::step_back, Game::undo));
    install("win.redo", |window| window.step(Playback::step_forward, Game::redo));
    install("win.restart", |window| window.rewrite(Run::restart));
    install("win.previous-attempt", |window| {
        window.rewrite(|run| run.revisit(Game::previous_attempt))
    });
    install("win.choose", Window::show_catalogue);
    install("win.next-puzzle", Window::play_next);
    install("win.records", |window| window.open_dialog(&window.records()));

    install("win.edit", Window::show_editor);
    install("win.copy", Window::copy);
    install("win.paste", Window::paste);
    install("win.open", Window::open_file);
    install("win.save-as", Window::save_as);

    install("win.hint", |window| window.consult().ask(Question::Hint));
    install("win.way-back", |window| window.consult().ask(Question::WayBack));
    install("win.think-longer", |window| window.consult().think_longer());
    install("win.solution", |window| {
        if !window.imp().coach().control(Playback::toggle) {
            window.consult().ask(Question::Solution);
        }
    });
    install("win.play-pause", |window| _ = window.imp().coach().control(Playback::toggle));
    install("win.step-back", |window| _ = window.imp().coach().control(Playback::step_back));
    install("win.step-forward", |window| _ = window.imp().coach().control(Playback::step_forward));
    install("win.take-over", |window| window.consult().take_over(None));
    install("win.review", Window::toggle_review);
    install("win.check", |window| window.imp().coach().check());
    install("win.stop-check", |window| window.imp().coach().give_up_check());
    install("win.show-mistake", |window| window.consult().show_mistake());
    install("win.dismiss", |window| {
        if !window.imp().coach().dismiss() {
            window.imp().flap.set_reveal_flap(false);
        }
    });

    install("win.preferences", |window| {
        window.open_dialog(&dialogs::preferences(window, &window.imp().settings));
    });
    install("win.help", |window| window.open_dialog(&dialogs::how_to_play(window)));
    install("win.shortcuts", |window| window.open_dialog(&dialogs::shortcuts(window)));
    install("win.about", |window| window.open_dialog(&dialogs::about()));
}

impl Window {
    pub(super) fn enable_actions(&self, game: &Game) {
        self.action_set_enabled("win.undo", !game.played().is_empty());
        // Even with every jump undone, only a restart makes a game the player's own again.
        let given = self.session().aid() == Aid::Given;
        self.action_set_enabled("win.restart", given || !game.played().is_empty());
        self.action_set_enabled("win.redo", !game.undone().is_empty());
        self.action_set_enabled("win.previous-attempt", !game.attempts().is_empty());
        let unsolved = self.session().game().outcome() != Outcome::Won;
        for action in ["win.hint", "win.way-back", "win.solution"] {
            self.action_set_enabled(action, unsolved);
        }
        self.action_set_enabled("win.take-over", self.imp().coach().playback().is_some());
    }

    /// Clears the way for the coach's answer to be seen, and to be heard even if it is not new.
    fn consult(&self) -> &Coach {
        let imp = self.imp();
        self.return_to_board();
        imp.dismiss_toast();
        imp.forget_advice();
        imp.coach()
    }

    /// Steps through the solution being watched, or else through the game.
    fn step(&self, watching: fn(&mut Playback), playing: fn(&mut Game)) {
        if !self.imp().coach().control(watching) {
            self.rewrite(|run| run.revisit(playing));
        }
    }

    pub(super) fn rewrite(&self, change: impl FnOnce(&mut Run)) {
        self.return_to_board();
        self.imp().coach().dismiss();
        self.session().update(change);
    }

    /// The future keeps the chooser alive, which GTK does not.
    pub(super) fn choose_file(
        &self,
        chooser: gtk::FileChooserNative,
        chosen: impl FnOnce(&Self, gio::File) + 'static,
    ) {
        let window = self.clone();
        glib::spawn_future_local(async move {
            let accepted = chooser.run_future().await == gtk::ResponseType::Accept;
            window.restore_focus();
            if let Some(file) = chooser.file().filter(|_| accepted) {
                chosen(&window, file);
            }
            chooser.destroy();
        });
    }

    pub(super) fn open_dialog(&self, dialog: &gtk::Window) {
        dialog.set_transient_for(Some(self));
        dialog.set_application(self.application().as_ref());
        dialog.set_modal(true);
        dialog.set_destroy_with_parent(true);
        dialog.connect_unmap(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.restore_focus()
        ));
        dialog.present();
    }
}

//! Goes between the game, the catalogue and the editor. Neither of those is made at launch.

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone};

use super::Window;
use crate::ui::{catalogue::CataloguePage, editor::EditorPage, tree};
use crate::{catalogue::Entry, store::Key};

impl Window {
    /// Shows a built-in puzzle, whatever was showing.
    pub fn play(&self, entry: &Entry) {
        self.session().open_entry(entry);
        self.show_game();
    }

    /// Goes on to the next built-in puzzle that is not solved. If there is none, the player chooses.
    pub(super) fn play_next(&self) {
        let progress = self.session().progress();
        let unsolved =
            |entry: &&Entry| progress.get(&Key::of_entry(entry)).is_none_or(|it| !it.solved);
        match self.session().key().entry().and_then(|entry| entry.following().find(unsolved)) {
            Some(entry) => self.play(entry),
            None => self.show_catalogue(),
        }
    }

    pub(super) fn show_catalogue(&self) {
        self.leave_game_for(self.catalogue().upcast_ref());
        self.catalogue().refresh();
    }

    /// Builds and lays out the catalogue unseen, so that asking for it costs only a frame.
    pub fn prepare_catalogue(&self) {
        let imp = self.imp();
        if imp.catalogue.get().is_none() {
            let page = self.catalogue();
            page.rehearse(imp.pages.width(), imp.pages.height());
            page.set_visible(false);
        }
    }

    fn catalogue(&self) -> &CataloguePage {
        self.imp().catalogue.get_or_init(|| {
            let page = CataloguePage::new(self.session());
            page.connect_done(self.way_back());
            self.imp().pages.append(&page);
            page
        })
    }

    pub(super) fn show_editor(&self) {
        let page = self.imp().editor.get_or_init(|| {
            let page = EditorPage::new(self.session());
            page.connect_done(self.way_back());
            self.imp().pages.append(&page);
            page
        });
        self.leave_game_for(page.upcast_ref());
        page.open();
    }

    /// The editor, if it is the page that shows.
    pub(super) fn shown_editor(&self) -> Option<&EditorPage> {
        self.imp().editor.get().filter(|page| page.get_visible())
    }

    pub(super) fn shows_game(&self) -> bool {
        self.imp().game_page.get_visible()
    }

    pub(super) fn show_game(&self) {
        self.turn_to(self.imp().game_page.upcast_ref());
        self.return_to_board();
    }

    fn way_back(&self) -> impl Fn() + use<> {
        clone!(
            #[weak(rename_to = window)]
            self,
            move || window.show_game()
        )
    }

    fn leave_game_for(&self, page: &gtk::Widget) {
        let imp = self.imp();
        imp.coach().dismiss();
        imp.dismiss_toast();
        imp.flap.set_reveal_flap(false);
        page.set_vexpand(true);
        self.turn_to(page);
    }

    fn turn_to(&self, shown: &gtk::Widget) {
        let imp = self.imp();
        tree::children(&*imp.pages).for_each(|page| page.set_visible(page == *shown));
        imp.game_keys.set_propagation_phase(match self.shows_game() {
            true => gtk::PropagationPhase::Bubble,
            false => gtk::PropagationPhase::None,
        });
        // A paste that misses the editor's name field must not take the player away from it.
        self.action_set_enabled("win.paste", !shown.is::<EditorPage>());
        imp.show_score();
    }
}

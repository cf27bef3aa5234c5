//! Goes between the game and the catalogue, which is made only when it is first wanted.

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone};

use super::Window;
use crate::catalogue::Entry;
use crate::ui::catalogue::CataloguePage;

impl Window {
    /// Shows a built-in puzzle, whatever was showing.
    pub fn play(&self, entry: &Entry) {
        self.session().open_entry(entry);
        self.show_game();
    }

    /// Goes on to the next built-in puzzle. Any other puzzle has no next, so the player chooses.
    pub(super) fn play_next(&self) {
        match self.session().key().entry() {
            Some(entry) => self.play(entry.next()),
            None => self.show_catalogue(),
        }
    }

    pub(super) fn show_catalogue(&self) {
        let imp = self.imp();
        imp.coach().dismiss();
        imp.flap.set_reveal_flap(false);
        let page = imp.catalogue.get_or_init(|| {
            let page = CataloguePage::new(self.session());
            page.set_vexpand(true);
            page.connect_done(clone!(
                #[weak(rename_to = window)]
                self,
                move || window.show_game()
            ));
            imp.pages.append(&page);
            page
        });
        self.set_choosing(true);
        page.refresh();
    }

    pub(super) fn is_choosing(&self) -> bool {
        !self.imp().game_page.get_visible()
    }

    fn show_game(&self) {
        self.set_choosing(false);
        self.return_to_board();
    }

    fn set_choosing(&self, choosing: bool) {
        let imp = self.imp();
        imp.game_page.set_visible(!choosing);
        imp.catalogue.get().inspect(|page| page.set_visible(choosing));
        imp.game_keys.set_propagation_phase(match choosing {
            true => gtk::PropagationPhase::None,
            false => gtk::PropagationPhase::Bubble,
        });
        imp.show_score();
    }
}

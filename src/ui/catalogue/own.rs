//! Renames and deletes the player's own puzzles.

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone};
use tr::tr;

use super::CataloguePage;
use crate::game::Puzzle;
use crate::store::Own;
use crate::text::excerpt;
use crate::ui::{template::Template, toast, wording};

/// The id by which the filter knows the shelf.
pub const ID: &str = "own";

pub fn title() -> String {
    tr!("My Puzzles")
}

impl CataloguePage {
    pub(super) fn rename(&self, own: Own) {
        let template = Template::load("rename");
        let dialog = template.get::<adw::MessageDialog>("dialog");
        let field = template.get::<gtk::Entry>("name");
        field.set_max_length(Puzzle::NAME_LIMIT as i32);
        field.set_text(own.puzzle.name());
        let rename = clone!(
            #[weak(rename_to = page)]
            self,
            #[weak]
            field,
            move |_: &adw::MessageDialog, _: &str| {
                let mut own = own.clone();
                own.puzzle = own.puzzle.named(&field.text());
                page.keep(&own);
            }
        );
        dialog.connect_response(Some("rename"), rename);
        dialog.set_transient_for(self.root().and_downcast_ref::<gtk::Window>());
        dialog.present();
        field.grab_focus();
    }

    pub(super) fn delete(&self, own: Own) {
        let imp = self.imp();
        let text = tr!("“{name}” deleted", name = excerpt(&wording::name(&own.puzzle)));
        let toast = adw::Toast::builder().button_label(tr!("Undo")).build();
        toast.set_action_name(Some("catalogue.undelete"));
        toast.set_timeout(10);
        imp.toast.replace(Some(toast.clone())).inspect(toast::withdraw);
        toast::show(&imp.toasts, &toast, &text);

        self.session().forget(&own);
        let place = imp.browser.place_of(&own).unwrap_or_default();
        self.restock();
        imp.browser.focus_own(place);
        imp.deleted.borrow_mut().push(own);
    }

    /// Brings back the puzzle that was deleted last.
    pub(super) fn undelete(&self) {
        self.imp().toast.take().inspect(toast::withdraw);
        let deleted = self.imp().deleted.borrow_mut().pop();
        // It may have come back some other way, and under another name.
        if let Some(own) = deleted.filter(|own| self.session().own(&own.puzzle).is_none()) {
            self.leave();
            self.keep(&own);
        }
    }

    fn keep(&self, own: &Own) {
        let browser = &self.imp().browser;
        self.session().keep(own);
        self.restock();
        browser.focus_own(browser.place_of(own).unwrap_or_default());
    }
}

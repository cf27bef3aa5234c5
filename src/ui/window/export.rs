//! The game or the draft going out as puzzle text: copied, or saved to a file.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib};
use tr::tr;

use super::Window;
use crate::game::Game;
use crate::notation;
use crate::text::printable;
use crate::ui::{dialogs, transfer::file_name, wording};

impl Window {
    pub(super) fn copy(&self) {
        let Some((_, game)) = self.subject() else { return self.error_bell() };
        self.clipboard().set_text(&notation::write(&game));
        self.confirm(&tr!("Copied as text"));
    }

    pub(super) fn save_as(&self) {
        let Some((title, game)) = self.subject() else { return self.error_bell() };
        let chooser = dialogs::file_chooser(self, gtk::FileChooserAction::Save);
        chooser.set_current_name(&suggested_name(&title));
        let text = notation::write(&game);
        self.choose_file(chooser, move |window, file| {
            glib::spawn_future_local(window.clone().write(file, text));
        });
    }

    /// What is on the board, and its title. That may be a draft, or a solution being watched.
    fn subject(&self) -> Option<(String, Game)> {
        match self.shown_editor() {
            Some(editor) => {
                editor.puzzle().map(|puzzle| (wording::name(&puzzle), Game::new(puzzle)))
            }
            None => Some((self.session().title(), self.imp().coach().shown())),
        }
    }

    fn confirm(&self, message: &str) {
        match self.shown_editor() {
            Some(editor) => editor.tell(message),
            None => self.imp().tell(message),
        }
    }

    /// GIO writes beside an existing file and then renames, so a failure leaves that file whole.
    async fn write(self, file: gio::File, text: String) {
        let _hold = self.application().map(|app| app.hold());
        let name = file_name(&file);
        match file.replace_contents_future(text, None, false, gio::FileCreateFlags::NONE).await {
            Ok(_) => self.confirm(&tr!("Saved as “{name}”", name)),
            Err((_, error)) => {
                let (heading, reason) = (tr!("Could Not Save"), printable(error.message()));
                self.open_dialog(&dialogs::failure(&heading, Some(&name), &reason));
            }
        }
    }
}

/// A name that is neither a path nor hidden, and that fits in 255 bytes.
fn suggested_name(title: &str) -> String {
    let stem: String = title.trim_start_matches('.').chars().take(60).collect();
    format!("{}.hiq", if stem.is_empty() { "puzzle".into() } else { stem.replace('/', "-") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_title_makes_a_plain_file_name() {
        assert_eq!(suggested_name("../up/down"), "-up-down.hiq");
        assert_eq!(suggested_name(".."), "puzzle.hiq");
        assert!(suggested_name(&"🎲".repeat(200)).len() <= 255);
    }
}

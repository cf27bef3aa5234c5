//! The game going out as puzzle text: copied, or saved to a file.

use adw::{prelude::*, subclass::prelude::*};
use gtk::{gio, glib};
use tr::tr;

use super::Window;
use crate::notation;
use crate::text::printable;
use crate::ui::{dialogs, transfer::file_name};

impl Window {
    pub(super) fn copy(&self) {
        self.clipboard().set_text(&self.text());
        self.imp().tell(&tr!("Copied as text"));
    }

    pub(super) fn save_as(&self) {
        let chooser = dialogs::file_chooser(self, gtk::FileChooserAction::Save);
        chooser.set_current_name(&suggested_name(&self.session().title()));
        let text = self.text();
        self.choose_file(chooser, move |window, file| {
            glib::spawn_future_local(window.clone().write(file, text));
        });
    }

    /// What is on the board, which may be a solution that is being watched.
    fn text(&self) -> String {
        notation::write(&self.imp().coach().shown())
    }

    /// GIO writes beside an existing file and then renames, so a failure leaves that file whole.
    async fn write(self, file: gio::File, text: String) {
        let _hold = self.application().map(|app| app.hold());
        let name = file_name(&file);
        match file.replace_contents_future(text, None, false, gio::FileCreateFlags::NONE).await {
            Ok(_) => self.imp().tell(&tr!("Saved as “{name}”", name)),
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

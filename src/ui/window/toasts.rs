//! Short messages over the status bar, one at a time.

use std::cell::RefCell;

use gtk::glib;
use tr::tr;

use super::imp::Window;
use crate::game::Outcome;
use crate::ui::toast;

/// The toast that is showing, and its text.
#[derive(Default)]
pub struct Toasts(RefCell<Option<(adw::Toast, String)>>);

impl Window {
    /// Tells the player something. The message is never read as markup.
    pub(super) fn tell(&self, message: &str) {
        if self.notice().as_deref() != Some(message) {
            self.show_toast(&adw::Toast::builder().timeout(8).build(), message);
        }
        self.board.speak(message);
    }

    /// Offers something, until the game changes.
    pub(super) fn offer(&self, message: &str, button: &str, take: impl Fn() + 'static) {
        let toast = adw::Toast::builder().button_label(button).timeout(20).build();
        toast.connect_button_clicked(move |_| take());
        self.show_toast(&toast, message);
        self.board.speak(message);
    }

    /// The text of the toast that is showing, unless it is an offer or about the end of the game.
    pub(super) fn notice(&self) -> Option<String> {
        let showing = self.toasts.0.borrow().clone();
        showing.filter(|(toast, _)| toast.button_label().is_none()).map(|(_, text)| text)
    }

    /// Announces a dead end, and takes away any toast that would hide or belie the outcome.
    pub(super) fn toast_outcome(&self, outcome: Outcome) {
        let text = match outcome {
            Outcome::Playing if self.notice().is_some() => return,
            Outcome::Playing | Outcome::Won => return self.dismiss_toast(),
            Outcome::Stuck => tr!("No more moves"),
            Outcome::WrongHole(hole) => tr!("No more moves: the last peg is not on {hole}", hole),
        };
        let toast = adw::Toast::builder().button_label(tr!("Undo")).action_name("win.undo");
        self.show_toast(&toast.build(), &text);
    }

    pub(super) fn dismiss_toast(&self) {
        self.toasts.0.take().inspect(|(toast, _)| toast::withdraw(toast));
    }

    fn show_toast(&self, toast: &adw::Toast, text: &str) {
        self.dismiss_toast();
        toast.connect_dismissed(glib::clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.toasts.0.take();
                window.status_bar.set_covered(false);
            }
        ));
        self.toasts.0.replace(Some((toast.clone(), text.to_owned())));
        toast::show(&self.toast_overlay, toast, text);
        self.status_bar.set_covered(true);
    }
}

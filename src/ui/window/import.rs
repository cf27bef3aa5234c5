//! Puzzle text coming in: pasted, opened, dropped, or named on the command line.

use std::path::Path;

use adw::{prelude::*, subclass::prelude::*};
use gtk::glib::{self, clone};
use gtk::{gdk, gio};
use tr::tr;

use super::Window;
use crate::catalogue;
use crate::game::{Game, Outcome, Puzzle};
use crate::notation::{self, Cause, Pasted};
use crate::ui::{dialogs, template::Template};
use crate::ui::{job::Job, transfer::Incoming};

impl Window {
    /// Plays what came in, or says why not and leaves the game as it was.
    pub fn receive(&self, Incoming { file, bytes }: Incoming) {
        let decode = |bytes: Vec<u8>| match notation::decode(&bytes) {
            Ok(text) => Ok(text.into_owned()),
            Err(error) => Err(error.to_string()),
        };
        match bytes.and_then(decode) {
            Ok(text) => self.read(file, text),
            Err(reason) => self.refuse(file.as_deref(), &reason),
        }
    }

    pub(super) fn paste(&self) {
        let clipboard = self.clipboard();
        self.await_text(async move { Incoming::from_clipboard(&clipboard).await });
    }

    pub(super) fn open_file(&self) {
        let chooser = dialogs::file_chooser(self, gtk::FileChooserAction::Open);
        self.choose_file(chooser, |window, file: gio::File| {
            window.await_text(async move { Incoming::from_file(&file).await });
        });
    }

    pub(super) fn accept_drops(&self) {
        let target = gtk::DropTargetAsync::new(Some(Incoming::formats()), gdk::DragAction::COPY);
        target.connect_drop(|target, drop, _, _| {
            let (window, drop) = (target.widget().and_downcast::<Self>(), drop.clone());
            let text = async move { Incoming::from_drop(&drop).await };
            window.map(|window| window.await_text(text)).is_some()
        });
        self.add_controller(target);
    }

    /// Only the latest request counts, so a slow source cannot upset a later choice.
    fn await_text(&self, text: impl Future<Output = Incoming> + 'static) {
        let receive = clone!(
            #[weak(rename_to = window)]
            self,
            move |incoming| window.receive(incoming)
        );
        self.imp().reading.replace(Some(Job::awaiting(text, receive)));
    }

    fn read(&self, file: Option<String>, text: String) {
        let session = self.session();
        match notation::paste(&text, &session.game()) {
            Ok(Pasted::Moves(played)) => {
                self.show_game();
                self.rewrite(|run| run.accept(|game| *game = played));
            }
            Ok(Pasted::Puzzle { mut game, has_goal }) => {
                let new = session.own(game.puzzle()).is_none();
                if let Some(file) = file.filter(|_| new && game.puzzle().name().is_empty()) {
                    game = Game::after(game.puzzle().clone().named(&stem(&file)), game.played());
                }
                session.open_game(&game);
                self.show_game();
                if !has_goal && game.outcome() == Outcome::Playing {
                    self.offer_usual_goal(new);
                }
            }
            Err(error) if error.cause == Cause::AmbiguousPegs => self.ask_for_peg(file, text),
            Err(error) => self.refuse(file.as_deref(), &error.to_string()),
        }
    }

    fn refuse(&self, file: Option<&str>, reason: &str) {
        let heading = match file {
            Some(_) => tr!("Could Not Open the Puzzle"),
            None => tr!("Could Not Read the Text"),
        };
        self.open_dialog(&dialogs::failure(&heading, file, reason));
    }

    fn ask_for_peg(&self, file: Option<String>, text: String) {
        let dialog = Template::load("which-peg").get::<adw::MessageDialog>("dialog");
        let answer = clone!(
            #[weak(rename_to = window)]
            self,
            move |_: &adw::MessageDialog, response: &str| {
                let symbol = match response {
                    "dot" => '.',
                    "letter" => 'o',
                    _ => return,
                };
                window.read(file.clone(), format!("{text}\npeg: {symbol}"));
            }
        );
        dialog.connect_response(None, answer);
        self.open_dialog(dialog.upcast_ref());
    }

    /// If the puzzle is `new` to the player's own, the one with the usual goal takes its place.
    fn offer_usual_goal(&self, new: bool) {
        let (session, game) = (self.session().clone(), self.session().game());
        let plain = game.puzzle().clone();
        let usual = catalogue::usual_goal(plain.board());
        let usual = usual.and_then(|goal| Puzzle::new(plain.board(), plain.pegs(), goal).ok());
        let Some((usual, hole)) = usual.and_then(|usual| {
            let hole = usual.goal().holes().only()?;
            Some((usual.named(plain.name()), hole))
        }) else {
            return;
        };
        let text = tr!("The usual goal is {hole}", hole);
        self.imp().offer(&text, &tr!("_Use It"), move || {
            if let Some(own) = session.own(&plain).filter(|_| new) {
                session.forget(&own);
            }
            session.open_game(&Game::after(usual.clone(), game.played()));
        });
    }
}

/// A name for a puzzle from that of its file.
fn stem(file: &str) -> String {
    let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
    stem.chars().take(Puzzle::NAME_LIMIT).collect()
}

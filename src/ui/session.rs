//! The game on the table. Every change goes through here, is saved, and is then announced.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::{io, sync::OnceLock};

use gtk::glib::{self, prelude::*, subclass::Signal, subclass::prelude::*};

use crate::catalogue::{self, Entry};
use crate::game::Game;
use crate::store::{Key, Store, Trouble};

mod imp {
    use super::*;

    pub struct Session {
        pub store: Option<Store>,
        pub key: RefCell<Key>,
        pub game: RefCell<Game>,
        pub opened: Cell<bool>,
        /// Games whose last save failed, so that they outlive a visit to another puzzle.
        pub unsaved: RefCell<HashMap<Key, Game>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "HiQSession";
        type Type = super::Session;

        fn new() -> Self {
            let first = &catalogue::ENTRIES[0];
            Self {
                store: Store::of_user(),
                key: Key::of_entry(first).into(),
                game: Game::new(first.puzzle()).into(),
                opened: Cell::default(),
                unsaved: RefCell::default(),
            }
        }
    }

    impl ObjectImpl for Session {
        fn signals() -> &'static [Signal] {
            static SIGNALS: OnceLock<Vec<Signal>> = OnceLock::new();
            SIGNALS.get_or_init(|| {
                vec![
                    Signal::builder("changed").build(),
                    Signal::builder("trouble").param_types([String::static_type()]).build(),
                ]
            })
        }
    }
}

glib::wrapper! {
    pub struct Session(ObjectSubclass<imp::Session>);
}

impl Default for Session {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Session {
    pub fn game(&self) -> Game {
        self.imp().game.borrow().clone()
    }

    pub fn key(&self) -> Key {
        self.imp().key.borrow().clone()
    }

    /// Whether the last change is on disk.
    pub fn is_saved(&self) -> bool {
        !self.imp().unsaved.borrow().contains_key(&self.key())
    }

    /// Opens the game that was shown last, unless one is open already.
    pub fn resume(&self) {
        if self.imp().opened.get() {
            return;
        }
        let last = self.stored(Store::current).flatten();
        let (key, game) =
            last.and_then(|key| Some((key.clone(), self.find(&key)?))).unwrap_or_else(|| {
                let key = self.key();
                let game = self.find(&key).unwrap_or_else(|| self.game());
                (key, game)
            });
        self.show(key, game);
    }

    /// Opens a built-in puzzle where it was left.
    pub fn open_entry(&self, entry: &Entry) {
        let key = Key::of_entry(entry);
        if let Some(game) = self.find(&key) {
            self.stored(|store| store.set_current(&key));
            self.show(key, game);
        }
    }

    /// Changes the game. If that made a difference, saves it and tells everyone.
    pub fn change(&self, change: impl FnOnce(&mut Game)) {
        let mut game = self.game();
        change(&mut game);
        if game != self.game() {
            self.save(&mut game);
            self.show(self.key(), game);
        }
    }

    /// Tries once more to save the games whose last save failed.
    pub fn flush(&self) {
        if let Ok(store) = self.store() {
            self.imp().unsaved.borrow_mut().retain(|key, game| store.save_game(key, game).is_err());
        }
    }

    pub fn connect_changed(&self, changed: impl Fn() + 'static) {
        self.connect_closure("changed", false, glib::closure_local!(move |_: Self| changed()));
    }

    /// Calls back with a message for the player when the store fails.
    pub fn connect_trouble(&self, tell: impl Fn(&str) + 'static) {
        let tell = glib::closure_local!(move |_: Self, message: &str| tell(message));
        self.connect_closure("trouble", false, tell);
    }

    fn show(&self, key: Key, game: Game) {
        let imp = self.imp();
        imp.key.replace(key);
        imp.game.replace(game);
        imp.opened.set(true);
        self.emit_by_name::<()>("changed", &[]);
    }

    /// The game in progress under a key, or else a new game of its built-in puzzle.
    fn find(&self, key: &Key) -> Option<Game> {
        let unsaved = self.imp().unsaved.borrow().get(key).cloned();
        unsaved
            .or_else(|| self.stored(|store| store.game(key)).flatten())
            .or_else(|| Some(Game::new(key.entry()?.puzzle())))
    }

    fn save(&self, game: &mut Game) {
        let key = self.key();
        let saved = self.store().and_then(|store| store.save_game(&key, game));
        let failed_before = self.imp().unsaved.borrow_mut().remove(&key).is_some();
        if matches!(saved, Err(Trouble::Write(_) | Trouble::Newer)) {
            self.imp().unsaved.borrow_mut().insert(key, game.clone());
            // The header goes on saying so. A message after each jump would only be in the way.
            if failed_before {
                return;
            }
        }
        self.report(saved);
    }

    fn store(&self) -> Result<&Store, Trouble> {
        self.imp().store.as_ref().ok_or(Trouble::Write(io::ErrorKind::NotFound.into()))
    }

    fn stored<T>(&self, access: impl FnOnce(&Store) -> Result<T, Trouble>) -> Option<T> {
        self.report(self.store().and_then(access))
    }

    fn report<T>(&self, result: Result<T, Trouble>) -> Option<T> {
        result.map_err(|trouble| self.emit_by_name::<()>("trouble", &[&trouble.to_string()])).ok()
    }
}

//! The game on the table. Every change goes through here, is saved, and is then announced.
//!
//! `opening` decides which game that is, `saving` keeps it, and `clock` times it.
//! `own` looks after the player's own puzzles.

mod clock;
mod opening;
mod own;
mod saving;

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::{sync::OnceLock, time::Instant};

use gtk::glib::{self, prelude::*, subclass::Signal, subclass::prelude::*};

use super::wording;
use crate::catalogue::{self, Entry};
use crate::game::Game;
use crate::store::{self, Aid, Feat, Key, Progress, Record, Run, Store};

/// A puzzle, and all that is known of the player's dealings with it.
#[derive(Clone)]
struct Table {
    key: Key,
    entry: Option<&'static Entry>,
    run: Run,
    record: Record,
    /// Whether the record is better than the one on disk.
    record_due: bool,
    /// What the last change did for the record.
    feat: Option<Feat>,
}

impl Table {
    fn new(key: Key, run: Run) -> Self {
        let puzzle = run.game().puzzle();
        let entry = key.entry().filter(|entry| store::alike(&entry.puzzle(), puzzle));
        let record = Record::new(puzzle.clone());
        Self { key, entry, run, record, record_due: false, feat: None }
    }
}

mod imp {
    use super::*;

    pub struct Session {
        pub(super) store: Option<Store>,
        pub(super) table: RefCell<Table>,
        pub(super) opened: Cell<bool>,
        /// Tables whose last save failed, so that they outlive a visit to another puzzle.
        pub(super) unsaved: RefCell<HashMap<Key, Table>>,
        /// The progress as it was last read, and the puzzles that have been saved since.
        pub(super) progress: RefCell<Option<HashMap<Key, Progress>>>,
        pub(super) saved_since: RefCell<HashSet<Key>>,
        /// Whether the player is at the board.
        pub(super) attended: Cell<bool>,
        /// While the clock runs, the moment up to which the game's time is counted.
        pub(super) counted: Cell<Option<Instant>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Session {
        const NAME: &str = "HiQSession";
        type Type = super::Session;

        fn new() -> Self {
            let first = catalogue::first();
            Self {
                store: Store::of_user(),
                table: Table::new(Key::of_entry(first), Game::new(first.puzzle()).into()).into(),
                opened: Cell::default(),
                unsaved: RefCell::default(),
                progress: RefCell::default(),
                saved_since: RefCell::default(),
                attended: Cell::default(),
                counted: Cell::default(),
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
        self.imp().table.borrow().run.game().clone()
    }

    pub fn key(&self) -> Key {
        self.imp().table.borrow().key.clone()
    }

    /// The built-in puzzle being played, unless the game is of an earlier form of it.
    pub fn entry(&self) -> Option<&'static Entry> {
        self.imp().table.borrow().entry
    }

    /// The puzzle's name, which is translated only if it is built in.
    pub fn title(&self) -> String {
        self.entry().map_or_else(|| wording::name(self.game().puzzle()), Entry::title)
    }

    pub fn aid(&self) -> Aid {
        self.imp().table.borrow().run.aid()
    }

    pub fn record(&self) -> Record {
        self.imp().table.borrow().record.clone()
    }

    /// The record that the last change set, if it set one.
    pub fn feat(&self) -> Option<Feat> {
        self.imp().table.borrow().feat
    }

    /// Moves through the game's history.
    pub fn change(&self, go: impl FnOnce(&mut Game)) {
        self.update(|run| run.revisit(go));
    }

    /// Changes the game. If that made a difference, saves it with any record and tells everyone.
    /// Jumps that are not the player's own go through [`Run::accept`].
    pub fn update(&self, change: impl FnOnce(&mut Run)) {
        self.count_time();
        let before = self.imp().table.borrow().clone();
        let mut table = before.clone();
        change(&mut table.run);
        if table.run != before.run {
            table.feat = table.record.note(&table.run);
            table.record_due |= table.record != before.record;
            self.imp().table.replace(table);
            self.save();
            self.announce();
        }
    }

    /// Notes that the coach has helped. The position stays, so nothing is announced.
    pub fn note_help(&self) {
        if self.aid() == Aid::None {
            self.imp().table.borrow_mut().run.note_help();
            self.save();
        }
    }

    pub fn connect_changed(&self, changed: impl Fn() + 'static) {
        self.connect_closure("changed", false, glib::closure_local!(move |_: Self| changed()));
    }

    fn announce(&self) {
        self.count_time();
        self.emit_by_name::<()>("changed", &[]);
    }
}

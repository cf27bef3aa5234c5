//! Which game is on the table: a new one, or the one that was left.

use gtk::subclass::prelude::*;

use super::{Session, Table};
use crate::catalogue::{self, Entry};
use crate::game::{Game, Outcome, Puzzle};
use crate::store::{self, Key, Run, Store};

impl Session {
    /// Opens the game that was shown last, unless one is open already.
    pub fn resume(&self) {
        if !self.imp().opened.get() {
            let last = self.stored(Store::current).flatten();
            let table = last.and_then(|key| self.find(&key, key.entry().map(Entry::puzzle)));
            let first = catalogue::first();
            if let Some(table) =
                table.or_else(|| self.find(&Key::of_entry(first), Some(first.puzzle())))
            {
                self.lay(table, false);
            }
        }
    }

    /// Opens a built-in puzzle where it was left.
    pub fn open_entry(&self, entry: &Entry) {
        self.open(&Key::of_entry(entry), entry.puzzle(), |_| {});
    }

    /// Opens a puzzle that has no id where it was left.
    pub fn open_puzzle(&self, puzzle: Puzzle) {
        let name =
            self.own(&puzzle).map_or_else(|| puzzle.clone(), |own| own.puzzle).name().to_owned();
        self.open(&Key::of_content(&puzzle), puzzle, |run| run.rename(&name));
    }

    /// Opens a game, after `prepare` has had its way with it.
    pub(super) fn open(&self, key: &Key, puzzle: Puzzle, prepare: impl FnOnce(&mut Run)) {
        let attended = self.imp().attended.get();
        self.set_attended(false);
        if self.key() != *key {
            self.shelve_if_unfinished();
        }
        if let Some(mut table) = self.find(key, Some(puzzle)) {
            let found = table.run.clone();
            prepare(&mut table.run);
            let changed = table.run != found;
            self.imp().attended.set(attended);
            self.stored(|store| store.set_current(key));
            self.lay(table, changed);
        }
    }

    fn lay(&self, table: Table, changed: bool) {
        // Only its file can tell the next launch what a puzzle with no id is.
        let unknown = table.key.entry().is_none() && table.run.game().line().is_empty();
        self.imp().table.replace(table);
        self.imp().opened.set(true);
        if unknown || changed {
            self.save();
        }
        self.announce();
    }

    /// The game under a key, or else a new game of the puzzle. If the catalogue has changed the
    /// puzzle, a game in progress on the old one is played out first.
    pub(super) fn find(&self, key: &Key, puzzle: Option<Puzzle>) -> Option<Table> {
        if let Some(table) = self.imp().unsaved.borrow().get(key) {
            return Some(Table { feat: None, ..table.clone() });
        }
        let still_wanted = |run: &Run| {
            let game = run.game();
            puzzle.as_ref().is_none_or(|puzzle| store::alike(puzzle, game.puzzle()))
                || (!game.played().is_empty() && game.outcome() != Outcome::Won)
        };
        let saved = self.stored(|store| store.game(key)).flatten().filter(still_wanted);
        let mut table = Table::new(key.clone(), saved.or_else(|| Some(Game::new(puzzle?).into()))?);
        if let Some(record) =
            self.stored(|store| store.record(key, table.record.puzzle())).flatten()
        {
            table.record = record;
        }
        Some(table)
    }
}

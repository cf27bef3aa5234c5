//! The player's own puzzles: those that were arranged, pasted or opened.

use std::iter;

use gtk::subclass::prelude::*;

use super::Session;
use crate::catalogue::{self, Entry};
use crate::game::{Game, Outcome, Puzzle};
use crate::store::{Key, Own, alike};

impl Session {
    /// Keeps a puzzle as the player's own, even if it is like a built-in one, and shows its start.
    /// If another has its name, it gets a number.
    pub fn open_own(&self, puzzle: Puzzle) {
        let taken: Vec<_> = self
            .own_puzzles()
            .into_iter()
            .map(|own| own.puzzle)
            .filter(|other| !alike(other, &puzzle))
            .collect();
        let name = puzzle.name().to_owned();
        let mut names = iter::once(name.clone()).chain((2..).map(|copy| format!("{name} {copy}")));
        let free =
            names.find(|name| name.is_empty() || taken.iter().all(|other| other.name() != name));
        let free = free.filter(|name| name.chars().count() <= Puzzle::NAME_LIMIT).unwrap_or(name);
        self.open_own_game(&Game::new(puzzle.named(&free)), true);
    }

    /// Shows a game that came as text. A built-in puzzle under its own name opens as that.
    pub fn open_game(&self, game: &Game) {
        let puzzle = game.puzzle();
        let same = catalogue::entries().iter().find(|entry| entry.puzzle() == *puzzle);
        // A game of an earlier form of the entry could not take these jumps.
        let current = |entry: &&Entry| {
            self.find(&Key::of_entry(entry), Some(puzzle.clone()))
                .is_some_and(|table| table.entry.is_some())
        };
        match same.filter(current).map(Key::of_entry) {
            Some(key) => self.open(&key, puzzle.clone(), |run| run.take_up(game.played())),
            None => self.open_own_game(game, false),
        }
    }

    /// Opens one of the player's puzzles where it was left.
    pub fn resume_own(&self, own: &Own) {
        self.open(&own.key(), own.puzzle.clone(), |run| run.rename(own.puzzle.name()));
    }

    /// The player's puzzles, the latest first.
    pub fn own_puzzles(&self) -> Vec<Own> {
        self.store().map(|store| store.own_puzzles()).unwrap_or_default()
    }

    /// The player's puzzle that is like this one.
    pub fn own(&self, puzzle: &Puzzle) -> Option<Own> {
        self.store().ok()?.own(&Key::of_content(puzzle))
    }

    /// Adds a puzzle to the player's own, or gives it a new name there.
    pub fn keep(&self, own: &Own) {
        self.stored(|store| store.keep(own));
        if self.key() == own.key() {
            self.imp().table.borrow_mut().run.rename(own.puzzle.name());
            self.save();
        }
    }

    pub fn forget(&self, own: &Own) {
        self.stored(|store| store.forget(&own.key()));
        let mut table = self.imp().table.borrow_mut();
        table.unwanted |= table.key == own.key();
    }

    /// Adds a puzzle to the player's own, unless one like it is there.
    pub fn shelve(&self, puzzle: Puzzle) {
        if self.own(&puzzle).is_none() {
            self.stored(|store| store.keep(&Own::new(puzzle)));
        }
    }

    /// A random, daily or chosen game is on no shelf, so one that is left half played is put on one.
    pub(super) fn shelve_if_unfinished(&self) {
        let (table, game) = (self.imp().table.borrow().clone(), self.game());
        let unfinished = !game.played().is_empty() && game.outcome() != Outcome::Won;
        if unfinished && table.key.entry().is_none() && !table.unwanted {
            self.shelve(game.puzzle().clone());
        }
    }

    /// Only the editor renames a puzzle that is already on the shelf. Text that comes again under
    /// another name is shown under that name, but must not take away the one that the player gave.
    fn open_own_game(&self, game: &Game, rename: bool) {
        let (puzzle, name) = (game.puzzle(), game.puzzle().name());
        let keeps_name =
            |known: &Own| name.is_empty() || !(rename || known.puzzle.name().is_empty());
        let own = Own::new(
            self.own(puzzle)
                .filter(keeps_name)
                .map_or_else(|| puzzle.clone(), |known| known.puzzle),
        );
        self.stored(|store| store.keep(&own));
        self.open(&own.key(), own.puzzle.clone(), |run| {
            run.rename(if name.is_empty() { own.puzzle.name() } else { name });
            run.take_up(game.played());
        });
    }
}

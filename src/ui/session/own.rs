//! The player's own puzzles: those that were arranged, pasted or opened.

use gtk::subclass::prelude::*;

use super::Session;
use crate::catalogue::{self, Entry};
use crate::game::{Game, Puzzle};
use crate::store::{Key, Own, Trouble, alike};

impl Session {
    /// Keeps a puzzle as the player's own, even if it is like a built-in one, and shows its start.
    pub fn open_own(&self, puzzle: Puzzle) {
        if self.key() != Key::of_content(&puzzle) {
            self.shelve_if_unfinished();
        }
        self.open_own_game(&Game::new(self.named_apart(puzzle)), true);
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
    }

    /// Adds a puzzle to the player's own, unless one like it is there.
    pub fn shelve(&self, puzzle: Puzzle) -> Result<(), Trouble> {
        match self.own(&puzzle) {
            Some(_) => Ok(()),
            None => self.store()?.keep(&Own::new(self.named_apart(puzzle))),
        }
    }

    /// A random, daily or chosen game is on no shelf, so one that is left half played is put on one.
    pub(super) fn shelve_if_unfinished(&self) {
        let (key, game) = (self.key(), self.game());
        let unfinished = !game.line().is_empty() && !game.line_wins();
        if unfinished
            && key.entry().is_none()
            && self.store().is_ok_and(|store| !store.was_forgotten(&key))
        {
            self.report(self.shelve(game.puzzle().clone()));
        }
    }

    /// The puzzle, with a number after its name if another of the player's has that name.
    fn named_apart(&self, puzzle: Puzzle) -> Puzzle {
        let others: Vec<_> =
            self.own_puzzles().into_iter().filter(|own| !alike(&own.puzzle, &puzzle)).collect();
        let taken = |name: &str| others.iter().any(|own| own.puzzle.name() == name);
        let name = puzzle.name().to_owned();
        if name.is_empty() || !taken(&name) {
            return puzzle;
        }
        let numbered =
            |&(stem, number): &(&str, &str)| number.parse::<u32>().is_ok() && taken(stem);
        let stem = name.rsplit_once(' ').filter(numbered).map_or(&*name, |(stem, _)| stem);
        let free = (2..).map(|copy| format!("{stem} {copy}")).find(|name| !taken(name));
        puzzle
            .named(&free.filter(|free| free.chars().count() <= Puzzle::NAME_LIMIT).unwrap_or(name))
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

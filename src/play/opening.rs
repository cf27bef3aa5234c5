//! Which game is on the board: a new one, or one that was left.

use std::mem;

use super::{Attempts, Mode, OpenGame, Play};
use crate::catalogue::{self, Collection, Entry};
use crate::game::{Game, Outcome, Puzzle};
use crate::store::{Content, Fault, Key, StoreError, UserPuzzle, alike};

impl Play {
    /// Opens the game that was shown last, or else the first launch's.
    pub(super) fn resume(&mut self) {
        if self.opened {
            return;
        }
        self.last_game = self.messages.check(self.store.last_game());
        let last = self.last_game.clone().and_then(|key| self.find_last(&key));
        let first = catalogue::first();
        let game = last.unwrap_or_else(|| self.find(&Key::of_entry(first), first.puzzle()));
        self.put_on_board(game);
    }

    /// Opens a built-in puzzle where it was left.
    pub(super) fn open_entry(&mut self, entry: &Entry) {
        self.open(&Key::of_entry(entry), entry.puzzle());
        self.begin_lesson();
    }

    /// Opens a puzzle that is on the catalogue page where it was left.
    pub(super) fn open_listed(&mut self, key: &Key) {
        if let Some(entry) = key.entry() {
            self.open_entry(entry);
        } else if let Some(own) = self.user_puzzle(key) {
            self.open_named(key, own.puzzle);
        }
    }

    /// Opens a random, daily or chosen puzzle. One of the classics opens as that, so that it has
    /// one game and one record.
    pub(super) fn open_made(&mut self, puzzle: Puzzle) {
        let same = |entry: &&Entry| {
            entry.collection == Collection::Classics && alike(&entry.puzzle(), &puzzle)
        };
        if let Some(entry) = catalogue::entries().iter().find(same) {
            return self.open_entry(entry);
        }
        let key = Key::of_content(&puzzle);
        let named = self.user_puzzle(&key).map_or(puzzle, |own| own.puzzle);
        self.open_named(&key, named);
    }

    /// Keeps a puzzle from the editor as the player's own, even if it is like a built-in one, and
    /// shows its start.
    pub(super) fn open_arranged(&mut self, puzzle: Puzzle) {
        let (key, puzzle) = (Key::of_content(&puzzle), self.whole_library().named_apart(puzzle));
        let known = self.user_puzzle(&key).filter(|_| puzzle.name().is_empty());
        let puzzle = known.map_or(puzzle, |own| own.puzzle);
        self.keep(&key, UserPuzzle::new(puzzle.clone(), self.now.wall));
        self.open_named(&key, puzzle);
        self.change(Attempts::restart);
    }

    /// Shows a game that came as text. A built-in puzzle under its own name opens as that.
    pub(super) fn open_received(&mut self, game: &Game) {
        let puzzle = game.puzzle().clone();
        let same = catalogue::entries().iter().find(|entry| entry.puzzle() == puzzle);
        // While a game of an older version of the entry is under way, the text opens as the player's own.
        match same.filter(|entry| self.find(&Key::of_entry(entry), entry.puzzle()).entry.is_some())
        {
            Some(entry) => self.open(&Key::of_entry(entry), entry.puzzle()),
            None => {
                // The text is shown under its name, but does not take away one that the player gave.
                let key = Key::of_content(&puzzle);
                let known = self.user_puzzle(&key).filter(|own| !own.puzzle.name().is_empty());
                let listed = known.map_or_else(|| puzzle.clone(), |own| own.puzzle);
                self.keep(&key, UserPuzzle::new(listed.clone(), self.now.wall));
                self.open_named(&key, if puzzle.name().is_empty() { listed } else { puzzle });
            }
        }
        self.receive_moves(game.played());
    }

    /// Only the game's file can tell the next launch what a puzzle with no id is, so it is saved.
    fn open_named(&mut self, key: &Key, puzzle: Puzzle) {
        self.open(key, puzzle.clone());
        self.open.attempts.rename(puzzle.name());
        self.save_game();
    }

    fn open(&mut self, key: &Key, puzzle: Puzzle) {
        self.stop_clock();
        self.show_review(false);
        let game = self.find(key, puzzle);
        self.put_on_board(game);
        // A game that is not built in must be on disk first. See `open_named`.
        if key.entry().is_some() {
            self.save_last_game();
        }
    }

    fn put_on_board(&mut self, game: OpenGame) {
        let left =
            mem::replace(&mut self.open, OpenGame { new_record: None, reminds: false, ..game });
        if left.key != self.open.key {
            self.forget_hints();
        }
        if mem::replace(&mut self.opened, true) {
            self.visited.insert(left.key.clone(), left);
        }
        self.turn_to(Mode::Playing);
        self.follow_game();
    }

    /// The game under a key, or else a new game of the puzzle. If the catalogue has changed the
    /// puzzle, a game in progress on the old one is played out first.
    pub(super) fn find(&mut self, key: &Key, puzzle: Puzzle) -> OpenGame {
        let is_wanted = |game: &Game| {
            alike(&puzzle, game.puzzle())
                || (!game.played().is_empty() && game.outcome() != Outcome::Won)
        };
        let open = Some(&self.open).filter(|open| self.opened && open.key == *key);
        let attempts = match open.or(self.visited.get(key)) {
            Some(known) if is_wanted(known.game()) => return known.clone(),
            Some(_) => None,
            None => self.messages.check(self.store.game(key)).map(Attempts::from),
        };
        let attempts = attempts.filter(|attempts| is_wanted(attempts.game()));
        self.with_record(key, attempts.unwrap_or_else(|| Attempts::new(puzzle)))
    }

    /// The last game, if anything still tells what its puzzle is.
    fn find_last(&mut self, key: &Key) -> Option<OpenGame> {
        if let Some(entry) = key.entry() {
            return Some(self.find(key, entry.puzzle()));
        }
        let error = match self.store.game(key) {
            Ok(Some(saved)) => return Some(self.with_record(key, saved.into())),
            read => read.err(),
        };
        let own = self.user_puzzle(key);
        match error {
            Some(StoreError { fault: fault @ Fault::Newer, .. }) if own.is_none() => {
                self.messages.warn(&StoreError { content: Content::LastGame, fault });
            }
            Some(error) => self.messages.warn(&error),
            None => {}
        }
        Some(self.with_record(key, Attempts::new(own?.puzzle)))
    }

    fn with_record(&mut self, key: &Key, attempts: Attempts) -> OpenGame {
        let game = OpenGame::new(key.clone(), attempts);
        let puzzle = game.game().puzzle();
        let record = self.messages.check(self.store.record(key, puzzle));
        match record.or_else(|| self.earlier_record(key, puzzle)) {
            Some(record) => OpenGame { record, ..game },
            None => game,
        }
    }
}

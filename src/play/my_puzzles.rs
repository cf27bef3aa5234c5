//! My Puzzles: whatever was arranged, pasted or opened, and any other game that has a jump and is
//! not built in.

use std::mem;

use tr::tr;

use super::{Action, Effect, Library, Play, Purpose, Save, wording};
use crate::game::Puzzle;
use crate::store::{Content, Fault, Key, StoreError, UserPuzzle};
use crate::text::excerpt;

impl Play {
    /// The library, which is read now if its task has not ended.
    pub(super) fn whole_library(&mut self) -> &mut Library {
        if !self.library.is_complete() {
            self.outbox.cancel(Purpose::Library);
            self.library.complete_with(Library::read(&self.store));
        }
        &mut self.library
    }

    /// The player's puzzle under a key.
    pub(super) fn user_puzzle(&mut self, key: &Key) -> Option<UserPuzzle> {
        match self.library.puzzle(key) {
            Some(known) => known.cloned(),
            None => self.messages.check(self.store.user_puzzle(key)),
        }
    }

    /// Adds a puzzle to the player's own, or replaces the one under that key.
    pub(super) fn keep(&mut self, key: &Key, puzzle: UserPuzzle) {
        self.library.set_puzzle(key, Some(puzzle.clone()));
        self.outbox.save(Save::Puzzle(key.clone(), puzzle));
    }

    /// Adds a puzzle to the player's own, unless it is there.
    pub(super) fn keep_if_new(&mut self, key: &Key, puzzle: Puzzle) {
        if self.user_puzzle(key).is_none() {
            self.keep(key, UserPuzzle::new(puzzle, self.now.wall));
        }
    }

    pub(super) fn rename(&mut self, key: &Key, name: &str) {
        let Some(mut own) = self.user_puzzle(key) else { return };
        // A generated name is shown in translation, and stays as it is stored if that is kept.
        if own.puzzle.name().is_empty() || name != wording::name(&own.puzzle) {
            let name: String = name.chars().take(Puzzle::NAME_LIMIT).collect();
            own.puzzle = own.puzzle.named(&name);
        }
        if self.open.key == *key {
            self.open.attempts.rename(own.puzzle.name());
            self.save_game();
        } else {
            // The game's file holds the copy from which a damaged puzzle is recovered.
            let mut game = self.find(key, own.puzzle.clone());
            game.attempts.rename(own.puzzle.name());
            self.outbox.save(Save::Game(key.clone(), (&game.attempts).into()));
            self.visited.insert(key.clone(), game);
        }
        self.keep(key, own);
        self.outbox.push(Effect::Focus(key.clone()));
    }

    /// Takes a puzzle off the list, and gives it. Its game and its record stay.
    pub(super) fn forget(&mut self, key: &Key) -> Option<UserPuzzle> {
        let own = self.user_puzzle(key)?;
        self.library.set_puzzle(key, None);
        self.outbox.save(Save::Deleted(key.clone(), own.clone()));
        Some(own)
    }

    pub(super) fn delete(&mut self, key: &Key) {
        if let Some(own) = self.forget(key) {
            let text = tr!("“{name}” deleted", name = excerpt(&wording::name(&own.puzzle)));
            self.messages.offer(text, tr!("Undo"), Action::Undelete, 10);
            self.deleted.push((key.clone(), own));
        }
    }

    pub(super) fn undelete(&mut self) {
        self.messages.drop_note();
        // It may have come back some other way, and under another name.
        if let Some((key, own)) = self.deleted.pop()
            && self.user_puzzle(&key).is_none()
        {
            self.keep(&key, own);
            self.show_shelves();
            self.outbox.push(Effect::Focus(key));
        }
    }

    /// Tells of each puzzle that could not be read. Its game holds a copy, which is listed instead.
    pub(super) fn recover_unreadable(&mut self) {
        for key in mem::take(&mut self.whole_library().unreadable) {
            let errors = [self.store.user_puzzle(&key).err(), self.store.game(&key).err()];
            for error in errors.iter().flatten() {
                self.messages.warn(&StoreError { content: Content::Puzzle, ..error.clone() });
            }
            let missing = self.library.puzzle(&key).flatten().is_none();
            match (self.store.puzzle_of_game(&key).filter(|_| missing), &errors[0]) {
                (None, _) => {}
                (Some(copy), None | Some(StoreError { fault: Fault::Damaged(_), .. })) => {
                    self.keep(&key, copy);
                }
                (Some(copy), _) => self.library.set_puzzle(&key, Some(copy)),
            }
        }
    }
}

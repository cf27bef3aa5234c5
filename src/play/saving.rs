//! What is written to disk, in what order, and what the player is told when that fails.

use std::{io, mem};

use super::{Export, Play, attempts, practice, records};
use crate::editor::Draft;
use crate::store::{
    Content, Fault, Key, Practice, Preferences, Record, SavedGame, Store, StoreError, UserPuzzle,
};

/// The new content of one file.
#[derive(Debug, Clone)]
pub enum Save {
    /// The attempts at a puzzle.
    Game(Key, SavedGame),
    /// The record of a puzzle.
    Record(Key, Record),
    /// One of the player's puzzles.
    Puzzle(Key, UserPuzzle),
    /// One of the player's puzzles is deleted.
    Deleted(Key, UserPuzzle),
    /// The daily puzzles that have been opened.
    Days(crate::store::Days),
    /// The editor's unfinished board, or that there is none.
    Draft(Option<Draft>),
    /// The preferences.
    Preferences(Preferences),
    /// The game to resume.
    LastGame(Key),
    /// That the offer of lessons was taken or declined.
    OfferAnswered,
    /// The positions to practise.
    Practice(Practice),
    /// Puzzle text for a file of the player's choosing.
    Export(Export),
}

/// One of the store's files.
pub type StoredFile = (Content, Option<Key>);

/// How a save went.
#[derive(Debug)]
pub enum Saved {
    /// One in the store.
    Stored(StoredFile, Result<(), StoreError>),
    /// An export, under the name that it came to.
    Exported(Export, io::Result<()>),
}

impl Saved {
    /// What went wrong, if anything did.
    pub fn failure(&self) -> Option<String> {
        match self {
            Self::Stored(_, result) => result.as_ref().err().map(StoreError::to_string),
            Self::Exported(export, result) => {
                Some(format!("{}: {}", export.name(), crate::store::reason(result.as_ref().err()?)))
            }
        }
    }
}

impl Save {
    fn file(&self) -> Option<StoredFile> {
        Some(match self {
            Self::Game(key, _) => (Content::Game, Some(key.clone())),
            Self::Record(key, _) => (Content::Record, Some(key.clone())),
            Self::Puzzle(key, _) | Self::Deleted(key, _) => (Content::Puzzle, Some(key.clone())),
            Self::Days(_) => (Content::Days, None),
            Self::Draft(_) => (Content::Draft, None),
            Self::Preferences(_) => (Content::Preferences, None),
            Self::LastGame(_) => (Content::LastGame, None),
            Self::OfferAnswered => (Content::Lessons, None),
            Self::Practice(_) => (Content::Practice, None),
            Self::Export(_) => return None,
        })
    }

    fn write(self, store: &Store) -> Saved {
        let file = self.file();
        let result = match self {
            Self::Game(key, game) => store.save_game(&key, game, attempts::merge),
            Self::Record(key, record) => store.save_record(&key, record, records::merge),
            Self::Puzzle(key, puzzle) => store.save_user_puzzle(&key, puzzle),
            Self::Deleted(key, puzzle) => store.delete_user_puzzle(&key, puzzle),
            Self::Days(days) => store.save_days(days, super::choosing::days::merge),
            Self::Draft(draft) => store.save_draft(draft.as_ref()),
            Self::Preferences(preferences) => store.save_preferences(preferences),
            Self::LastGame(key) => store.save_last_game(&key),
            Self::OfferAnswered => store.save_offer_answered(),
            Self::Practice(practice) => store.save_practice(practice, practice::merge),
            Self::Export(export) => return export.write(),
        };
        Saved::Stored(file.expect("only an export is outside the store"), result)
    }
}

/// Saves that wait to be written, in order. Those that the system refuses wait for the next try.
#[derive(Debug, Default)]
pub struct SaveQueue(Vec<Save>);

impl SaveQueue {
    /// Adds a save in place of any older one of the same file.
    pub fn push(&mut self, save: Save) {
        let file = save.file();
        self.0.retain(|older| file.is_none() || older.file() != file);
        self.0.push(save);
    }

    /// Tries each save once, and reports how it went.
    pub fn flush(&mut self, store: &Store, mut report: impl FnMut(Saved)) {
        // These two go last, since they assume that the puzzle or the game is on disk.
        self.0.sort_by_key(|save| matches!(save, Save::Draft(_) | Save::LastGame(_)));
        let mut refused_puzzle = None;
        for save in mem::take(&mut self.0) {
            let saved = match (&save, refused_puzzle.clone()) {
                // That puzzle may have been made from the stored draft, which is then its only copy.
                (Save::Draft(_), Some(error)) => Saved::Stored((Content::Draft, None), Err(error)),
                _ => save.clone().write(store),
            };
            if let Saved::Stored(_, Err(error @ StoreError { fault: Fault::Write(_), .. })) = &saved
            {
                if matches!(save, Save::Puzzle(..)) {
                    refused_puzzle = Some(error.clone());
                }
                self.0.push(save);
            }
            report(saved);
        }
    }
}

impl Play {
    /// A file that keeps failing is told of once. After that the header says "Not saved".
    pub(super) fn saved(&mut self, saved: Saved) {
        match saved {
            Saved::Exported(export, result) => self.exported(export, result),
            Saved::Stored(file, Ok(())) => _ = self.unsaved.remove(&file),
            // The damaged file was set aside, and the new one written.
            Saved::Stored(file, Err(error @ StoreError { fault: Fault::Damaged(_), .. })) => {
                self.unsaved.remove(&file);
                self.messages.warn(&error);
            }
            Saved::Stored(file, Err(error)) => {
                if self.unsaved.insert(file) {
                    self.messages.warn(&error);
                }
            }
        }
    }

    /// Whether the last save of the open game, or of its record, failed.
    pub(super) fn is_unsaved(&self) -> bool {
        let failed = |content| self.unsaved.contains(&(content, Some(self.open.key.clone())));
        failed(Content::Game) || failed(Content::Record)
    }

    /// Saves the open game, and that it is the one to resume.
    pub(super) fn save_game(&mut self) {
        let (key, attempts) = (&self.open.key, &self.open.attempts);
        self.outbox.save(Save::Game(key.clone(), attempts.into()));
        self.library.set_progress(key, self.open.progress());
        self.save_last_game();
    }

    pub(super) fn save_last_game(&mut self) {
        if self.last_game.replace(self.open.key.clone()).as_ref() != Some(&self.open.key) {
            self.outbox.save(Save::LastGame(self.open.key.clone()));
        }
    }
}

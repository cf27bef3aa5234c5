//! The player's own puzzles, a file each. Their games and records are kept like any others.

use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::{Key, Store, Trouble};
use crate::game::Puzzle;
use crate::notation;

const PUZZLES: &str = "puzzles";

/// A puzzle under "My Puzzles".
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Own {
    /// The puzzle, under the name that the player gave it.
    pub puzzle: Puzzle,
    /// When it was added, in milliseconds since 1970.
    added: u64,
}

impl Own {
    /// A puzzle that is added now.
    pub fn new(puzzle: Puzzle) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or(Duration::ZERO);
        Self { puzzle, added: now.as_millis() as u64 }
    }

    /// The key of its game and its record.
    pub fn key(&self) -> Key {
        Key::of_content(&self.puzzle)
    }
}

impl Store {
    /// The player's puzzles, the latest first. A file that cannot be read is passed over.
    pub fn own_puzzles(&self) -> Vec<Own> {
        let mut all: Vec<_> = self.keys(PUZZLES).filter_map(|key| self.own(&key)).collect();
        all.sort_by_key(|own| std::cmp::Reverse(own.added));
        all
    }

    /// The player's puzzle under a key.
    pub fn own(&self, key: &Key) -> Option<Own> {
        self.file(PUZZLES, key).peek()
    }

    /// Keeps a puzzle, in place of any that differs only in name.
    pub fn keep(&self, own: &Own) -> Result<(), Trouble> {
        self.file(PUZZLES, &own.key()).update(|_| Ok(own.clone()))
    }

    /// Drops a puzzle from the list. Its game and record stay, in case it comes back.
    pub fn forget(&self, key: &Key) -> Result<(), Trouble> {
        self.file::<Own>(PUZZLES, key).discard().map_err(Trouble::Write)
    }

    /// Whether a puzzle has ever been dropped from the list.
    pub fn was_forgotten(&self, key: &Key) -> bool {
        self.file::<Own>(PUZZLES, key).was_discarded()
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    puzzle: String,
    added: u64,
}

impl From<Own> for Fields {
    fn from(Own { puzzle, added }: Own) -> Self {
        Self { puzzle: notation::write_puzzle(&puzzle), added }
    }
}

impl TryFrom<Fields> for Own {
    type Error = notation::Error;

    fn try_from(Fields { puzzle, added }: Fields) -> Result<Self, Self::Error> {
        Ok(Self { puzzle: notation::read(&puzzle)?.puzzle().clone(), added })
    }
}

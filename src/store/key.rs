//! The name under which a puzzle's game is kept.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::catalogue::{self, Entry};
use crate::game::Puzzle;
use crate::notation;

/// A catalogue id, or a digest of a puzzle that has none. Always safe as a file name.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl Key {
    /// The key of a built-in puzzle.
    pub fn of_entry(entry: &Entry) -> Self {
        Self(entry.id.to_owned())
    }

    /// The key of any other puzzle. Its name plays no part.
    pub fn of_content(puzzle: &Puzzle) -> Self {
        let digest = Sha256::digest(notation::write_puzzle(&puzzle.clone().named("")));
        Self(format!("own-{digest:.24x}"))
    }

    /// The built-in puzzle with this key.
    pub fn entry(&self) -> Option<&'static Entry> {
        catalogue::find(&self.0)
    }
}

/// Whether two puzzles differ in nothing but their names.
pub fn alike(one: &Puzzle, other: &Puzzle) -> bool {
    (one.board(), one.pegs(), one.goal()) == (other.board(), other.pegs(), other.goal())
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(key: String) -> Result<Self, Self::Error> {
        let plain = key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        (plain && (1..=64).contains(&key.len())).then_some(Self(key)).ok_or("not a puzzle key")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

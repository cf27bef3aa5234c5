//! The built-in puzzles.

use crate::game::Puzzle;
use crate::notation;

/// A built-in puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    /// Never changes, and is never translated.
    pub id: &'static str,
    text: &'static str,
}

/// Every built-in puzzle. A first launch shows the first.
pub const ENTRIES: &[Entry] = &[
    Entry { id: "english", text: include_str!("../../data/puzzles/english.hiq") },
    Entry { id: "triangle", text: include_str!("../../data/puzzles/triangle.hiq") },
    Entry { id: "french", text: include_str!("../../data/puzzles/french.hiq") },
    Entry { id: "wiegleb", text: include_str!("../../data/puzzles/wiegleb.hiq") },
];

/// The built-in puzzle with that id.
pub fn find(id: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.id == id)
}

impl Entry {
    /// The puzzle itself.
    pub fn puzzle(&self) -> Puzzle {
        notation::read(self.text).expect("built-in puzzles are well formed").puzzle().clone()
    }

    /// The entry after this one, or the first after the last.
    pub fn next(&self) -> &'static Self {
        ENTRIES.iter().skip_while(|entry| entry.id != self.id).nth(1).unwrap_or(&ENTRIES[0])
    }
}

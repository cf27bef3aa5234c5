//! The name under which a puzzle's game is kept.

use std::fmt;

use base16ct::HexDisplay;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::catalogue::{self, Entry};
use crate::game::{Goal, Hole, Lattice, Puzzle};

/// A catalogue id, or a digest of a puzzle that has none. Always safe as a file name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

impl Key {
    /// The key of a built-in puzzle.
    pub fn of_entry(entry: &Entry) -> Self {
        Self(entry.id.to_owned())
    }

    /// The key of any other puzzle. Its name plays no part.
    pub fn of_content(puzzle: &Puzzle) -> Self {
        let digest = Sha256::digest(fingerprint(puzzle));
        Self(format!("own-{:x}", HexDisplay(&digest[..12])))
    }

    /// The built-in puzzle with this key.
    pub fn entry(&self) -> Option<&'static Entry> {
        // A home may have thousands of digests, and none needs a walk through the catalogue.
        (!self.0.starts_with("own-")).then(|| catalogue::find(&self.0)).flatten()
    }
}

/// What a key is the digest of. It looks like puzzle text, but shares no code with the writer,
/// which is free to change. A change here would part every saved game from its puzzle.
fn fingerprint(puzzle: &Puzzle) -> String {
    let lattice = match puzzle.board().lattice {
        Lattice::Square => "square",
        Lattice::Diagonal => "diagonal",
        Lattice::Triangular => "triangular",
    };
    let name = |hole: Hole| format!("{}{}", hole.letter(), hole.row() + 1);
    let goal = match puzzle.goal() {
        Goal::Anywhere => "anywhere".to_owned(),
        Goal::Pattern(holes) => holes.iter().map(name).collect::<Vec<_>>().join(" "),
    };
    let holes = puzzle.board().holes;
    let last = |along: fn(Hole) -> i32| holes.iter().map(along).max().unwrap_or(0) as usize;
    let empty_row = [vec![b'-'; last(Hole::column) + 1], vec![b'\n']].concat();
    let mut rows = vec![empty_row; last(Hole::row) + 1];
    for hole in holes.iter() {
        let symbol = if puzzle.pegs().contains(hole) { b'x' } else { b'o' };
        rows[hole.row() as usize][hole.column() as usize] = symbol;
    }
    format!("lattice: {lattice}\ngoal: {goal}\nboard:\n{}", String::from_utf8_lossy(&rows.concat()))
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

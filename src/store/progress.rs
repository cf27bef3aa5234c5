//! How far the player has come with every puzzle, read without replaying any game.

use std::collections::{HashMap, HashSet};
use std::fs;

use serde::Deserialize;

use super::{GAMES, Key, RECORDS, Store, record::Scores};

/// How far the player has come with a puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    /// It has been won.
    pub solved: bool,
    /// A jump has been played in it.
    pub started: bool,
    /// The fewest pegs left at the end of a game.
    pub fewest_pegs: Option<usize>,
    /// The fewest moves of a win.
    pub fewest_moves: Option<usize>,
    /// It has been won without the coach.
    pub unaided: bool,
}

/// The part of a record's file that is needed here.
#[derive(Deserialize)]
struct Summary {
    best: Scores,
}

/// The part of a game's file that is needed here.
#[derive(Deserialize)]
struct Line {
    line: String,
}

impl Store {
    /// The progress with each puzzle that has any. A file that cannot be read is passed over, to
    /// be dealt with when its puzzle is opened.
    pub fn progress(&self) -> HashMap<Key, Progress> {
        let keys: HashSet<_> = self.keys(GAMES).chain(self.keys(RECORDS)).collect();
        let all = keys.into_iter().map(|key| (key.clone(), self.progress_with(&key)));
        all.filter(|(_, progress)| *progress != Progress::default()).collect()
    }

    /// The progress with one puzzle.
    pub fn progress_with(&self, key: &Key) -> Progress {
        let best =
            self.file(RECORDS, key).peek().map_or_else(Scores::default, |Summary { best }| best);
        Progress {
            solved: best.moves.is_some(),
            started: best.pegs.is_some()
                || self.file(GAMES, key).peek().is_some_and(|Line { line }| !line.is_empty()),
            fewest_pegs: best.pegs.map(|best| best.value),
            fewest_moves: best.moves.map(|best| best.value),
            unaided: best.unaided,
        }
    }

    pub(super) fn keys(&self, folder: &str) -> impl Iterator<Item = Key> + use<> {
        let files = fs::read_dir(self.data.join(folder)).into_iter().flatten().flatten();
        files.filter_map(|file| {
            file.file_name().to_str()?.strip_suffix(".json")?.to_owned().try_into().ok()
        })
    }
}

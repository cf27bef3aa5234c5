//! How far the player has come with every puzzle, read without replaying any game.

use std::{collections::HashMap, fs};

use serde::Deserialize;

use super::{GAMES, Key, RECORDS, Store, file::File, record::Scores};

/// How far the player has come with a puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Progress {
    /// It has been won.
    pub solved: bool,
    /// It has a saved game, in which a jump has been played.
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
        let mut all = HashMap::<Key, Progress>::new();
        for key in self.keys(RECORDS) {
            let file: File<Summary> = self.file(RECORDS, &key);
            if let Some(Summary { best }) = file.peek() {
                let progress = all.entry(key).or_default();
                progress.solved = best.moves.is_some();
                progress.fewest_pegs = best.pegs.map(|best| best.value);
                progress.fewest_moves = best.moves.map(|best| best.value);
                progress.unaided = best.unaided;
            }
        }
        for key in self.keys(GAMES) {
            let has_jumps =
                || self.file(GAMES, &key).peek().is_some_and(|Line { line }| !line.is_empty());
            // A record is proof of play, and saves reading the game.
            if all.contains_key(&key) || has_jumps() {
                all.entry(key).or_default().started = true;
            }
        }
        all
    }

    pub(super) fn keys(&self, folder: &str) -> impl Iterator<Item = Key> + use<> {
        let files = fs::read_dir(self.data.join(folder)).into_iter().flatten().flatten();
        files.filter_map(|file| {
            file.file_name().to_str()?.strip_suffix(".json")?.to_owned().try_into().ok()
        })
    }
}

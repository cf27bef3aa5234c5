//! The file of a game. Loading replays every jump, so no file yields an illegal position.

use std::{error::Error, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Content, Key, Store, StoreError, version_1};
use crate::game::{Game, Jump, Puzzle};
use crate::notation::{self, write_jumps, write_puzzle};

/// How much of an attempt is not the player's own work, from least to most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// None of it.
    #[default]
    None,
    /// The coach said something, and the player made the jumps.
    Coach,
    /// Jumps came from a solution, a replay or a text.
    Given,
}

/// What an attempt has taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    /// The time at the board, in milliseconds.
    pub millis: u64,
    /// The most help that it has had.
    #[serde(alias = "aid")]
    pub help: Help,
}

impl Cost {
    /// The longer time and the greater help.
    pub fn max(self, other: Self) -> Self {
        Self { millis: self.millis.max(other.millis), help: self.help.max(other.help) }
    }
}

/// One try at a puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    /// Its jumps, from the start.
    pub line: Arc<[Jump]>,
    /// What it has taken.
    pub cost: Cost,
}

/// The attempts at a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "AnyVersion", into = "Fields")]
pub struct SavedGame {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The attempt on the board, with its undone jumps.
    pub present: Attempt,
    /// How many of its jumps are played.
    pub played: usize,
    /// The other attempts, the latest first.
    pub earlier: Vec<Attempt>,
}

impl Store {
    /// The saved game of a puzzle, if there is one.
    pub fn game(&self, key: &Key) -> Result<Option<SavedGame>, StoreError> {
        self.file(Content::Game, key).read()
    }

    /// Saves a game, whole or not at all. `merge` is first shown what the file holds of the same
    /// puzzle, which may come from another running copy of the program.
    pub fn save_game(
        &self,
        key: &Key,
        game: SavedGame,
        merge: impl FnOnce(&mut SavedGame, SavedGame),
    ) -> Result<(), StoreError> {
        self.save_for_puzzle(Content::Game, key, game, |game| &game.puzzle, merge)
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum AnyVersion {
    Two(Fields),
    One(version_1::GameFields),
}

#[derive(Serialize, Deserialize)]
struct Fields {
    puzzle: String,
    #[serde(flatten)]
    present: AttemptFields,
    played: usize,
    attempts: Vec<AttemptFields>,
}

#[derive(Serialize, Deserialize)]
struct AttemptFields {
    line: String,
    #[serde(flatten)]
    cost: Cost,
}

impl From<SavedGame> for Fields {
    fn from(SavedGame { puzzle, present, played, earlier }: SavedGame) -> Self {
        let write = |Attempt { line, cost }| AttemptFields { line: write_jumps(&line), cost };
        Self {
            puzzle: write_puzzle(&puzzle),
            present: write(present),
            played,
            attempts: earlier.into_iter().map(write).collect(),
        }
    }
}

impl TryFrom<AnyVersion> for SavedGame {
    type Error = Box<dyn Error>;

    fn try_from(file: AnyVersion) -> Result<Self, Self::Error> {
        let game = match file {
            AnyVersion::One(fields) => fields.upgrade()?,
            AnyVersion::Two(Fields { puzzle, present, played, attempts }) => {
                let start = notation::read(&puzzle)?;
                let read = |AttemptFields { line, cost }| replay(&start, &line, cost);
                let earlier = attempts.into_iter().map(read).collect::<Result<_, _>>()?;
                Self { puzzle: start.puzzle().clone(), present: read(present)?, played, earlier }
            }
        };
        if game.played > game.present.line.len() {
            return Err("more jumps played than recorded".into());
        }
        Ok(game)
    }
}

pub(super) fn replay(start: &Game, line: &str, cost: Cost) -> Result<Attempt, notation::Error> {
    Ok(Attempt { line: notation::play(start, line)?.line().into(), cost })
}

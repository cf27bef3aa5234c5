//! The file of the best results on one puzzle.

use serde::{Deserialize, Serialize};

use super::{Content, Key, Store, StoreError, alike};
use crate::game::{Game, Jump, Outcome, Puzzle};
use crate::notation::{self, write_jumps, write_puzzle};

/// A result. The lesser is the better, so help only breaks a tie.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Best<T> {
    /// The count, or the milliseconds.
    pub value: T,
    /// Whether the coach helped with it.
    pub helped: bool,
}

/// The best result of each kind. They may come from different attempts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BestsFields")]
pub struct Bests {
    /// The fewest pegs left at the end.
    pub pegs: Option<Best<usize>>,
    /// The fewest moves of a win.
    pub moves: Option<Best<usize>>,
    /// The shortest time of a win.
    pub millis: Option<Best<u64>>,
    /// Whether any win was without the coach.
    pub unaided: bool,
    /// The wins that may have earned a star.
    pub star_moves: StarMoves,
}

/// The fewest moves of the wins that count for a star.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StarMoves {
    /// Of a win without the coach. Version 1 kept this only if it was the shortest of all.
    pub unaided: Option<usize>,
    /// Of any win that was recorded in version 1.
    pub former: Option<usize>,
}

/// The best results on a puzzle, and the best win.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Record {
    /// The puzzle that it was set on.
    pub puzzle: Puzzle,
    /// The results.
    pub best: Bests,
    /// The jumps of the win in the fewest moves. There are none before the first win.
    pub win: Vec<Jump>,
}

impl Record {
    /// The record of a puzzle that has not been played.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, best: Bests::default(), win: Vec::new() }
    }
}

impl Store {
    /// The record under a key, unless it was set on another puzzle than this one.
    pub fn record(&self, key: &Key, puzzle: &Puzzle) -> Result<Option<Record>, StoreError> {
        Ok(self
            .file(Content::Record, key)
            .read()?
            .filter(|old: &Record| alike(&old.puzzle, puzzle)))
    }

    /// Saves a record. `merge` is first shown what the file holds of the same puzzle.
    pub fn save_record(
        &self,
        key: &Key,
        record: Record,
        merge: impl FnOnce(&mut Record, Record),
    ) -> Result<(), StoreError> {
        self.save_for_puzzle(Content::Record, key, record, |record| &record.puzzle, merge)
    }
}

#[derive(Deserialize)]
struct BestsFields {
    pegs: Option<Best<usize>>,
    moves: Option<Best<usize>>,
    millis: Option<Best<u64>>,
    unaided: bool,
    /// Version 1 has none.
    star_moves: Option<StarMoves>,
}

impl From<BestsFields> for Bests {
    fn from(BestsFields { pegs, moves, millis, unaided, star_moves }: BestsFields) -> Self {
        let star_moves = star_moves.unwrap_or(StarMoves {
            unaided: moves.filter(|best| !best.helped).map(|best| best.value),
            former: moves.map(|best| best.value),
        });
        Self { pegs, moves, millis, unaided, star_moves }
    }
}

#[derive(Serialize, Deserialize)]
struct Fields {
    puzzle: String,
    best: Bests,
    win: String,
}

impl From<Record> for Fields {
    fn from(Record { puzzle, best, win }: Record) -> Self {
        Self { puzzle: write_puzzle(&puzzle), best, win: write_jumps(&win) }
    }
}

impl TryFrom<Fields> for Record {
    type Error = Box<dyn std::error::Error>;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let puzzle = notation::read(&fields.puzzle)?.puzzle().clone();
        let game = notation::play(&Game::new(puzzle.clone()), &fields.win)?;
        let moves = (game.outcome() == Outcome::Won && game.moves() > 0).then(|| game.moves());
        if moves != fields.best.moves.map(|best| best.value) {
            return Err("the win does not bear out the record".into());
        }
        Ok(Self { puzzle, best: fields.best, win: game.played().to_vec() })
    }
}

//! The player's best results on one puzzle.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Aid, Run};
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

/// What a game did better than any before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feat {
    /// It is the first win, or the shortest.
    Moves,
    /// It is the quickest win.
    Time,
    /// It is the first win without the coach.
    Unaided,
    /// It was lost with fewer pegs left.
    Pegs,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Scores {
    pub pegs: Option<Best<usize>>,
    pub moves: Option<Best<usize>>,
    pub millis: Option<Best<u64>>,
    pub unaided: bool,
}

/// The best results on a puzzle, which may come from different games, and the best win.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Record {
    puzzle: Puzzle,
    scores: Scores,
    win: Vec<Jump>,
}

impl Record {
    /// The record of a puzzle that has not been played.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, scores: Scores::default(), win: Vec::new() }
    }

    /// The puzzle that it was set on.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest pegs left at the end of a game.
    pub fn pegs(&self) -> Option<Best<usize>> {
        self.scores.pegs
    }

    /// The fewest moves of a win.
    pub fn moves(&self) -> Option<Best<usize>> {
        self.scores.moves
    }

    /// The shortest time of a win.
    pub fn time(&self) -> Option<Best<Duration>> {
        let Best { value, helped } = self.scores.millis?;
        Some(Best { value: Duration::from_millis(value), helped })
    }

    /// Whether any win was without the coach.
    pub fn unaided(&self) -> bool {
        self.scores.unaided
    }

    /// The jumps of the win in the fewest moves. There are none before the first win.
    pub fn win(&self) -> &[Jump] {
        &self.win
    }

    /// Takes in a game, if it is over and the player's own. Gives the best thing to say of it.
    pub fn note(&mut self, run: &Run) -> Option<Feat> {
        let (game, helped) = (run.game(), run.aid() != Aid::None);
        let (pegs, won) = (game.pegs().len(), game.outcome() == Outcome::Won);
        // To take more pegs than a pattern leaves is no nearer to it.
        let overshot = pegs < self.puzzle.goal().pegs();
        let over = game.outcome() != Outcome::Playing && !game.played().is_empty();
        if !over || overshot || run.aid() == Aid::Given {
            return None;
        }
        let scores = Scores {
            pegs: Some(Best { value: pegs, helped }),
            moves: won.then(|| Best { value: game.moves(), helped }),
            millis: won.then(|| Best { value: run.time().as_millis() as u64, helped }),
            unaided: won && !helped,
        };
        let before = self.scores;
        self.merge(&Self { puzzle: self.puzzle.clone(), scores, win: game.played().to_vec() });
        let feats = [
            (Feat::Moves, differs(before.moves, self.scores.moves)),
            (Feat::Time, differs(before.millis, self.scores.millis)),
            (Feat::Unaided, before.unaided != self.scores.unaided),
            (Feat::Pegs, before.pegs.is_some() && differs(before.pegs, self.scores.pegs)),
        ];
        feats.into_iter().find_map(|(feat, done)| done.then_some(feat))
    }

    /// Keeps the better of each result.
    pub(super) fn merge(&mut self, other: &Self) {
        let (old, new) = (self.scores, other.scores);
        self.scores = Scores {
            pegs: better(old.pegs, new.pegs),
            moves: better(old.moves, new.moves),
            millis: better(old.millis, new.millis),
            unaided: old.unaided || new.unaided,
        };
        if self.scores.moves != old.moves {
            self.win.clone_from(&other.win);
        }
    }
}

fn better<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}

fn differs<T: PartialEq>(one: Option<Best<T>>, other: Option<Best<T>>) -> bool {
    one.map(|best| best.value) != other.map(|best| best.value)
}

#[derive(Serialize, Deserialize)]
struct Fields {
    puzzle: String,
    best: Scores,
    win: String,
}

impl From<Record> for Fields {
    fn from(Record { puzzle, scores, win }: Record) -> Self {
        Self { puzzle: write_puzzle(&puzzle), best: scores, win: write_jumps(&win) }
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
        Ok(Self { puzzle, scores: fields.best, win: game.played().to_vec() })
    }
}

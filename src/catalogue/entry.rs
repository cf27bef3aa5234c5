//! One built-in puzzle.
//!
//! It is stored as puzzle text whose moves are a solution of par length. What puzzle text has no
//! key for is in comments of the form `# key: value`.

use super::{Collection, Lesson, entries};
use crate::game::{Game, Jump, Puzzle};
use crate::notation;

/// A built-in puzzle. Its diagram is read only when it is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    /// Never changes, and is never translated.
    pub id: &'static str,
    /// Where it is listed.
    pub collection: Collection,
    /// From 1 to 5. See [`difficulty`](super::difficulty()).
    pub difficulty: u8,
    /// The fewest moves that are known to win.
    pub par: usize,
    /// The par in release 0.1.0.
    pub former_par: usize,
    /// Whether no solution beats par.
    pub par_proven: bool,
    text: &'static str,
}

impl Entry {
    pub(super) fn new(collection: Collection, text: &'static str) -> Self {
        let note = |key| notes(text, key).next().unwrap_or_default();
        let (par, certainty) = note("par").split_once(", ").unwrap_or_default();
        Self {
            id: note("id"),
            collection,
            difficulty: note("difficulty").parse().unwrap_or_default(),
            par: par.parse().unwrap_or_default(),
            former_par: note("former par").parse().or(par.parse()).unwrap_or_default(),
            par_proven: certainty == "proven",
            text,
        }
    }

    /// The puzzle itself, under its English name.
    pub fn puzzle(&self) -> Puzzle {
        read(self.text.split("\nmoves:").next().unwrap_or_default()).puzzle().clone()
    }

    /// The name in English.
    pub fn name(&self) -> &'static str {
        self.text.lines().find_map(|line| line.strip_prefix("name: ")).unwrap_or(self.id)
    }

    /// The name in the player's language. A closing number is kept as it is.
    pub fn title(&self) -> String {
        let name = self.name();
        match name.rsplit_once(' ').filter(|_| self.collection == Collection::Graded) {
            Some((outline, number)) => format!("{} {number}", translate(outline)),
            None => translate(name),
        }
    }

    /// A solution in par moves.
    pub fn par_solution(&self) -> Vec<Jump> {
        read(self.text).played().to_vec()
    }

    /// Whether it is one of the lessons.
    pub fn is_lesson(&self) -> bool {
        self.collection == Collection::Lessons
    }

    /// The par that the player is set. A lesson teaches a safe way and not the shortest, so it has none.
    pub fn par_to_make(&self) -> Option<usize> {
        (!self.is_lesson()).then_some(self.par)
    }

    /// What it teaches, if it is a lesson.
    pub fn lesson(&self) -> Option<Lesson> {
        Lesson::new(
            self.puzzle(),
            notes(self.text, "step"),
            notes(self.text, "plan").next().unwrap_or_default(),
        )
    }

    /// Every other entry, from the one after this and round again from the first.
    pub fn following(&self) -> impl Iterator<Item = &'static Self> {
        let round = entries().iter().cycle().skip_while(|entry| entry.id != self.id);
        round.skip(1).take(entries().len() - 1)
    }

    /// The stored text.
    pub fn text(&self) -> &'static str {
        self.text
    }
}

/// The translation of text from the data files.
pub(super) fn translate(text: &str) -> String {
    gettextrs::dgettext("hiq", text)
}

fn notes(text: &'static str, key: &'static str) -> impl Iterator<Item = &'static str> {
    let comments = text.lines().map_while(|line| line.strip_prefix("# "));
    comments.filter_map(move |comment| comment.strip_prefix(key)?.strip_prefix(": "))
}

fn read(text: &str) -> Game {
    notation::read(text).expect("built-in puzzles are well formed")
}

//! The ways in which a text can be read, and when one of them is sure enough to take.

use tr::tr;

use super::moves::Numbering;
use super::{Cause, Error};
use crate::game::{Game, Lattice};
use crate::text::excerpt;

/// How much speaks against a reading.
pub type Doubt = u32;

/// A reading is taken if every other is at least this much more doubtful.
pub const CLEAR: Doubt = 4;
/// One that is this much more doubtful than the best is not even offered.
pub const IMPLAUSIBLE: Doubt = 8;
/// How many are offered at most.
pub const OFFERED: usize = 4;

/// One thing that had to be decided on the way to a reading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Choice {
    /// The symbols for a peg.
    Peg(Vec<String>),
    /// Those for an empty hole, where nothing stands for a blank.
    Empty(Vec<String>),
    /// Which of several diagrams, from 1. With none, it is all of them as one.
    Diagram(Option<usize>),
    /// The lattice and the number of holes.
    Shape(Lattice, usize),
    /// Whether the rows were moved to fit a known board.
    Centred(bool),
    Numbering(Numbering),
    /// Whether moves were played from the start, and not from the present position.
    FromStart(bool),
}

impl Choice {
    /// How a `reading:` line names it. These are kept in users' files, so they must not change.
    pub(super) fn keyword(&self) -> String {
        match self {
            Self::Peg(symbols) => format!("peg={}", symbols.concat()),
            Self::Empty(symbols) if symbols.is_empty() => "empty=blank".into(),
            Self::Empty(symbols) => format!("empty={}", symbols.concat()),
            Self::Diagram(Some(number)) => format!("diagram={number}"),
            Self::Diagram(None) => "diagram=all".into(),
            Self::Shape(lattice, holes) => format!("board={}-{holes}", lattice.keyword()),
            Self::Centred(centred) => {
                format!("rows={}", if *centred { "centred" } else { "as-is" })
            }
            Self::Numbering(numbering) => format!("holes={}", numbering.keyword()),
            Self::FromStart(start) => format!("from={}", if *start { "start" } else { "here" }),
        }
    }

    fn describe(&self) -> Option<String> {
        let quoted = |symbols: &[String]| excerpt(&symbols.join(" "));
        Some(match self {
            Self::Peg(symbols) => tr!("Pegs are “{symbols}”", symbols = quoted(symbols)),
            Self::Empty(symbols) if symbols.is_empty() => tr!("Empty holes are blanks"),
            Self::Empty(symbols) => tr!("Empty holes are “{symbols}”", symbols = quoted(symbols)),
            Self::Diagram(Some(number)) => tr!("Diagram {number}", number),
            Self::Diagram(None) => tr!("All the diagrams"),
            Self::Shape(_, holes) => tr!("{n} hole" | "{n} holes" % *holes),
            Self::Numbering(numbering) => numbering.describe(),
            Self::FromStart(true) => tr!("From the start"),
            Self::Centred(_) | Self::FromStart(false) => return None,
        })
    }
}

/// One way to read a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// The puzzle, with any moves played.
    pub game: Game,
    /// Whether the text had only moves, which were played on the game that it was read for.
    pub moves_only: bool,
    /// Whether the text said what the goal is.
    pub has_goal: bool,
    /// Whether it took more than the forms that the manual spells out.
    pub inferred: bool,
    pub(super) doubt: Doubt,
    pub(super) choices: Vec<Choice>,
}

impl Reading {
    pub(super) fn of(game: Game) -> Self {
        let choices = Vec::new();
        Self { game, moves_only: false, has_goal: false, inferred: false, doubt: 0, choices }
    }

    /// What it takes the symbols and numbers to mean, in a few phrases. Given its rivals, it also
    /// says whatever else sets it apart from them.
    pub fn describe(&self, rivals: &[Self]) -> Vec<String> {
        let tells = |choice: &&Choice| match choice {
            Choice::Peg(symbols) if rivals.len() < 2 => symbols != &["x"],
            Choice::Empty(symbols) if rivals.len() < 2 => symbols != &["o"],
            Choice::Numbering(numbering) if rivals.len() < 2 => *numbering != Numbering::OWN,
            _ => !is_shared(choice, rivals),
        };
        self.choices.iter().filter(tells).filter_map(Choice::describe).collect()
    }

    /// The line that makes a text read this way and not as its rivals.
    fn line(&self, rivals: &[Self]) -> String {
        let own =
            |choice: &Choice| rivals.iter().filter(|it| it.choices.contains(choice)).count() == 1;
        let words = match self.choices.iter().find(|choice| own(choice)) {
            Some(Choice::Peg(symbols)) if symbols.len() == 1 => {
                return format!("peg: {}", symbols[0]);
            }
            _ => match self.choices.iter().rfind(|choice| own(choice)) {
                Some(choice) => vec![choice.keyword()],
                None => self
                    .choices
                    .iter()
                    .filter(|it| !is_shared(it, rivals))
                    .map(Choice::keyword)
                    .collect(),
            },
        };
        format!("reading: {}", words.join(" "))
    }
}

fn is_shared(choice: &Choice, readings: &[Reading]) -> bool {
    readings.iter().all(|reading| reading.choices.contains(choice))
}

/// Every way to read a text. There is at least one.
#[derive(Debug, Clone)]
pub struct Readings {
    pub(super) all: Vec<Reading>,
    /// What `reading:` lines ask for.
    pub(super) wanted: Vec<String>,
    /// The line that an error about them names.
    pub(super) line: usize,
}

impl Readings {
    /// Those that are worth offering, the likeliest first, and whether that one stands clear.
    pub fn plausible(self) -> Result<(Vec<Reading>, bool), Error> {
        let Self { mut all, wanted, line } = self;
        for word in &wanted {
            let has = |choice: &Choice| choice.keyword().to_lowercase() == word.to_lowercase();
            all.retain(|reading| reading.choices.iter().any(has));
            if all.is_empty() {
                return Err(Error::new(line, Cause::NoSuchReading(excerpt(word))));
            }
        }
        all.sort_by_key(|reading| reading.doubt);
        let least = all[0].doubt;
        let mut offered: Vec<Reading> = Vec::new();
        for reading in all.into_iter().take_while(|it| it.doubt < least + IMPLAUSIBLE) {
            if offered.len() < OFFERED && offered.iter().all(|known| known.game != reading.game) {
                offered.push(reading);
            }
        }
        let clear = !wanted.is_empty() || offered.get(1).is_none_or(|it| it.doubt >= least + CLEAR);
        Ok((offered, clear))
    }

    /// The reading that stands clear, or else an error that gives a line to add for each.
    pub fn only(self) -> Result<Reading, Error> {
        let line = self.line;
        match self.plausible()? {
            (mut offered, true) => Ok(offered.swap_remove(0)),
            (offered, false) => {
                let lines = offered.iter().map(|it| crate::text::printable(&it.line(&offered)));
                Err(Error::new(line, Cause::Ambiguous(lines.collect())))
            }
        }
    }
}

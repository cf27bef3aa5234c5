//! The names of daily and random puzzles. They are stored in English, which also tells how the
//! puzzle was made, and are shown in the player's language.

use std::fmt;

use chrono::NaiveDate;
use tr::tr;

use super::Entry;

/// What settles a random puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    /// The built-in puzzle whose board it has.
    pub board: &'static Entry,
    /// From 1 to 5.
    pub difficulty: u8,
    /// The same seed gives the same puzzle everywhere.
    pub seed: u64,
}

/// The name of a puzzle that was generated. It is displayed as it is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Generated {
    /// The puzzle of a date.
    Daily(NaiveDate),
    /// A random one.
    Random(Recipe),
}

impl Generated {
    /// What a name stands for. Version 0.1.0 stored them in the player's language, so those count too.
    pub fn named(name: &str) -> Option<Self> {
        let words = name.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let daily = words.clone().find_map(|word| word.parse().ok()).map(Self::Daily);
        let mut numbers = words.rev().filter_map(|word| word.parse::<u64>().ok());
        let (seed, level) =
            (numbers.next(), numbers.next().filter(|level| (1..=5).contains(level)));
        let random = seed.zip(level).into_iter().flat_map(|(seed, level)| {
            super::boards()
                .map(move |board| Self::Random(Recipe { board, difficulty: level as u8, seed }))
        });
        daily.into_iter().chain(random).find(|it| it.to_string() == name || it.title() == name)
    }

    /// The name in the player's language.
    pub fn title(self) -> String {
        match self {
            Self::Daily(date) => tr!("Daily Puzzle, {date}", date),
            Self::Random(Recipe { board, difficulty, seed }) => {
                // Translators: a random puzzle, such as "English, level 3, seed 1234".
                tr!(
                    "{board}, level {difficulty}, seed {seed}",
                    board = board.title(),
                    difficulty,
                    seed
                )
            }
        }
    }
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(date) => write!(f, "Daily Puzzle, {date}"),
            Self::Random(Recipe { board, difficulty, seed }) => {
                write!(f, "{}, level {difficulty}, seed {seed}", board.name())
            }
        }
    }
}

//! The built-in puzzles, and the making of new ones at a measured difficulty.

mod difficulty;
mod entry;
mod generate;
mod lesson;
mod name;
mod seed_board;

use std::sync::LazyLock;

use tr::tr;

use crate::game::{Board, Goal, Symmetry};
pub use difficulty::{Hardness, difficulty};
pub use entry::Entry;
pub use generate::{SEEDS, daily, make, new_seed, random};
pub use lesson::{Guide, Lesson, Step};
pub use name::{Generated, Recipe};

/// A group of built-in puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Collection {
    /// From the first jump to the English game.
    Lessons,
    /// Shapes on the English board.
    Figures,
    /// Traditional boards and their best-known games.
    Classics,
    /// Generated puzzles, from easy to hard.
    Graded,
}

impl Collection {
    /// Every collection, in teaching order.
    pub const ALL: [Self; 4] = [Self::Lessons, Self::Figures, Self::Classics, Self::Graded];

    /// Never translated. It also names the collection's file in `data/puzzles`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Lessons => "lessons",
            Self::Figures => "figures",
            Self::Classics => "classics",
            Self::Graded => "graded",
        }
    }

    /// What to call it in front of a player.
    pub fn title(self) -> String {
        match self {
            Self::Lessons => tr!("Lessons"),
            Self::Figures => tr!("Figures"),
            Self::Classics => tr!("Classic Boards"),
            Self::Graded => tr!("Graded Puzzles"),
        }
    }

    fn text(self) -> &'static str {
        match self {
            Self::Lessons => include_str!("../../data/puzzles/lessons.txt"),
            Self::Figures => include_str!("../../data/puzzles/figures.txt"),
            Self::Classics => include_str!("../../data/puzzles/classics.txt"),
            Self::Graded => include_str!("../../data/puzzles/graded.txt"),
        }
    }
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let entries = |collection: Collection| {
        collection.text().split_terminator("\n\n").map(move |text| Entry::new(collection, text))
    };
    Collection::ALL.into_iter().flat_map(entries).collect()
});

/// Every built-in puzzle, in teaching order.
pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// The built-in puzzle with that id.
pub fn find(id: &str) -> Option<&'static Entry> {
    entries().iter().find(|entry| entry.id == id)
}

/// What a first launch shows.
pub fn first() -> &'static Entry {
    find("english").expect("the English game is built in")
}

/// The lessons, in order.
pub fn lessons() -> impl Iterator<Item = &'static Entry> {
    entries().iter().take_while(|entry| entry.is_lesson())
}

/// The usual game of each classic board, which bears the board's name.
pub fn boards() -> impl Iterator<Item = &'static Entry> {
    // Finding these takes a reading of every classic.
    static BOARDS: LazyLock<Vec<&Entry>> = LazyLock::new(|| {
        let classics = entries().iter().filter(|entry| entry.collection == Collection::Classics);
        let mut games: Vec<_> = classics.map(|entry| (entry, entry.puzzle().board())).collect();
        games.dedup_by_key(|&mut (_, board)| board);
        games.into_iter().map(|(entry, _)| entry).collect()
    });
    BOARDS.iter().copied()
}

/// The goal of the usual game on a classic board, if this is one, wherever it sits in the grid.
pub fn usual_goal(board: Board) -> Option<Goal> {
    let (upright, shape) = (Symmetry::poses(board).next()?, board.in_corner());
    let usual =
        boards().map(Entry::puzzle).find(|classic| classic.board() == shape)?.goal().holes();
    let holes =
        board.holes.filter(|hole| upright.hole(hole).is_some_and(|hole| usual.contains(hole)));
    (!holes.is_empty()).then_some(Goal::Pattern(holes))
}

/// The word for a difficulty from 1 to 5.
pub fn difficulty_name(difficulty: u8) -> String {
    match difficulty {
        ..=1 => tr!("Gentle"),
        2 => tr!("Easy"),
        3 => tr!("Moderate"),
        4 => tr!("Hard"),
        5.. => tr!("Fiendish"),
    }
}

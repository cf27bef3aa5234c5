//! What a game starts from, and when it is over.

use tr::tr;

use super::{Board, Hole, Holes};

/// What the player must leave on the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// One peg, on any hole.
    #[default]
    Anywhere,
    /// Pegs on exactly these holes.
    Pattern(Holes),
}

impl Goal {
    /// Whether these pegs win.
    pub fn is_met(self, pegs: Holes) -> bool {
        match self {
            Self::Anywhere => pegs.len() == 1,
            Self::Pattern(holes) => pegs == holes,
        }
    }

    /// The holes that the goal names.
    pub fn holes(self) -> Holes {
        match self {
            Self::Anywhere => Holes::NONE,
            Self::Pattern(holes) => holes,
        }
    }

    /// How many pegs a win leaves.
    pub fn pegs(self) -> usize {
        self.holes().len().max(1)
    }
}

/// How a position stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// There is a jump to play.
    Playing,
    /// The goal is met, whether or not jumps remain.
    Won,
    /// One peg is left, but the goal is this other hole.
    WrongHole(Hole),
    /// No jump is left.
    Stuck,
}

/// Why a board, pegs and a goal do not make a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadPuzzle {
    /// There is nothing to play with.
    #[error("{}", tr!("the board has no pegs"))]
    NoPegs,
    /// The pattern names no hole.
    #[error("{}", tr!("the goal names no hole"))]
    EmptyGoal,
    /// A peg or a part of the goal has no hole under it.
    #[error("{}", tr!("{hole} is not on the board", hole = .0))]
    OffBoard(Hole),
}

/// A board, the pegs that it starts with, and a goal.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    name: String,
    board: Board,
    pegs: Holes,
    goal: Goal,
}

impl Puzzle {
    /// The longest name, in characters.
    pub const NAME_LIMIT: usize = 200;

    /// A puzzle with no name.
    pub fn new(board: Board, pegs: Holes, goal: Goal) -> Result<Self, BadPuzzle> {
        if let Some(stray) = ((pegs | goal.holes()) - board.holes).first() {
            Err(BadPuzzle::OffBoard(stray))
        } else if pegs.is_empty() {
            Err(BadPuzzle::NoPegs)
        } else if goal == Goal::Pattern(Holes::NONE) {
            Err(BadPuzzle::EmptyGoal)
        } else {
            Ok(Self { name: String::new(), board, pegs, goal })
        }
    }

    /// The same puzzle under a name, which is made one line of printable text.
    pub fn named(self, name: &str) -> Self {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { name: crate::text::printable(&name), ..self }
    }

    /// The name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The starting pegs.
    pub fn pegs(&self) -> Holes {
        self.pegs
    }

    /// The goal.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// How the given position of this puzzle stands.
    pub fn outcome(&self, pegs: Holes) -> Outcome {
        if self.goal.is_met(pegs) {
            Outcome::Won
        } else if self.board.jumps(pegs).next().is_some() {
            Outcome::Playing
        } else {
            let missed = pegs.only().and(self.goal.holes().only());
            missed.map_or(Outcome::Stuck, Outcome::WrongHole)
        }
    }
}

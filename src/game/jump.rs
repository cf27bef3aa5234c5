//! One jump, and runs of them.

use std::fmt;

use super::{Hole, Holes, Step};

/// A peg leaves `from`, takes the peg on `over` and lands on `to`.
///
/// Only a [`Board`](super::Board) makes jumps, so the three holes are always in line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Jump {
    /// Where the peg starts.
    pub from: Hole,
    /// The peg that it takes.
    pub over: Hole,
    /// Where it lands.
    pub to: Hole,
}

impl Jump {
    /// The three holes that change.
    pub fn holes(self) -> Holes {
        Holes::from(self.from) | self.over | self.to
    }

    /// Its direction.
    pub fn step(self) -> Step {
        (self.over.column() - self.from.column(), self.over.row() - self.from.row())
    }

    /// Whether the pegs allow this jump.
    pub fn is_open(self, pegs: Holes) -> bool {
        pegs.contains(self.from) && pegs.contains(self.over) && !pegs.contains(self.to)
    }

    /// The pegs after the jump. Given the pegs after it, this gives those before it.
    pub fn apply(self, pegs: Holes) -> Holes {
        pegs ^ self.holes()
    }
}

impl Holes {
    /// The pegs after each of the jumps has been [applied](Jump::apply).
    pub fn after<'a>(self, jumps: impl IntoIterator<Item = &'a Jump>) -> Self {
        jumps.into_iter().fold(self, |pegs, jump| jump.apply(pegs))
    }
}

/// Splits jumps into moves: runs by the same peg.
pub fn moves(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|earlier, later| earlier.to == later.from)
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

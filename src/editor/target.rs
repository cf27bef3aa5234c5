//! The goal of a draft.

use crate::game::{Hole, Holes};

/// A goal, and how a click changes it: a single hole moves, and a pattern grows or shrinks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Target {
    /// One peg, on any hole.
    #[default]
    Anywhere,
    /// One peg, on this hole.
    Hole(Hole),
    /// Pegs on exactly these holes, of which there may be none so far.
    Pattern(Holes),
}

/// A [`Target`] without its holes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TargetKind {
    /// One peg, on any hole.
    Anywhere,
    /// One peg, on a given hole.
    Hole,
    /// Pegs on given holes.
    Pattern,
}

impl TargetKind {
    /// The word for it in actions and stored drafts.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Anywhere => "anywhere",
            Self::Hole => "hole",
            Self::Pattern => "pattern",
        }
    }

    /// The kind that a word names.
    pub fn named(word: &str) -> Option<Self> {
        [Self::Anywhere, Self::Hole, Self::Pattern].into_iter().find(|kind| kind.keyword() == word)
    }
}

impl Target {
    /// Its kind.
    pub fn kind(self) -> TargetKind {
        match self {
            Self::Anywhere => TargetKind::Anywhere,
            Self::Hole(_) => TargetKind::Hole,
            Self::Pattern(_) => TargetKind::Pattern,
        }
    }

    /// The holes that it names.
    pub fn holes(self) -> Holes {
        match self {
            Self::Anywhere => Holes::NONE,
            Self::Hole(hole) => hole.into(),
            Self::Pattern(holes) => holes,
        }
    }

    pub(super) fn map(self, change: impl Fn(Holes) -> Holes) -> Self {
        match self {
            Self::Pattern(holes) => Self::Pattern(change(holes)),
            _ => change(self.holes()).first().map_or(Self::Anywhere, Self::Hole),
        }
    }
}

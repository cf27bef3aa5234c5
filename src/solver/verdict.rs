//! What the solver answers.

use std::fmt;

use num_bigint::BigUint;
use tr::tr;

use crate::game::{Hole, Jump};

/// Whether a position can still be won.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    /// These jumps win. There are none if the goal is already met.
    Winnable(Vec<Jump>),
    /// No jumps win.
    Lost(Proof),
    /// The budget ran out first.
    Unknown,
}

/// Why a position cannot be won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// The game is over.
    NoJump,
    /// Every jump takes a peg, and none can be spared.
    TooFewPegs,
    /// The position and the goal differ in something that no jump changes.
    Class,
    /// No sequence of jumps touches this peg.
    Stranded(Hole),
    /// A weighted count that no jump raises is already below the goal's.
    Pagoda,
    /// Every line was followed to its end or to one of the other proofs.
    Exhausted,
    /// The position follows from one that is lost.
    Earlier,
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoJump => tr!("no jump is left"),
            Self::TooFewPegs => tr!("too few pegs are left"),
            Self::Class => tr!("the goal is in another position class"),
            Self::Stranded(hole) => tr!("the peg on {hole} is stranded", hole),
            Self::Pagoda => tr!("the pegs cannot all be gathered in"),
            Self::Exhausted => tr!("every line of play fails"),
            Self::Earlier => tr!("it was lost a jump earlier"),
        })
    }
}

/// The solution with the fewest moves that was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shortest {
    /// Holds the solution, if there is one.
    pub verdict: Verdict,
    /// Whether no solution has fewer moves.
    pub proven: bool,
}

/// How many ways there are to win.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Count {
    /// Sequences of jumps.
    pub solutions: BigUint,
    /// Positions on some solution, up to the symmetries that keep both the start and the goal.
    pub positions: u64,
}

//! Everything that the coach can give, and whether it counts against a record.

use super::{advice::Advice, review::Review};
use crate::coach::Graded;

/// Something for the player to see.
pub enum Help {
    Advice(Advice),
    /// The jumps of the peg in hand.
    Grades(Graded),
    Review(Review),
}

impl Help {
    /// Whether a record set after it has had the coach's help.
    pub fn counts(&self) -> bool {
        match self {
            Self::Advice(advice) => advice.helps(),
            Self::Grades(grades) => *grades != Graded::default(),
            Self::Review(review) => review.helps(),
        }
    }
}

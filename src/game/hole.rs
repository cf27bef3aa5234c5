//! A place in the grid, and its name.

use std::{fmt, str::FromStr};

use super::Step;

/// The most columns, and the most rows, that a board can have.
pub const SIDE: usize = 16;

/// A cell of the grid. Holes sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(super) u8);

impl Hole {
    /// The hole in that column and row, both counted from 0, if the grid has it.
    pub fn new(column: impl TryInto<usize>, row: impl TryInto<usize>) -> Option<Self> {
        let (column, row) = (column.try_into().ok()?, row.try_into().ok()?);
        (column < SIDE && row < SIDE).then(|| Self((row * SIDE + column) as u8))
    }

    /// Counted from 0 at the left.
    pub fn column(self) -> i32 {
        (self.index() % SIDE) as i32
    }

    /// Counted from 0 at the top.
    pub fn row(self) -> i32 {
        (self.index() / SIDE) as i32
    }

    /// The letter that names the column.
    pub fn letter(self) -> char {
        char::from(b'a' + self.column() as u8)
    }

    /// The place in reading order, below `SIDE * SIDE`.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The cell one step away, if the grid has it.
    pub fn step(self, (right, down): Step) -> Option<Self> {
        Self::new(self.column() + right, self.row() + down)
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row() + 1)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that does not name a hole.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("not a hole from a1 to p16")]
pub struct NotAHole;

impl FromStr for Hole {
    type Err = NotAHole;

    fn from_str(name: &str) -> Result<Self, NotAHole> {
        match name.as_bytes() {
            [letter, b'1'..=b'9', ..] => {
                let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
                let row: i32 = name[1..].parse().map_err(|_| NotAHole)?;
                Self::new(column, row - 1).ok_or(NotAHole)
            }
            _ => Err(NotAHole),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_run_from_a1_to_p16() {
        assert_eq!("a1".parse().ok(), Hole::new(0, 0));
        assert_eq!("P16".parse().ok(), Hole::new(15, 15));
        for name in ["", "a", "a0", "a17", "q1", "11", "a+1", "é1", "a1x"] {
            assert_eq!(name.parse::<Hole>(), Err(NotAHole), "{name}");
        }
    }

    #[test]
    fn a_step_does_not_wrap_round_the_edge() {
        assert_eq!(Hole::new(15, 0).unwrap().step((1, 0)), None);
        assert_eq!(Hole::new(0, 1).unwrap().step((-1, 0)), None);
    }
}

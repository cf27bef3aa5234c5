//! The directions in which pegs jump.

use super::{Hole, Holes};

/// Columns to the right, and rows down.
pub type Step = (i32, i32);

/// Which cells are neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Lattice {
    /// Along rows and columns.
    #[default]
    Square,
    /// Along rows, columns and both diagonals.
    Diagonal,
    /// Along rows, columns and the diagonal that falls to the right.
    Triangular,
}

/// Each lattice uses a prefix of this list. A step and its opposite are next to each other.
const STEPS: [Step; 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

impl Lattice {
    /// Every lattice.
    pub const ALL: [Self; 3] = [Self::Square, Self::Diagonal, Self::Triangular];

    /// The step to each neighbour.
    pub fn steps(self) -> &'static [Step] {
        match self {
            Self::Square => &STEPS[..4],
            Self::Triangular => &STEPS[..6],
            Self::Diagonal => &STEPS,
        }
    }

    /// The word for it in puzzle text.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Diagonal => "diagonal",
            Self::Triangular => "triangular",
        }
    }

    /// The lattice that a word names, in any case.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lattice| lattice.keyword().eq_ignore_ascii_case(word))
    }

    /// Where a hole lies in the plane, with neighbours in a row one unit apart.
    pub fn place(self, hole: Hole) -> (f64, f64) {
        self.offset((hole.column(), hole.row()))
    }

    /// The centre of gravity of some holes.
    pub fn middle(self, holes: Holes) -> (f64, f64) {
        let (places, count) = (holes.iter().map(|hole| self.place(hole)), holes.len() as f64);
        places.fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x / count, sum.1 + y / count))
    }

    /// How far a step goes in the plane.
    pub fn offset(self, (right, down): Step) -> (f64, f64) {
        let (column, row) = (f64::from(right), f64::from(down));
        match self {
            Self::Square | Self::Diagonal => (column, row),
            Self::Triangular => (column - row / 2.0, row * 0.75_f64.sqrt()),
        }
    }
}

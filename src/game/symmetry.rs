//! The turns and reflections that carry a board onto itself.

use super::{Board, Hole, Holes, Lattice, Step};

/// A turn or reflection of the lattice, then a shift.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    /// Where a step to the right, and a step down, are sent.
    axes: [Step; 2],
    shift: Step,
}

impl Symmetry {
    /// The most that a board can have: those of a hexagon.
    pub const MOST: usize = 12;

    /// Every turn and reflection of a board, each shifted to touch the top and left of the grid.
    /// The identity comes first.
    pub fn poses(board: Board) -> impl Iterator<Item = Self> {
        let steps = match board.lattice {
            Lattice::Diagonal => Lattice::Square.steps(),
            lattice => lattice.steps(),
        };
        let pairs =
            steps.iter().flat_map(move |&right| steps.iter().map(move |&down| [right, down]));
        pairs.map(|axes| Self { axes, shift: (0, 0) }).filter_map(move |turn| {
            let keeps_lattice = steps.iter().all(|&step| steps.contains(&turn.send(step)));
            let spans = turn.axes[0].0 * turn.axes[1].1 != turn.axes[0].1 * turn.axes[1].0;
            let cells = board.holes.iter().map(|hole| turn.send((hole.column(), hole.row())));
            let (left, top) = cells.reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))?;
            (keeps_lattice && spans).then_some(Self { shift: (-left, -top), ..turn })
        })
    }

    /// Those that carry the board onto itself. The identity comes first.
    pub fn of(board: Board) -> Vec<Self> {
        let Some(upright) = Self::poses(board).next() else { return Vec::new() };
        let back = |pose: Self| Self {
            shift: (pose.shift.0 - upright.shift.0, pose.shift.1 - upright.shift.1),
            ..pose
        };
        Self::poses(board).map(back).filter(|symmetry| symmetry.keeps(board.holes)).collect()
    }

    /// Where a hole is sent, if that is inside the grid.
    pub fn hole(self, hole: Hole) -> Option<Hole> {
        let (column, row) = self.send((hole.column(), hole.row()));
        Hole::new(column + self.shift.0, row + self.shift.1)
    }

    /// Where holes are sent. Any that leave the grid are dropped.
    pub fn holes(self, holes: Holes) -> Holes {
        holes.iter().filter_map(|hole| self.hole(hole)).collect()
    }

    /// Whether the holes are sent onto themselves.
    pub fn keeps(self, holes: Holes) -> bool {
        self.holes(holes) == holes
    }

    fn send(self, (right, down): Step) -> Step {
        let [across, along] = self.axes;
        (right * across.0 + down * along.0, right * across.1 + down * along.1)
    }
}

impl Board {
    /// The same board, moved to touch the top and left of the grid.
    pub fn in_corner(self) -> Self {
        let upright = Symmetry::poses(self).next();
        Self { holes: upright.map_or(Holes::NONE, |pose| pose.holes(self.holes)), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_have_the_symmetries_of_their_shapes() {
        for (text, count) in [
            ("---\n--x\n-xxx\n--x", 8),
            ("xxx\nxxx", 4),
            ("xxx\nx", 1),
            ("lattice: diagonal\nxx\nxx", 8),
            ("lattice: triangular\nx\nxx\nxxx", 6),
            ("lattice: triangular\nxx\nxxx\n-xx", 12),
        ] {
            let board = crate::notation::read(text).unwrap().puzzle().board();
            let symmetries = Symmetry::of(board);
            assert_eq!(symmetries.len(), count, "{text}");
            assert!(board.holes.iter().all(|hole| symmetries[0].hole(hole) == Some(hole)));
        }
    }
}

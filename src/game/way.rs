//! Finds the jumps between two positions that are close together, by trying them all.

use super::{Board, Holes, Jump};

/// A search for the jumps that lead to one position.
pub struct Way<'a> {
    /// The board.
    pub board: Board,
    /// The pegs after the last jump.
    pub end: Holes,
    /// Whether one peg must make all the jumps.
    pub one_run: bool,
    /// Counts down the jumps that are tried. The search gives up at 0.
    pub patience: &'a mut usize,
}

impl Way<'_> {
    /// The jumps from these pegs, if any are found.
    pub fn starting_at(&mut self, pegs: Holes) -> Option<Vec<Jump>> {
        self.by(pegs, pegs & self.board.holes)
    }

    fn by(&mut self, pegs: Holes, movers: Holes) -> Option<Vec<Jump>> {
        let left = pegs.len().checked_sub(self.end.len())?;
        if left == 0 || (pegs ^ self.end).len() > 3 * left {
            return (pegs == self.end).then(Vec::new);
        }
        self.board.possible_jumps(movers).filter(|jump| jump.is_open(pegs)).find_map(|jump| {
            // A run leaves every hole that it has passed over empty.
            if self.one_run && self.end.contains(jump.over) {
                return None;
            }
            *self.patience = self.patience.checked_sub(1)?;
            let next = jump.apply(pegs);
            let rest =
                if self.one_run { self.by(next, jump.to.into()) } else { self.starting_at(next) };
            Some([vec![jump], rest?].concat())
        })
    }
}

impl Board {
    /// Jumps that lead from some pegs to a few less.
    pub fn way(self, pegs: Holes, end: Holes) -> Option<Vec<Jump>> {
        Way { board: self, end, one_run: false, patience: &mut { usize::MAX } }.starting_at(pegs)
    }

    /// The same, in only the holes that some other jumps use.
    pub fn way_within(self, jumps: &[Jump], pegs: Holes, end: Holes) -> Option<Vec<Jump>> {
        let holes = jumps.iter().fold(Holes::NONE, |holes, jump| holes | jump.holes());
        ((pegs ^ end) - holes).is_empty().then(|| Self { holes, ..self }.way(pegs, end))?
    }

    /// A way that is all made by one peg.
    pub fn run(self, pegs: Holes, end: Holes) -> Option<Vec<Jump>> {
        Way { board: self, end, one_run: true, patience: &mut { usize::MAX } }.starting_at(pegs)
    }
}

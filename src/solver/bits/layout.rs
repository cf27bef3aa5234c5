//! Lays a board out on a ring of bits, so that one turn of the ring steps every hole at once.
//!
//! The hole in column `x` and row `y` gets bit `a·x + b·y`, round the ring. Any `a` and `b` that
//! give each hole its own bit will do. Rows may interleave and wrap, which is how the 9×9 cross
//! fits 64 bits.

use super::Bits;
use crate::game::{Board, Hole, Holes, Step};

/// One direction of the lattice, and its opposite.
#[derive(Debug, Clone, Copy)]
pub struct Axis<const N: usize> {
    /// How far up the ring one step goes.
    pub shift: u32,
    /// The holes that have a neighbour one step back.
    pub joined: Bits<N>,
    /// The holes that have a neighbour on both sides, and so can be jumped over.
    pub middles: Bits<N>,
}

/// A jump that the board has room for, by the bits of its holes.
#[derive(Debug, Clone, Copy)]
pub struct BitJump {
    /// Its place in tables of jumps.
    pub slot: usize,
    pub from: usize,
    pub over: usize,
    pub to: usize,
}

impl BitJump {
    /// How many pegs each of its holes loses.
    pub fn changes(&self) -> [(usize, f64); 3] {
        [(self.from, 1.0), (self.over, 1.0), (self.to, -1.0)]
    }

    pub fn touches<const N: usize>(&self, holes: Bits<N>) -> bool {
        holes.has(self.from) || holes.has(self.over) || holes.has(self.to)
    }

    /// By how much the jump lowers the total weight of the pegs.
    pub fn cost(&self, weights: &[i64]) -> i64 {
        weights[self.from] + weights[self.over] - weights[self.to]
    }
}

pub struct Layout<const N: usize> {
    pub board: Board,
    pub holes: Bits<N>,
    pub axes: Vec<Axis<N>>,
    /// Every jump that the board has room for. Each is next to its reverse.
    pub jumps: Vec<BitJump>,
    /// The three holes of the jump in each slot.
    pub triples: Vec<Bits<N>>,
    /// The `a` and `b` that place the holes.
    strides: Step,
}

impl<const N: usize> Layout<N> {
    /// The layout, if the board fits this ring. Every board fits 256 bits.
    pub fn new(board: Board) -> Option<Self> {
        let mut candidates = (1..=4).flat_map(|a| (a..64 - a).map(move |b| (a, b)));
        let strides = candidates.find(|&strides| {
            let mut taken = Bits::<N>::NONE;
            board.holes.iter().map(|hole| place::<N>(strides, hole)).all(|bit| {
                let free = !taken.has(bit);
                taken = taken | Bits::one(bit);
                free
            })
        })?;
        let mut layout = Self {
            board,
            holes: Bits::NONE,
            axes: Vec::new(),
            jumps: Vec::new(),
            triples: Vec::new(),
            strides,
        };
        layout.holes = layout.bits(board.holes);
        board.lattice.steps().iter().step_by(2).for_each(|&step| layout.add_axis(step));
        Some(layout)
    }

    fn add_axis(&mut self, (right, down): Step) {
        let (board, base) = (self.board, self.triples.len());
        let joined = board.holes.filter(|hole| board.neighbour(hole, (-right, -down)).is_some());
        let middles =
            self.bits(joined.filter(|hole| board.neighbour(hole, (right, down)).is_some()));
        let shift = (right * self.strides.0 + down * self.strides.1) as usize;
        self.axes.push(Axis { shift: shift as u32, joined: self.bits(joined), middles });

        let width = Bits::<N>::WIDTH;
        self.triples.resize(base + 2 * width, Bits::NONE);
        for over in middles.iter() {
            let (back, ahead) = ((over + width - shift) % width, (over + shift) % width);
            for (slot, from, to) in
                [(base + 2 * over, ahead, back), (base + 2 * over + 1, back, ahead)]
            {
                self.jumps.push(BitJump { slot, from, over, to });
                self.triples[slot] = Bits::one(from) | Bits::one(over) | Bits::one(to);
            }
        }
    }

    /// The jump in each slot.
    pub fn jumps_by_slot(&self) -> Vec<Option<BitJump>> {
        let mut jumps = vec![None; self.triples.len()];
        self.jumps.iter().for_each(|&jump| jumps[jump.slot] = Some(jump));
        jumps
    }

    pub fn bit(&self, hole: Hole) -> usize {
        place::<N>(self.strides, hole)
    }

    pub fn bits(&self, holes: Holes) -> Bits<N> {
        holes.iter().fold(Bits::NONE, |bits, hole| bits | Bits::one(self.bit(hole)))
    }

    /// The position with pegs and empty holes exchanged. A jump backwards from a position is a
    /// jump forwards from its complement.
    #[inline(always)]
    pub fn complement(&self, pegs: Bits<N>) -> Bits<N> {
        pegs ^ self.holes
    }

    /// Calls back with the slot of each jump that the pegs allow.
    #[inline(always)]
    pub fn each_jump(&self, pegs: Bits<N>, mut visit: impl FnMut(usize)) {
        for (index, axis) in self.axes.iter().enumerate() {
            // A peg can be taken when exactly one of its two neighbours is a peg.
            let (back, ahead) = (pegs.up(axis.shift), pegs.down(axis.shift));
            (pegs & (back ^ ahead) & axis.middles).each(
                #[inline(always)]
                |over| visit(2 * (index * Bits::<N>::WIDTH + over) + usize::from(back.has(over))),
            );
        }
    }

    /// The holes that some bits stand for.
    pub fn holes_of(&self, bits: Bits<N>) -> Holes {
        self.board.holes.filter(|hole| bits.has(self.bit(hole)))
    }
}

fn place<const N: usize>((a, b): Step, hole: Hole) -> usize {
    (a * hole.column() + b * hole.row()) as usize % Bits::<N>::WIDTH
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classic_boards_fit_one_word() {
        for id in ["english", "french", "wiegleb", "triangle"] {
            let board = crate::catalogue::find(id).unwrap().puzzle().board();
            assert!(Layout::<1>::new(board).is_some(), "{id}");
        }
    }
}

//! A guess at how hard a position is to finish. It steers beams and proves nothing.
//!
//! It looks at the holes that differ from the goal. They should be huddled together, near the
//! goal, and not in corners.

use super::places::Places;
use crate::solver::bits::{Bits, Layout, vectorised};

/// Scores are whole numbers, in this many parts to a unit of the style.
const UNIT: f32 = 64.0;
/// Each part is split again, for a hash to break ties.
const TIES: i32 = 256;
/// What a differing hole costs if no neighbour differs.
const ALONE: i32 = 4 * UNIT as i32;
/// What it costs for each other differing hole that is one jump away, with none between.
const GAP: f32 = -1.0;

pub struct Score<'a, const N: usize> {
    layout: &'a Layout<N>,
    /// The one end that the score steers towards.
    target: Bits<N>,
    /// For each byte of a position and each value of it, the total cost of differing in those holes.
    bytes: Vec<[i32; 256]>,
    /// What two differing neighbours take off the score.
    pair: i32,
    /// [`GAP`], in whole numbers and for this lattice.
    gap: i32,
}

impl<'a, const N: usize> Score<'a, N> {
    pub fn new(layout: &'a Layout<N>, places: &Places<N>) -> Self {
        // A differing hole costs 4 for its sides, and a neighbour that differs too takes its share off.
        let weights: Vec<_> =
            places.costs.iter().map(|cost| (UNIT * (4.0 + cost)) as i32).collect();
        Self {
            layout,
            target: places.target,
            bytes: byte_tables(&weights),
            pair: (UNIT * 4.0 / layout.axes.len() as f32) as i32,
            gap: (UNIT * GAP * 2.0 / layout.axes.len() as f32) as i32,
        }
    }

    /// The same, but a peg on the target counts like any other, and an empty target costs nothing.
    pub fn of_every_peg(self) -> Self {
        Self { target: Bits::NONE, ..self }
    }

    /// The score of each position. Lower is better, and ties are broken by hash.
    pub fn of(&self, positions: &[Bits<N>]) -> Vec<i32> {
        vectorised(
            #[inline(always)]
            || match self.layout.axes.len() {
                2 => self.along::<2>(positions),
                3 => self.along::<3>(positions),
                _ => self.along::<4>(positions),
            },
        )
    }

    /// Knowing the number of axes lets the compiler score several positions at once.
    #[inline(always)]
    fn along<const AXES: usize>(&self, positions: &[Bits<N>]) -> Vec<i32> {
        let axes: [_; AXES] = std::array::from_fn(|axis| self.layout.axes[axis]);
        let mut scores = vec![0; positions.len()];
        for (score, &pegs) in scores.iter_mut().zip(positions) {
            let differences = pegs ^ self.target;
            let (mut pairs, mut gaps, mut accompanied) = (0, 0, Bits::NONE);
            for axis in &axes {
                let (back, ahead) = (differences.up(axis.shift), differences.down(axis.shift));
                let pair = differences & back & axis.joined;
                pairs += pair.count() as i32;
                gaps += ((back & ahead & axis.middles) - differences).count() as i32;
                accompanied = accompanied | pair | pair.down(axis.shift);
            }
            let shape = ALONE * (differences - accompanied).count() as i32 - self.pair * pairs
                + self.gap * gaps;
            *score = TIES * shape + (pegs.mixed_hash() >> 40) as i32 % TIES;
        }
        let limbs = &self.bytes.as_chunks::<8>().0[..N];
        for (score, &pegs) in scores.iter_mut().zip(positions) {
            for (limb, tables) in (pegs ^ self.target).0.into_iter().zip(limbs) {
                for (byte, table) in limb.to_le_bytes().into_iter().zip(tables) {
                    *score += TIES * table[usize::from(byte)];
                }
            }
        }
        scores
    }
}

fn byte_tables(weights: &[i32]) -> Vec<[i32; 256]> {
    let table = |weights: &[i32]| {
        let mut table = [0; 256];
        for (bit, weight) in weights.iter().enumerate() {
            let (without, with) = table.split_at_mut(1 << bit);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + weight);
        }
        table
    };
    weights.chunks(8).map(table).collect()
}

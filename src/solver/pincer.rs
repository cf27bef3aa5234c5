//! Exhaustive search from both ends.
//!
//! Each side holds every position of every solution at its depths. If a side runs dry, or the two
//! reach the same number of pegs with no position in common, there is no solution.

use super::bits::{Bits, vectorised};
use super::budget::Spent;
use super::layer::Layer;
use super::side::Side;
use super::task::{Direction, Task};

pub struct Pincer<'a, const N: usize> {
    task: &'a Task<'a, N>,
    pub forwards: Side<'a, N>,
    pub backwards: Side<'a, N>,
    /// Positions expanded so far.
    work: usize,
}

pub enum Progress<const N: usize> {
    /// The positions of the forward frontier that win. If there are none, nothing wins.
    Met(Layer<N>),
    /// The allowance is used up.
    Paused,
    OutOfMemory,
}

impl<'a, const N: usize> Pincer<'a, N> {
    pub fn new(task: &'a Task<'a, N>) -> Self {
        let [forwards, backwards] =
            [Direction::Forwards, Direction::Backwards].map(|way| Side::new(task, way));
        Self { task, forwards, backwards, work: 0 }
    }

    /// Grows the smaller side, until the sides meet or `allowance` positions have been expanded.
    pub fn advance(&mut self, allowance: usize) -> Result<Progress<N>, Spent> {
        let task = self.task;
        while self.forwards.depth() + self.backwards.depth() < task.length() {
            let stored = self.forwards.bytes() + self.backwards.bytes();
            let (side, other) =
                match self.forwards.frontier().len() <= self.backwards.frontier().len() {
                    true => (&mut self.forwards, &self.backwards),
                    false => (&mut self.backwards, &self.forwards),
                };
            let (size, before) =
                (side.frontier().len(), side.layers[side.depth().saturating_sub(1)].len());
            if size == 0 {
                return Ok(Progress::Met(Layer::of(Vec::new())));
            } else if self.work + size > allowance {
                return Ok(Progress::Paused);
            } else if stored + side.frontier().bytes() * (2 * size).div_ceil(before).max(2)
                > task.budget.room()
            {
                // Growth slows from layer to layer, so twice the last rate covers the buffers too.
                return Ok(Progress::OutOfMemory);
            }
            // If the goal is the complement of the start, the two sides are the same search.
            let next = match other.layers.get(side.depth() + 1).filter(|_| side.ends == other.ends)
            {
                Some(twin) => twin.clone(),
                None => {
                    self.work += size;
                    side.next_layer()?
                }
            };
            side.layers.push(next);
        }
        let met =
            self.forwards
                .frontier()
                .meet(self.backwards.frontier(), task.budget, |run, out| task.turn_round(run, out));
        Ok(Progress::Met(met?))
    }

    /// A solution through a position at which the sides met.
    pub fn path_through(&self, pegs: Bits<N>) -> Option<Vec<Bits<N>>> {
        let mut path = self.forwards.trace(pegs)?;
        path.extend(&self.backwards.trace(self.task.layout.complement(pegs))?[1..]);
        Some(path)
    }
}

impl<const N: usize> Task<'_, N> {
    /// Appends each position as the other side would hold it.
    pub fn turn_round(&self, positions: &[Bits<N>], turned: &mut Vec<Bits<N>>) {
        vectorised(
            #[inline(always)]
            || {
                for &pegs in positions {
                    turned.push(self.representative(self.layout.complement(pegs)));
                }
            },
        );
    }
}

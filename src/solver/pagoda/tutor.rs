//! Keeps a search's pool sharp, and spends a fixed share of the search's work on new pagodas.

use std::sync::PoisonError;

use super::{Pool, Sieve, learn};
use crate::solver::{bits::Bits, budget::Spent, layer::Layer, task::Task};

/// A smaller layer is expanded sooner than it is sampled.
const SMALLEST_LAYER: usize = 64;

pub struct Tutor<'a, const N: usize> {
    task: &'a Task<'a, N>,
    origin: Bits<N>,
    ends: Vec<Bits<N>>,
    pool: Pool<N>,
    /// Positions expanded and not yet spent on learning.
    credit: usize,
    /// Lessons in a row that found no pagoda. Each makes the next dearer.
    failures: u32,
}

impl<'a, const N: usize> Tutor<'a, N> {
    pub fn new(task: &'a Task<'a, N>, origin: Bits<N>, ends: &[Bits<N>]) -> Self {
        Self {
            task,
            origin,
            ends: ends.to_vec(),
            pool: Pool::new(origin, ends.to_vec()),
            credit: 0,
            failures: 0,
        }
    }

    /// The sieve for the jumps from a layer, if any pagoda is worth checking.
    pub fn sieve_for(&mut self, frontier: &Layer<N>) -> Result<Option<&Sieve>, Spent> {
        self.train(frontier)?;
        Ok(self.pool.sieve(self.task.layout))
    }

    /// Shows the pool a sample of the next layer, and learns pagodas for some that nothing refutes.
    fn train(&mut self, frontier: &Layer<N>) -> Result<(), Spent> {
        let (task, size) = (self.task, frontier.len());
        self.credit += size;
        if size < SMALLEST_LAYER {
            return Ok(());
        }
        let samples = 3 * size.isqrt();
        let mut children = Vec::new();
        let parents = frontier.iter().step_by((size / samples).clamp(1, 64)).take(samples);
        let sample = parents.filter_map(|parent| {
            children.clear();
            task.layout.each_jump(parent, |slot| children.push(parent ^ task.layout.triples[slot]));
            children.get((parent.scramble() >> 40) as usize % children.len().max(1)).copied()
        });

        self.pool.age();
        for (index, pegs) in sample.enumerate() {
            if index % 256 == 255 {
                task.budget.spend(0)?;
            }
            let library = task.library();
            let fee = (self.fee() >> if library.keen { 4 } else { 0 }) << self.failures.min(3);
            if !self.pool.refutes(&library, pegs) && self.credit >= fee && !library.is_full() {
                drop(library);
                self.credit -= fee;
                self.learn(pegs, fee)?;
            }
        }
        Ok(())
    }

    /// A linear programme takes about as long as expanding a third of this many positions.
    fn fee(&self) -> usize {
        2 * self.task.layout.lines.len().pow(2)
    }

    fn learn(&mut self, pegs: Bits<N>, fee: usize) -> Result<(), Spent> {
        let task = self.task;
        self.failures += 1;
        if let Some(pagoda) =
            learn::refute(&task.layout.lines, self.origin, pegs, &self.ends, task.budget)?
        {
            let mut library = task.library.write().unwrap_or_else(PoisonError::into_inner);
            library.add(&pagoda);
            self.pool.refutes(&library, pegs);
            // Where one lesson paid off, more are likely to.
            (self.credit, self.failures) = (self.credit + fee * 3 / 4, 0);
        }
        Ok(())
    }
}

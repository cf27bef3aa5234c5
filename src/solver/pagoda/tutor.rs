//! Keeps a search's pool sharp, and spends a fixed share of the search's work on new pagodas.

use std::sync::PoisonError;

use super::{Pool, Sieve};
use crate::solver::{bits::Bits, budget::Spent, layer::Layer, task::Task, tune};

pub struct Tutor<'a, const N: usize> {
    task: &'a Task<'a, N>,
    origin: Bits<N>,
    ends: Vec<Bits<N>>,
    pool: Pool<N>,
    /// Positions expanded and not yet spent on learning.
    credit: usize,
}

impl<'a, const N: usize> Tutor<'a, N> {
    pub fn new(task: &'a Task<'a, N>, origin: Bits<N>, ends: &[Bits<N>]) -> Self {
        Self {
            task,
            origin,
            ends: ends.to_vec(),
            pool: Pool::new(origin, ends.to_vec()),
            credit: 0,
        }
    }

    /// The sieve for the jumps from a layer, if any pagoda is worth checking.
    pub fn sieve_for(&mut self, frontier: &Layer<N>) -> Result<Option<&Sieve>, Spent> {
        self.train(frontier)?;
        Ok(self.pool.sieve(self.task.layout))
    }

    /// Shows the pool a sample of the next layer, and learns pagodas for some that nothing refutes.
    fn train(&mut self, frontier: &Layer<N>) -> Result<(), Spent> {
        let task = self.task;
        let size = frontier.len();
        self.credit += size;
        if size < tune(0) as usize {
            return Ok(());
        }
        let samples = ((size as f64).sqrt() * tune(1)) as usize;
        let mut children = Vec::new();
        let sample = frontier
            .iter()
            .step_by((size / samples).clamp(1, 64))
            .take(samples)
            .filter_map(|parent| {
                children.clear();
                task.layout
                    .each_jump(parent, |slot| children.push(parent ^ task.layout.triples[slot]));
                children.get((parent.scramble() >> 40) as usize % children.len().max(1)).copied()
            });

        self.pool.age();
        let lesson = (tune(2) as usize) * task.layout.lines.len().pow(2) / 10_000;
        for (index, pegs) in sample.enumerate() {
            if index % 256 == 255 {
                task.budget.spend(0)?;
            }
            let library = task.library.read().unwrap_or_else(PoisonError::into_inner);
            if self.pool.refutes(&library, pegs) || self.credit < lesson || library.is_full() {
                continue;
            }
            drop(library);
            self.credit -= lesson;
            crate::solver::STATS[0].fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            let t = std::time::Instant::now();
            let found =
                super::refute(&task.layout.lines, self.origin, pegs, &self.ends, task.budget)?;
            crate::solver::STATS[2]
                .fetch_add(t.elapsed().as_micros() as u64, std::sync::atomic::Ordering::Relaxed);
            if let Some(pagoda) = found {
                crate::solver::STATS[1].fetch_add(1, std::sync::atomic::Ordering::Relaxed);
                let mut library = task.library.write().unwrap_or_else(PoisonError::into_inner);
                library.add(&pagoda);
                self.pool.refutes(&library, pegs);
                // A lesson that paid off earns most of another.
                self.credit += (lesson as f64 * tune(3)) as usize;
            }
        }
        Ok(())
    }
}

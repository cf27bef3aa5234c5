//! Every position that play can reach from one end of the game, layer by layer.
//!
//! A side drops only positions that a pagoda refutes, so it holds every position of every solution.
//! The side that starts from the goal plays forwards on complements, and is otherwise the same.

use super::task::{Direction, Task};
use super::{bits::Bits, budget::Spent, layer::Layer, pagoda::Tutor};

pub struct Side<'a, const N: usize> {
    task: &'a Task<'a, N>,
    direction: Direction,
    pub ends: Vec<Bits<N>>,
    /// One for each number of jumps, from none.
    pub layers: Vec<Layer<N>>,
    tutor: Tutor<'a, N>,
}

impl<'a, const N: usize> Side<'a, N> {
    pub fn new(task: &'a Task<'a, N>, direction: Direction) -> Self {
        let (origins, ends) = task.seen_from(direction);
        let first = Layer::of(origins.iter().map(|&pegs| task.representative(pegs)).collect());
        Self {
            task,
            direction,
            tutor: Tutor::new(task, origins[0], &ends),
            ends,
            layers: vec![first],
        }
    }

    /// How many jumps lead to the frontier.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn frontier(&self) -> &Layer<N> {
        &self.layers[self.depth()]
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().map(Layer::bytes).sum()
    }

    /// The layer that one more jump leads to.
    pub fn next_layer(&mut self) -> Result<Layer<N>, Spent> {
        let (task, frontier) = (self.task, &self.layers[self.layers.len() - 1]);
        let sieve = self.tutor.sieve_for(frontier)?;
        frontier.gather(task.budget, |parents, children| task.expand(sieve, parents, children))
    }

    /// The positions from this side's origin to one of its frontier, as the player would see them.
    pub fn trace(&self, mut pegs: Bits<N>) -> Option<Vec<Bits<N>>> {
        let (task, layout) = (self.task, self.task.layout);
        let mut path = vec![pegs];
        for layer in self.layers.iter().rev().skip(1) {
            let mut parents = Vec::new();
            layout.each_jump(layout.complement(pegs), |slot| {
                parents.push(pegs ^ layout.triples[slot])
            });
            pegs =
                parents.into_iter().find(|&parent| layer.contains(task.representative(parent)))?;
            path.push(pegs);
        }
        Some(task.as_played(self.direction, path))
    }
}

impl<const N: usize> Drop for Side<'_, N> {
    /// Giving a lot of memory back takes longer than a cancelled search may.
    fn drop(&mut self) {
        if self.bytes() > 8 << 20 {
            let layers = std::mem::take(&mut self.layers);
            rayon::spawn(move || drop(layers));
        }
    }
}

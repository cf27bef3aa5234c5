//! Looks for a win by keeping only the most promising positions of each layer.
//!
//! A win that a beam finds is a real sequence of jumps. A beam that fails proves nothing, unless it
//! never had to drop a position.

use super::bits::Bits;
use super::budget::Spent;
use super::score::{Score, Style};
use super::{side::Side, task::Task};

pub enum Finding<const N: usize> {
    Won(Vec<Bits<N>>),
    Exhausted,
    Missed,
}

/// A beam that remembers which holes it failed to clear, and sees to them earlier next time.
pub struct Beam {
    pub style: Style,
    blame: Vec<f32>,
}

impl Beam {
    pub fn new<const N: usize>(style: Style) -> Self {
        Self { style, blame: vec![0.0; Bits::<N>::WIDTH] }
    }

    pub fn run<const N: usize>(
        &mut self,
        task: &Task<N>,
        width: usize,
    ) -> Result<Finding<N>, Spent> {
        let mut side = Side::new(task, self.style.direction);
        let score = Score::new(task.layout, &side.ends, &self.style, &self.blame);
        let mut complete = true;
        while side.depth() < task.length() {
            let mut layer = side.next_layer()?;
            if layer.len() == 0 {
                break;
            }
            if layer.len() > width && side.depth() + 1 < task.length() {
                complete = false;
                // Shards are alike, so each can keep its own share of the best.
                let share = width.div_ceil(layer.shards().len());
                layer.each_shard(task.budget, |_, shard| keep_best(shard, share, &score))?;
            }
            side.layers.push(layer);
        }

        let reached =
            side.ends.iter().find(|&&end| side.frontier().contains(task.representative(end)));
        if let Some(path) = reached.and_then(|&end| side.trace(end)) {
            return Ok(Finding::Won(path));
        }
        let back = (super::tune(5) as usize).min(side.depth());
        let last: Vec<_> = side.layers[side.depth() - back].iter().take(64).collect();
        self.blame.iter_mut().for_each(|blame| *blame *= super::tune(6) as f32);
        for &pegs in &last {
            score.astray(pegs).each(|bit| self.blame[bit] += 1.0 / last.len() as f32);
        }
        Ok(if complete { Finding::Exhausted } else { Finding::Missed })
    }
}

fn keep_best<const N: usize>(positions: &mut Vec<Bits<N>>, count: usize, score: &Score<N>) {
    if positions.len() > count {
        let scores = score.of(positions);
        let worst = *scores.clone().select_nth_unstable(count - 1).1;
        let mut kept = 0;
        for (index, &score) in scores.iter().enumerate() {
            positions[kept] = positions[index];
            kept += usize::from(score <= worst);
        }
        positions.truncate(kept);
    }
}

//! Looks for a win by keeping only the most promising positions of each layer.
//!
//! A win that a beam finds is a real sequence of jumps. A beam that fails proves nothing, unless it
//! never had to drop a position.

use super::bits::Bits;
use super::budget::Spent;
use super::{flow::Flow, score::Score, style::Style};
use super::{layer::Layer, side::Side, task::Task};

/// Blame is taken this many layers before the beam died, while there were still choices.
const BLAME_DEPTH: usize = 3;
/// How much old blame survives each failure.
const BLAME_KEPT: f32 = 0.9;
/// A narrower beam is over before its flow would have settled.
const FLOW_FROM: usize = 24;
/// The sweeps that settle a flow at first, and that keep it up with each layer.
const SWEEPS: [usize; 2] = [50, 4];
/// What a unit of a peg's worth in the flow counts for, in units of the style.
const FLOW_WEIGHT: f32 = 1.5;

pub enum Finding<const N: usize> {
    Won(Option<Vec<Bits<N>>>),
    /// It dropped nothing, and found nothing.
    Exhausted,
}

/// A beam that remembers which holes it failed to clear, and sees to them earlier next time.
pub struct Beam {
    style: Style,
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
    ) -> Result<Option<Finding<N>>, Spent> {
        let mut side = Side::new(task, self.style.direction);
        let mut score = Score::new(task.layout, &side.ends, &self.style, &self.blame);
        let mut complete = true;
        let sample =
            |layer: &Layer<N>| layer.iter().step_by(layer.len().div_ceil(64)).collect::<Vec<_>>();
        let mut flow = (width >= FLOW_FROM && self.style.flows)
            .then(|| Flow::new(task.layout, sample(side.frontier())[0]));
        while side.depth() < task.length() {
            if let Some(flow) = &mut flow {
                flow.balance(&sample(side.frontier()), score.aim(), SWEEPS[side.depth().min(1)]);
                score.credit(|bit| FLOW_WEIGHT * flow.worth(bit));
            }
            let mut layer = side.next_layer()?;
            if layer.len() == 0 {
                break;
            }
            // Where positions have fewer jumps, more of them can be kept for the same work.
            let branching = layer.len() as f64 / side.frontier().len() as f64;
            let width = ((width as f64 * (8.0 / branching.max(2.0)).sqrt()) as usize).max(2);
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
        if let Some(&end) = reached {
            return Ok(Some(Finding::Won(side.trace(end))));
        }
        let back = BLAME_DEPTH.min(side.depth());
        let last: Vec<_> = side.layers[side.depth() - back].iter().take(64).collect();
        self.blame.iter_mut().for_each(|blame| *blame *= BLAME_KEPT);
        for &pegs in &last {
            score.astray(pegs).each(|bit| self.blame[bit] += 1.0 / last.len() as f32);
        }
        Ok(complete.then_some(Finding::Exhausted))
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

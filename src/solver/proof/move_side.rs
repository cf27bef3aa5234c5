//! The positions that play can reach from one end of the game, a whole move to a layer.
//!
//! A run may also be cut into several moves. So a solution of up to `limit` moves can be cut into
//! exactly that many, and passes through every layer. For a proof, a side drops only positions that
//! a pagoda refutes, that [Merson](super::Merson) regions put too far from the other end, or that the
//! last move could not clear.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Mover, mover::Scratch, pagoda::Pool};
use crate::solver::bits::{Bits, Layer, vectorised};
use crate::solver::budget::{Budget, Spent};
use crate::solver::search::PagodaLearner;

/// How many children are made before they are thinned.
const BATCH: usize = 1 << 14;
/// A proof gives up on a side in which a position has more runs of one length than this.
const MOST_RUNS: usize = 1 << 12;

pub struct MoveSide<'a, const N: usize> {
    mover: &'a Mover<'a, N>,
    budget: &'a Budget,
    /// The most moves that a solution may have.
    limit: usize,
    /// One for each number of moves, from none.
    layers: Vec<Layer<N>>,
    /// Whether a position had too many runs to follow.
    missed_runs: AtomicBool,
    pool: Pool<N>,
    learner: PagodaLearner<'a, N>,
}

impl<'a, const N: usize> MoveSide<'a, N> {
    pub fn new(mover: &'a Mover<'a, N>, limit: usize, budget: &'a Budget) -> Self {
        let query = mover.query;
        let (origins, ends) = query.origins_and_ends(mover.direction);
        let layers =
            vec![Layer::of(origins.iter().map(|&pegs| query.representative(pegs)).collect())];
        let (pool, learner) = (Pool::new(origins[0], ends), PagodaLearner::new(query));
        Self { mover, budget, limit, layers, missed_runs: false.into(), pool, learner }
    }

    /// How many moves lead to the frontier.
    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn frontier(&self) -> &Layer<N> {
        &self.layers[self.depth()]
    }

    fn bytes(&self) -> usize {
        self.layers.iter().map(Layer::bytes).sum()
    }

    fn has_missed_runs(&self) -> bool {
        self.missed_runs.load(Relaxed)
    }

    /// Adds the layer that one more move leads to. `thin` is given batches of it with their bounds and
    /// the number of their parents, and may remove positions.
    pub fn grow(
        &mut self,
        most_runs: usize,
        thin: impl Fn(&mut Vec<Bits<N>>, &[u32], usize) + Sync,
    ) -> Result<(), Spent> {
        let (mover, query, frontier) =
            (self.mover, self.mover.query, &self.layers[self.layers.len() - 1]);
        let budget = self.budget;
        let moves_left = self.limit.saturating_sub(self.layers.len()) as u32;
        self.learner.train(&mut self.pool, frontier)?;
        let (sieve, missed_runs) = (self.pool.any_sieve(query.layout), &self.missed_runs);
        let expand = |mut parents: &[Bits<N>], kept: &mut Vec<Bits<N>>| {
            let (mut scratch, mut children) = (Scratch::default(), Vec::new());
            while !parents.is_empty() && budget.spend(0).is_ok() {
                children.clear();
                let (mut count, mut is_whole) = (0, true);
                vectorised(
                    #[inline(always)]
                    || {
                        while count < parents.len() && children.len() < BATCH {
                            is_whole &= mover.moves(
                                parents[count],
                                sieve,
                                most_runs,
                                &mut scratch,
                                &mut children,
                            );
                            count += 1;
                        }
                    },
                );
                parents = &parents[count..];
                // Expanding a position by single jumps makes about this many.
                _ = budget.spend(children.len() / 8);
                let mut bounds = mover.merson.bounds(&children);
                let mut within = bounds.iter().map(|&bound| bound <= moves_left);
                children.retain(|_| within.next() == Some(true));
                bounds.retain(|&bound| bound <= moves_left);
                thin(&mut children, &bounds, count);
                missed_runs.fetch_or(!is_whole, Relaxed);
                vectorised(
                    #[inline(always)]
                    || {
                        for pegs in &mut children {
                            *pegs = query.representative(*pegs);
                        }
                    },
                );
                kept.extend(&children);
            }
        };
        let next = frontier.gather(budget, expand)?;
        // A batch that was cut short has left the layer incomplete.
        budget.spend(0)?;
        self.layers.push(next);
        Ok(())
    }

    /// Lets `thin` remove positions from each shard of the frontier.
    pub fn narrow(&mut self, thin: impl Fn(&mut Vec<Bits<N>>) + Sync) -> Result<(), Spent> {
        let depth = self.depth();
        self.layers[depth].each_shard(self.budget, |_, shard| thin(shard))
    }

    /// The positions from the origin to one of the frontier, as the player would see them.
    pub fn trace(&self, mut pegs: Bits<N>) -> Option<Vec<Bits<N>>> {
        let query = self.mover.query;
        let images = |pegs| query.orbits.as_ref().map_or(vec![pegs], |it| it.images(pegs).to_vec());
        let mut path = vec![pegs];
        for layer in self.layers.iter().rev().skip(1) {
            // A move fills one hole at most.
            let children = images(pegs);
            let may_lead_here = |parent: &Bits<N>| {
                children
                    .iter()
                    .any(|&it| (it - *parent).count() <= 1 && it.count() < parent.count())
            };
            let mut parents = layer.iter().filter(may_lead_here).flat_map(images);
            let (parent, run) = parents.find_map(|parent| {
                let is_near = (pegs - parent).count() <= 1;
                Some((parent, is_near.then(|| self.mover.run(parent, pegs))??))
            })?;
            path.extend(run.into_iter().rev().skip(1).chain([parent]));
            pegs = parent;
        }
        Some(query.as_played(self.mover.direction, path))
    }
}

/// What a search for a solution of at most so many moves has shown.
pub enum Within<const N: usize> {
    /// The positions along one.
    Found(Option<Vec<Bits<N>>>),
    None,
    /// The layers do not fit the memory.
    TooLarge,
}

/// Searches from both ends. `limit` may not be more than the jumps of a solution.
pub fn within<const N: usize>(
    movers: &[Mover<N>; 2],
    limit: usize,
    budget: &Budget,
) -> Result<Within<N>, Spent> {
    let (query, mut sides) =
        (movers[0].query, movers.each_ref().map(|it| MoveSide::new(it, limit, budget)));
    // The next layer is taken to grow by the same factor as the last. A side that has missed runs cannot go on.
    let next_bytes = |side: &MoveSide<N>| {
        let before = side.layers[side.depth().saturating_sub(1)].len().max(1);
        if side.has_missed_runs() {
            usize::MAX / 2
        } else {
            side.frontier().bytes() * side.frontier().len() / before
        }
    };
    while sides[0].depth() + sides[1].depth() < limit {
        let stored = sides[0].bytes() + sides[1].bytes();
        let smaller = usize::from(next_bytes(&sides[1]) < next_bytes(&sides[0]));
        let side = &mut sides[smaller];
        if side.frontier().len() == 0 {
            return Ok(Within::None);
        } else if stored + next_bytes(side) > budget.storage_bytes() {
            return Ok(Within::TooLarge);
        }
        let (mover, is_ending) = (side.mover, side.depth() + 2 >= limit);
        side.grow(MOST_RUNS, |batch, _, _| {
            if is_ending {
                batch.retain(|&pegs| mover.may_finish(pegs));
            }
        })?;
        // A layer with too many runs is given up, and the other side must come all the way.
        if side.has_missed_runs() {
            side.layers.pop();
        }
    }
    let [forwards, backwards] = &sides;
    let met = forwards
        .frontier()
        .meet(backwards.frontier(), budget, |chunk, out| query.complements(chunk, out))?;
    let path = |pegs| {
        let rest = backwards.trace(query.layout.complement(pegs))?;
        Some([&forwards.trace(pegs)?[..], &rest[1..]].concat())
    };
    Ok(met.iter().next().map_or(Within::None, |pegs| Within::Found(path(pegs))))
}

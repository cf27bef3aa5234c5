//! Looks for a solution with few moves, by a beam whose layers are whole moves.
//!
//! No one way to rank positions suits every board, so the weights are found on the way: beams with
//! different weights run side by side, and the next ones take after those that did best. Now and then
//! one far wider beam tries the weights that they have come to.

use std::array;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::beam::keep_best;
use super::move_score::{FIRST_GUESS, MoveScore, Weights};
use crate::solver::bits::Bits;
use crate::solver::budget::Spent;
use crate::solver::proof::{MoveSide, Mover};

/// How many beams make a round, and how many of them the next round takes after.
const BEAMS: usize = 8;
const PARENTS: usize = 3;
const FIRST_WIDTH: usize = 160;
/// After so many rounds comes one beam that is this many times as wide.
const ROUNDS_TO_WIDE_BEAM: usize = 5;
const WIDE_BEAM_FACTOR: usize = 64;
const WIDTH_BEFORE_WIDE_BEAMS: usize = 1500;
/// How much a position loses, in pegs, each time that the better ones of its kind double.
const CROWDING: f32 = 2.0;
/// Wide beams take these in turn.
const WIDE_CROWDING: [f32; 3] = [1.0, 6.0, 3.0];
/// Positions whose bound is this far above the least, or further, are ranked together.
const MOST_WASTE: u32 = 4;
/// How many runs of one length are followed from a position, forwards and backwards. The open board
/// at the end of a game has far too many.
const RUNS: [usize; 2] = [1024, 32];
/// More are followed from a layer that is small for its beam: up to this many, for each word of a position.
const MOST_RUNS: usize = 1 << 13;

/// Rounds of ever wider beams in one direction.
pub struct MoveBeams<'a, const N: usize> {
    mover: &'a Mover<'a, N>,
    score: MoveScore<'a, N>,
    /// What the next round's weights are scattered about.
    weights: Weights,
    width: usize,
    random: ChaCha8Rng,
    /// The fewest moves that any of them has needed.
    pub fewest_moves: usize,
    /// What they have cost.
    pub work: u64,
    /// Whether most beams of the last round found a solution, so that the next can aim at fewer moves.
    is_easy: bool,
    rounds: usize,
    wide_beams: usize,
}

/// How a beam did.
struct Try<const N: usize> {
    /// The positions along its solution, if that is shorter than the best so far.
    path: Option<Vec<Bits<N>>>,
    /// The lesser is the better: the moves, and then how near it came to needing fewer.
    rank: (usize, i64),
}

impl<'a, const N: usize> MoveBeams<'a, N> {
    pub fn new(mover: &'a Mover<'a, N>) -> Self {
        Self {
            mover,
            score: MoveScore::new(mover.query.layout),
            weights: FIRST_GUESS.map(|(weight, _)| weight),
            width: FIRST_WIDTH,
            random: ChaCha8Rng::seed_from_u64(0),
            fewest_moves: usize::MAX,
            work: 0,
            is_easy: false,
            rounds: 0,
            wide_beams: 0,
        }
    }

    /// The best solution of one more round or wide beam, given the moves of the best so far.
    pub fn advance(&mut self, best: usize) -> Result<Option<Vec<Bits<N>>>, Spent> {
        let budget = self.mover.query.budget;
        let before = budget.work();
        let path = if self.rounds >= ROUNDS_TO_WIDE_BEAM && self.width > WIDTH_BEFORE_WIDE_BEAMS {
            self.wide_beam(best)
        } else {
            self.round(best)
        };
        self.work += budget.work() - before;
        path
    }

    fn wide_beam(&mut self, best: usize) -> Result<Option<Vec<Bits<N>>>, Spent> {
        let width = (WIDE_BEAM_FACTOR * self.width).min(self.widest(best));
        let crowding = WIDE_CROWDING[self.wide_beams % WIDE_CROWDING.len()];
        (self.rounds, self.wide_beams) = (0, self.wide_beams + 1);
        let outcome = self.search(&self.weights, crowding, best - 1, best, width)?;
        if outcome.path.is_some() {
            self.fewest_moves = outcome.rank.0;
        }
        Ok(outcome.path)
    }

    /// The width that one beam has memory for.
    fn widest(&self, limit: usize) -> usize {
        self.mover.query.budget.storage_bytes() / size_of::<Bits<N>>() / (limit + 8)
    }

    /// Beams that could only match the best so far still show which weights are better.
    fn round(&mut self, best: usize) -> Result<Option<Vec<Bits<N>>>, Spent> {
        let limit = self.fewest_moves.clamp(best, best + 1) - usize::from(self.is_easy);
        let mut tries = Vec::new();
        while tries.len() < BEAMS {
            let step = FIRST_GUESS.map(|(_, scatter)| {
                scatter * ((self.random.next_u32() >> 9) as f32 / (1 << 22) as f32 - 1.0)
            });
            tries.extend(
                [1.0, -1.0].map(|sign| array::from_fn(|at| self.weights[at] + sign * step[at])),
            );
        }
        // A solution is kept even if the rest of its round runs out of budget.

        let search = |weights| {
            Some((self.search(&weights, CROWDING, limit, best, self.width).ok()?, weights))
        };
        let mut outcomes: Vec<(_, Weights)> =
            tries.into_par_iter().with_max_len(1).filter_map(search).collect();
        outcomes.sort_by_key(|(outcome, _)| outcome.rank);
        let parents = || outcomes.iter().take(PARENTS).map(|(_, weights)| weights);
        self.weights = array::from_fn(|at| parents().map(|it| it[at] / PARENTS as f32).sum());
        self.is_easy = outcomes.get(PARENTS).is_some_and(|(outcome, _)| outcome.rank.0 <= limit);
        self.rounds += 1;

        let threads = BEAMS.min(rayon::current_num_threads());
        self.width = (self.widest(limit) / threads).min(self.width + self.width * 3 / 20);
        let (best, _) = outcomes.into_iter().next().ok_or(Spent)?;
        self.fewest_moves = self.fewest_moves.min(best.rank.0);
        Ok(best.path)
    }

    /// Looks for a solution of up to `limit` moves.
    fn search(
        &self,
        weights: &Weights,
        crowding: f32,
        limit: usize,
        best: usize,
        width: usize,
    ) -> Result<Try<N>, Spent> {
        let mover = self.mover;
        let (mut side, mut fewest_pegs) =
            (MoveSide::new(mover, limit, mover.query.budget), u32::MAX);
        let ends = mover.query.origins_and_ends(mover.direction).1;
        let is_win = |pegs: &Bits<N>| pegs.count() == ends[0].count() && ends.contains(pegs);
        while side.depth() < limit && side.frontier().len() > 0 {
            let (parents, progress) = (side.frontier().len(), side.depth() as f32 / limit as f32);
            let keep = |positions: &mut _, bounds: &_, count| {
                keep_for_each_bound(positions, bounds, count, |it| {
                    self.score.spread(it, self.score.of(it, weights, progress), crowding)
                })
            };
            // Batches are alike, so each can keep its own share of the best, with room for repeats.
            let wins = AtomicUsize::new(0);
            side.grow(
                RUNS[mover.direction as usize].max((4 * width / parents).min(MOST_RUNS / N)),
                |batch, bounds, count| match batch.iter().copied().filter(is_win).count() {
                    0 => keep(batch, bounds, (3 * width * count).div_ceil(parents)),
                    found => {
                        wins.fetch_add(found, Relaxed);
                        batch.retain(is_win);
                    }
                },
            )?;
            if let wins @ 1.. = wins.into_inner() {
                let end = side.frontier().iter().find(is_win).filter(|_| side.depth() < best);
                let path = end.and_then(|end| side.trace(end));
                return Ok(Try { path, rank: (side.depth(), -(wins as i64)) });
            }
            let share = width.div_ceil(side.frontier().shards().len());
            side.narrow(|shard| keep(shard, &mover.merson.bounds(shard), share))?;
            fewest_pegs = side.frontier().iter().map(Bits::count).fold(fewest_pegs, u32::min);
        }
        Ok(Try { path: None, rank: (limit + 1, fewest_pegs.into()) })
    }
}

/// Keeps about `count` positions, a third of them with the least bound on the moves that they still need,
/// and so on. Those that have wasted no move have the most pegs, and would otherwise lose to greedier ones.
fn keep_for_each_bound<const N: usize>(
    positions: &mut Vec<Bits<N>>,
    bounds: &[u32],
    count: usize,
    scores: impl Fn(&[Bits<N>]) -> Vec<i32>,
) {
    let (Some(&least), Some(&most)) = (bounds.iter().min(), bounds.iter().max()) else { return };
    let group = |bound: u32| (bound - least).min(MOST_WASTE) as usize;
    let mut groups = vec![Vec::new(); group(most) + 1];
    positions.drain(..).zip(bounds).for_each(|(pegs, &bound)| groups[group(bound)].push(pegs));
    for (groups_left, mut group) in (1..=groups.len()).rev().zip(groups) {
        let share = count.saturating_sub(positions.len()) / groups_left.min(3);
        keep_best(&mut group, share.max(1), &scores);
        positions.append(&mut group);
    }
}

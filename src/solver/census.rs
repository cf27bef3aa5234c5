//! Every position that lies on some solution, and what follows from knowing them all: the number
//! of solutions, and the fewest moves.
//!
//! Where the pincer's sides meet, the common positions are exactly the winning ones. A position
//! nearer an end wins exactly when that side reached it and it is one jump from a winning one.

use num_bigint::BigUint;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::bits::{Bits, vectorised};
use super::budget::Spent;
use super::pincer::{Pincer, Progress};
use super::{Count, layer::Layer, orbit};
use super::{side::Side, task::Task};

pub struct Census<'a, const N: usize> {
    task: &'a Task<'a, N>,
    /// The winning positions after each number of jumps.
    layers: Vec<Layer<N>>,
}

/// A value for each winning position of a layer.
type Table<const N: usize, T> = FxHashMap<Bits<N>, T>;

/// The fewest moves that win from a position, and the pegs that such a win can begin with.
#[derive(Clone, Copy)]
struct Par<const N: usize> {
    moves: u32,
    openers: Bits<N>,
}

impl<'a, const N: usize> Census<'a, N> {
    pub fn take(task: &'a Task<'a, N>) -> Result<Self, Spent> {
        let mut pincer = Pincer::new(task);
        let Progress::Met(met) = pincer.advance(usize::MAX)? else { return Err(Spent) };
        if met.len() == 0 {
            return Ok(Self { task, layers: Vec::new() });
        }
        // The winning layers are no larger than those they replace, but each is sifted from its
        // neighbour's parents, which outnumber it.
        if pincer.forwards.bytes() + pincer.backwards.bytes() + 4 * met.bytes() > task.budget.room()
        {
            return Err(Spent);
        }
        let turn =
            |layer: &Layer<N>| layer.gather(task.budget, |run, out| task.turn_round(run, out));
        let later = winnow(task, &mut pincer.backwards, turn(&met)?)?;
        let mut layers = winnow(task, &mut pincer.forwards, met)?;
        layers.reverse();
        for layer in later.into_iter().skip(1) {
            layers.push(turn(&layer)?);
        }
        Ok(Self { task, layers })
    }

    pub fn count(&self) -> Result<Count, Spent> {
        let mut ways = Table::default();
        for (index, layer) in self.layers.iter().rev().enumerate() {
            // A big number and its digits take about this much.
            self.check_room(2 * layer.len() * (size_of::<Bits<N>>() + 96))?;
            ways = self.tabulate(layer, |_, children| {
                let mut sum = BigUint::from(u8::from(index == 0));
                children.iter().filter_map(|child| ways.get(child)).for_each(|ways| sum += ways);
                sum
            })?;
        }
        let positions = self.layers.iter().map(|layer| layer.len() as u64).sum();
        Ok(Count { solutions: ways.into_values().sum(), positions })
    }

    /// The positions along a solution that has the fewest moves, if there is any solution.
    pub fn shortest(&self) -> Result<Option<Vec<Bits<N>>>, Spent> {
        self.check_room(
            self.layers.iter().map(|layer| 2 * layer.len() * size_of::<(Bits<N>, Par<N>)>()).sum(),
        )?;
        let mut tables: Vec<Table<N, Par<N>>> = Vec::new();
        for layer in self.layers.iter().rev() {
            tables.push(self.tabulate(layer, |pegs, children| {
                let mut best = Par {
                    moves: if tables.is_empty() { 0 } else { u32::MAX },
                    openers: Bits::NONE,
                };
                for (moves, from, _) in
                    tables.last().into_iter().flat_map(|next| self.options(pegs, children, next))
                {
                    if moves <= best.moves {
                        best = Par {
                            moves,
                            openers: if moves < best.moves { from } else { best.openers | from },
                        };
                    }
                }
                best
            })?);
        }

        let (mut path, mut landed) = (vec![self.task.start], Bits::NONE);
        for next in tables.iter().rev().skip(1) {
            let (pegs, mut children) = (path[path.len() - 1], Vec::new());
            self.task.expand(None, &[pegs], &mut children);
            let options = self.options(pegs, &children, next);
            let best = options
                .into_iter()
                .min_by_key(|&(moves, from, _)| moves - u32::from(from == landed));
            let Some((_, _, child)) = best else { return Ok(None) };
            landed = child - pegs;
            path.push(child);
        }
        Ok(Some(path).filter(|_| !tables.is_empty()))
    }

    /// For each winning jump: the fewest moves if a move begins with it, its peg, and its result.
    fn options(
        &self,
        pegs: Bits<N>,
        children: &[Bits<N>],
        next: &Table<N, Par<N>>,
    ) -> Vec<(u32, Bits<N>, Bits<N>)> {
        let (layout, mut children, mut options) = (self.task.layout, children.iter(), Vec::new());
        layout.each_jump(pegs, |slot| {
            let Some(par) = children.next().and_then(|child| next.get(child)) else { return };
            let child = pegs ^ layout.triples[slot];
            // The table speaks of the child's representative, so the landing is mirrored likewise.
            let landing = self
                .task
                .orbits
                .as_ref()
                .map_or(child - pegs, |orbits| orbits.carry(child - pegs, child));
            let goes_on = !(par.openers & landing).is_empty();
            options.push((
                par.moves + u32::from(!goes_on),
                (pegs - child) - layout.middle(slot),
                child,
            ));
        });
        options
    }

    /// Works out a value for each position, given the representatives that its jumps lead to.
    fn tabulate<T: Send>(
        &self,
        layer: &Layer<N>,
        value: impl Fn(Bits<N>, &[Bits<N>]) -> T + Sync,
    ) -> Result<Table<N, T>, Spent> {
        let runs = layer.shards().par_iter().flat_map(|shard| shard.par_chunks(1024)).map(|run| {
            self.task.budget.spend(run.len())?;
            let mut children = Vec::new();
            let entries = run.iter().map(|&pegs| {
                children.clear();
                self.task.expand(None, &[pegs], &mut children);
                (pegs, value(pegs, &children))
            });
            Ok(entries.collect::<Vec<_>>())
        });
        let mut table = Table::with_capacity_and_hasher(layer.len(), Default::default());
        for run in runs.collect::<Result<Vec<_>, _>>()? {
            self.task.budget.spend(0)?;
            table.extend(run);
        }
        Ok(table)
    }

    fn check_room(&self, bytes: usize) -> Result<(), Spent> {
        let held: usize = self.layers.iter().map(Layer::bytes).sum();
        if held + bytes <= self.task.budget.room() { Ok(()) } else { Err(Spent) }
    }
}

/// The winning positions of a side's layers, from its frontier back to its origin.
fn winnow<const N: usize>(
    task: &Task<N>,
    side: &mut Side<N>,
    frontier: Layer<N>,
) -> Result<Vec<Layer<N>>, Spent> {
    let mut winning = vec![frontier];
    side.layers.pop();
    while let Some(reached) = side.layers.pop() {
        let parents = reached.meet(&winning[winning.len() - 1], task.budget, |run, parents| {
            task.retract(run, parents)
        })?;
        winning.push(parents);
    }
    Ok(winning)
}

impl<const N: usize> Task<'_, N> {
    /// Appends the representative of each position from which a jump leads to one of these.
    fn retract(&self, children: &[Bits<N>], parents: &mut Vec<Bits<N>>) {
        let layout = self.layout;
        vectorised(
            #[inline(always)]
            || {
                for &child in children {
                    let images = self.orbits.as_ref().map(
                        #[inline(always)]
                        |orbits| (orbits, orbits.images(child)),
                    );
                    layout.each_jump(
                        layout.complement(child),
                        #[inline(always)]
                        |slot| {
                            parents.push(match &images {
                                Some((orbits, images)) => orbit::least(&orbits.after(images, slot)),
                                None => child ^ layout.triples[slot],
                            });
                        },
                    );
                }
            },
        );
    }
}

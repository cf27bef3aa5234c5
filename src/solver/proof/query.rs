//! One position to be won, and the step that every method takes: from positions to the positions
//! one jump on.
//!
//! Exhaustion and the counts need that step to miss nothing. It leaves out only what a pagoda
//! refutes, and mirror images of what it keeps.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::pagoda::{Library, Sieve};
use crate::game::Jump;
use crate::solver::bits::{Bits, Layout, Orbits, orbit, vectorised};
use crate::solver::{Budget, Verdict};

pub struct Query<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub library: &'a RwLock<Library>,
    /// Present if mirror images count as one position.
    pub orbits: Option<Orbits<N>>,
    pub start: Bits<N>,
    /// The winning positions that are not yet ruled out. They have the same number of pegs.
    pub ends: Vec<Bits<N>>,
    pub budget: &'a Budget,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

impl<const N: usize> Query<'_, N> {
    /// How many jumps every solution has.
    pub fn length(&self) -> usize {
        (self.start.count() - self.ends[0].count()) as usize
    }

    /// Where a search in that direction begins, and where it may end. A search backwards plays
    /// forwards on complements.
    pub fn origins_and_ends(&self, direction: Direction) -> (Vec<Bits<N>>, Vec<Bits<N>>) {
        let flip = |&pegs: &Bits<N>| self.layout.complement(pegs);
        match direction {
            Direction::Forwards => (vec![self.start], self.ends.clone()),
            Direction::Backwards => (self.ends.iter().map(flip).collect(), vec![flip(&self.start)]),
        }
    }

    /// A path that a search traced back to its origin, as the player would see it.
    pub fn as_played(&self, direction: Direction, mut path: Vec<Bits<N>>) -> Vec<Bits<N>> {
        match direction {
            Direction::Forwards => path.reverse(),
            Direction::Backwards => {
                path.iter_mut().for_each(|pegs| *pegs = self.layout.complement(*pegs))
            }
        }
        path
    }

    pub fn library(&self) -> RwLockReadGuard<'_, Library> {
        self.library.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// The verdict for a path of positions, once the rules have confirmed each of its jumps.
    pub fn won_along(&self, path: Option<Vec<Bits<N>>>) -> Verdict {
        let jumps = path.and_then(|path| self.replay(&path));
        debug_assert!(jumps.is_some(), "a search returned a broken path");
        jumps.map_or(Verdict::Unknown, Verdict::Winnable)
    }

    /// The jumps along a path, if it leads from the start to an end and the rules allow each step.
    pub(super) fn replay(&self, path: &[Bits<N>]) -> Option<Vec<Jump>> {
        if *path.first()? != self.start || !self.ends.contains(path.last()?) {
            return None;
        }
        let path: Vec<_> = path.iter().map(|&bits| self.layout.holes_of(bits)).collect();
        path.array_windows()
            .map(|&[before, after]| self.layout.board.jump_between(before, after))
            .collect()
    }

    /// The position that stands for this one and its mirror images.
    #[inline(always)]
    pub fn representative(&self, pegs: Bits<N>) -> Bits<N> {
        match &self.orbits {
            Some(orbits) => orbit::least(&orbits.images(pegs)),
            None => pegs,
        }
    }

    /// Appends the representative of what each jump leads to, unless the sieve refutes it.
    pub fn expand(&self, sieve: Option<&Sieve>, parents: &[Bits<N>], children: &mut Vec<Bits<N>>) {
        let layout = self.layout;
        vectorised(
            #[inline(always)]
            || {
                let mut count = children.len();
                for &parent in parents {
                    if children.len() < count + layout.jumps.len() {
                        children.resize(count + layout.jumps.len() + 4 * parents.len(), Bits::NONE);
                    }
                    let (children, triples) = (&mut children[..], &layout.triples[..]);
                    // Each case is its own loop. A refused child is overwritten, which needs no
                    // branch.
                    macro_rules! keep {
                        (|$slot:ident| $child:expr, $affordable:expr) => {
                            layout.each_jump(
                                parent,
                                #[inline(always)]
                                |$slot| {
                                    children[count] = $child;
                                    count += usize::from($affordable);
                                },
                            )
                        };
                    }
                    match (&self.orbits, sieve) {
                        (None, None) => keep!(|slot| parent ^ triples[slot], true),
                        (None, Some(sieve)) => {
                            let slack = sieve.slack(parent);
                            keep!(|slot| parent ^ triples[slot], sieve.affords(&slack, slot));
                        }
                        (Some(orbits), None) => {
                            let images = orbits.images(parent);
                            keep!(|slot| orbits.least_after(&images, slot), true);
                        }
                        (Some(orbits), Some(sieve)) => {
                            let (images, slack) = (orbits.images(parent), sieve.slack(parent));
                            keep!(
                                |slot| orbits.least_after(&images, slot),
                                sieve.affords(&slack, slot)
                            );
                        }
                    }
                }
                children.truncate(count);
            },
        );
    }

    /// Appends the representative of each position from which a jump leads to one of these, with
    /// the index of that one.
    pub fn expand_backwards(&self, children: &[Bits<N>], links: &mut Vec<(Bits<N>, u32)>) {
        let layout = self.layout;
        vectorised(
            #[inline(always)]
            || {
                let mut parents = vec![Bits::NONE; layout.jumps.len()];
                for (&child, index) in children.iter().zip(0..) {
                    let mut count = 0;
                    macro_rules! keep {
                        (|$slot:ident| $parent:expr) => {
                            layout.each_jump(
                                layout.complement(child),
                                #[inline(always)]
                                |$slot| {
                                    parents[count] = $parent;
                                    count += 1;
                                },
                            )
                        };
                    }
                    match &self.orbits {
                        None => keep!(|slot| child ^ layout.triples[slot]),
                        Some(orbits) => {
                            let images = orbits.images(child);
                            keep!(|slot| orbits.least_after(&images, slot));
                        }
                    }
                    links.extend(parents[..count].iter().map(|&parent| (parent, index)));
                }
            },
        );
    }

    /// Appends the representative of each position's complement, which is how a search from the
    /// other end holds it.
    pub fn complements(&self, positions: &[Bits<N>], complements: &mut Vec<Bits<N>>) {
        vectorised(
            #[inline(always)]
            || {
                for &pegs in positions {
                    complements.push(self.representative(self.layout.complement(pegs)));
                }
            },
        );
    }
}

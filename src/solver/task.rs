//! One question put to the search, and the step that every method takes: from positions to the
//! positions one jump on.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::bits::{Bits, vectorised};
use super::budget::Budget;
use super::pagoda::{self, Library};
use super::{Verdict, layout::Layout, orbit, orbit::Orbits};

pub struct Task<'a, const N: usize> {
    pub layout: &'a Layout<N>,
    pub library: &'a RwLock<Library>,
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

impl<const N: usize> Task<'_, N> {
    /// How many jumps every solution has.
    pub fn length(&self) -> usize {
        (self.start.count() - self.ends[0].count()) as usize
    }

    /// Where a search in that direction begins, and where it may end.
    pub fn seen_from(&self, direction: Direction) -> (Vec<Bits<N>>, Vec<Bits<N>>) {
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
        let whole = |path: &Vec<_>| {
            path.first() == Some(&self.start)
                && path.last().is_some_and(|end| self.ends.contains(end))
        };
        let jumps = path.filter(whole).and_then(|path| self.layout.jumps_along(&path));
        debug_assert!(jumps.is_some(), "a search returned a broken path");
        jumps.map_or(Verdict::Unknown, Verdict::Winnable)
    }

    /// The position that stands for this one and its mirror images.
    #[inline(always)]
    pub fn representative(&self, pegs: Bits<N>) -> Bits<N> {
        match &self.orbits {
            Some(orbits) => orbit::least(&orbits.images(pegs)),
            None => pegs,
        }
    }

    /// Appends the representative of what each jump leads to, where the sieve affords the jump.
    pub fn expand(
        &self,
        sieve: Option<&pagoda::Sieve>,
        parents: &[Bits<N>],
        children: &mut Vec<Bits<N>>,
    ) {
        let layout = self.layout;
        vectorised(
            #[inline(always)]
            || {
                let mut count = children.len();
                for &parent in parents {
                    if children.len() < count + layout.lines.len() {
                        children.resize(count + layout.lines.len() + 4 * parents.len(), Bits::NONE);
                    }
                    let (children, triples) = (&mut children[..], &layout.triples[..]);
                    // Each case is its own loop. A refused child is overwritten, which needs no branch.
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
                            keep!(|slot| orbit::least(&orbits.after(&images, slot)), true);
                        }
                        (Some(orbits), Some(sieve)) => {
                            let (images, slack) = (orbits.images(parent), sieve.slack(parent));
                            keep!(
                                |slot| orbit::least(&orbits.after(&images, slot)),
                                sieve.affords(&slack, slot)
                            );
                        }
                    }
                }
                children.truncate(count);
            },
        );
    }
}

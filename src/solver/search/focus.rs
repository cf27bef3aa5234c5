//! A beam that plays only the few jumps nearest to the hardest peg.
//!
//! On a large board most jumps have nothing to do with each other. A beam that plays them all fills
//! up with their combinations, and spends the pegs that a lone one needed. This one sees to the
//! hardest peg first, as a player would.
//!
//! A peg is hard if its place is dear and it has little *support*: a count of the pegs round it, in
//! which each step of distance takes away about half. As in the other beams, a hole of the goal
//! counts as a peg while it is empty.

use rustc_hash::FxHashSet;

use super::places::{Places, walks};
use crate::solver::bits::{BitJump, Bits, Layout, vectorised};
use crate::solver::budget::{Budget, Spent};

/// What is left of a peg's support one step further away.
const FADING: f32 = 0.45;
/// The support of a peg that is all alone. A neighbour on a square board adds 1.
const LEAST_SUPPORT: f32 = 0.2;
/// Divided by a peg's support, this is added to the cost of its place.
const LONELINESS: f32 = 70.0;
/// How many holes are scored together, each in one lane of a vector.
const LANES: usize = 16;
/// The budget is checked after this many positions.
const BATCH: usize = 256;

/// A number for each of `LANES` neighbouring bits.
type Lanes = [f32; LANES];

/// What is worked out once for a board.
pub struct Focus<'a, const N: usize> {
    layout: &'a Layout<N>,
    /// The groups of `LANES` bits that have a hole. A *field* has an entry for each.
    groups: Vec<usize>,
    /// For each bit, how many steps away the others are.
    walks: Vec<Vec<u8>>,
    /// For each bit, the field of support that a peg there gives.
    supports: Vec<Vec<Lanes>>,
    /// The jump in each slot.
    jumps: Vec<Option<BitJump>>,
}

/// How far a beam goes, and how much it keeps.
#[derive(Clone, Copy)]
pub struct Size {
    /// The most jumps.
    pub length: usize,
    /// The positions of a layer.
    pub width: usize,
    /// About how many jumps are played in each.
    pub choices: usize,
}

/// A position of a beam.
#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    pub pegs: Bits<N>,
    /// Its parent's index in the layer before.
    pub parent: u32,
}

impl<'a, const N: usize> Focus<'a, N> {
    pub fn new(layout: &'a Layout<N>) -> Self {
        let bits = 0..Bits::<N>::WIDTH;
        let groups: Vec<_> =
            (0..bits.len() / LANES).filter(|&group| lanes_of(layout.holes, group) != 0).collect();
        let mut walks: Vec<_> =
            bits.map(|bit| walks(layout, Bits::one(bit) & layout.holes)).collect();
        // Holes that no steps lead to are the furthest of all.
        for (bit, walks) in walks.iter_mut().enumerate() {
            (layout.holes - Bits::one(bit)).each(|other| {
                if walks[other] == 0 {
                    walks[other] = u8::MAX
                }
            });
        }
        let neighbour = 2.0 / layout.axes.len() as f32;
        let fading = std::iter::successors(Some(neighbour), |support| Some(support * FADING));
        // Support that is too small to matter would only be slow to add.
        let mut by_steps: Vec<_> = [0.0].into_iter().chain(fading.take(20)).collect();
        by_steps.resize(256, 0.0);
        let supports = walks
            .iter()
            .map(|walks| field(&groups, |bit| by_steps[usize::from(walks[bit])]))
            .collect();
        Self { layout, groups, walks, supports, jumps: layout.jumps_by_slot() }
    }

    /// The bytes that a beam needs for each position of its width, in a game of that many jumps.
    pub fn bytes_for_each(&self, length: usize) -> usize {
        2 * self.groups.len() * size_of::<Lanes>() + (length + 64) * size_of::<Node<N>>()
    }

    /// The layers of a beam, from the origins on. The last layer is not narrowed, and none is empty.
    pub fn layers(
        &self,
        origins: &[Bits<N>],
        places: &Places<N>,
        Size { length, width, choices }: Size,
        budget: &Budget,
    ) -> Result<Vec<Vec<Node<N>>>, Spent> {
        let (target, size) = (places.target, self.groups.len());
        let costs = field(&self.groups, |bit| places.costs[bit]);
        let mut layers =
            vec![origins.iter().map(|&pegs| Node { pegs, parent: 0 }).collect::<Vec<_>>()];
        let mut fields: Vec<_> =
            origins.iter().flat_map(|&pegs| self.support(pegs ^ target)).collect();
        let (mut seen, mut near, mut children) = (FxHashSet::default(), Vec::new(), Vec::new());
        let (mut next_fields, mut scratch) = (Vec::new(), vec![[0.0; LANES]; size]);
        for jumps_left in (0..length).rev() {
            let parents = &layers[layers.len() - 1];
            seen.clear();
            children.clear();
            for (first, batch) in (0..).step_by(BATCH).zip(parents.chunks(BATCH)) {
                budget.spend(batch.len())?;
                vectorised(
                    #[inline(always)]
                    || {
                        for (parent, &Node { pegs, .. }) in (first..).zip(batch) {
                            let support = &fields[parent * size..][..size];
                            let hardest = self.hardest(pegs ^ target, support, &costs);
                            self.nearest(pegs, hardest, choices, &mut near);
                            for &(_, jump) in &near {
                                let pegs = pegs ^ self.layout.triples[jump.slot];
                                if seen.insert(pegs) {
                                    self.support_after(support, jump, target, &mut scratch);
                                    let cost = self.cost(pegs ^ target, &scratch, &costs);
                                    children.push((
                                        cost,
                                        jump,
                                        Node { pegs, parent: parent as u32 },
                                    ));
                                }
                            }
                        }
                    },
                );
            }
            if children.is_empty() {
                break;
            } else if children.len() > width && jumps_left > 0 {
                children.select_nth_unstable_by(width, |a, b| a.0.total_cmp(&b.0));
                children.truncate(width);
            }
            next_fields.resize(children.len().min(width) * size, [0.0; LANES]);
            vectorised(
                #[inline(always)]
                || {
                    for (after, &(_, jump, node)) in next_fields.chunks_mut(size).zip(&children) {
                        self.support_after(
                            &fields[node.parent as usize * size..],
                            jump,
                            target,
                            after,
                        );
                    }
                },
            );
            std::mem::swap(&mut fields, &mut next_fields);
            layers.push(children.iter().map(|&(.., node)| node).collect());
        }
        Ok(layers)
    }

    fn support(&self, pegs: Bits<N>) -> Vec<Lanes> {
        let mut total = vec![[LEAST_SUPPORT; LANES]; self.groups.len()];
        for support in pegs.iter().map(|bit| self.supports[bit].as_flattened()) {
            total.as_flattened_mut().iter_mut().zip(support).for_each(|(sum, more)| *sum += more);
        }
        total
    }

    #[inline(always)]
    fn support_after(&self, before: &[Lanes], jump: BitJump, target: Bits<N>, after: &mut [Lanes]) {
        // Emptying a hole of the target adds a difference, and filling one takes it away.
        let sign = |bit| if target.has(bit) { -1.0 } else { 1.0 };
        let (from_sign, over_sign, to_sign) = (sign(jump.from), sign(jump.over), sign(jump.to));
        let size = after.len();
        let (from, over, to) = (
            &self.supports[jump.from][..size],
            &self.supports[jump.over][..size],
            &self.supports[jump.to][..size],
        );
        for (group, (after, before)) in after.iter_mut().zip(before).enumerate() {
            let (mut sum, from, over, to) = (*before, from[group], over[group], to[group]);
            for lane in 0..LANES {
                sum[lane] += to_sign * to[lane] - from_sign * from[lane] - over_sign * over[lane];
            }
            *after = sum;
        }
    }

    /// How hard the peg on each bit of a group is, or 0 where there is none.
    #[inline(always)]
    fn hardness(pegs: Bits<N>, group: usize, support: &Lanes, costs: &Lanes) -> Lanes {
        let (present, mut hardness) = (lanes_of(pegs, group), [0.0; LANES]);
        for lane in 0..LANES {
            let cost = costs[lane] + LONELINESS / support[lane];
            hardness[lane] = if present & 1 << lane != 0 { cost } else { 0.0 };
        }
        hardness
    }

    #[inline(always)]
    fn cost(&self, pegs: Bits<N>, support: &[Lanes], costs: &[Lanes]) -> f32 {
        let mut sums = [0.0; LANES];
        for ((&group, support), costs) in self.groups.iter().zip(support).zip(costs) {
            let hardness = Self::hardness(pegs, group, support, costs);
            (0..LANES).for_each(|lane| sums[lane] += hardness[lane]);
        }
        sums.iter().sum()
    }

    #[inline(always)]
    fn hardest(&self, pegs: Bits<N>, support: &[Lanes], costs: &[Lanes]) -> usize {
        // Positive numbers are in the order of their bits, whose lowest byte can hold the hole.
        let mut most = [0; LANES];
        for ((&group, support), costs) in self.groups.iter().zip(support).zip(costs) {
            let hardness = Self::hardness(pegs, group, support, costs);
            for lane in 0..LANES {
                let bit = (group * LANES + lane) as i32;
                most[lane] = most[lane].max(hardness[lane].to_bits() as i32 & !0xff | bit);
            }
        }
        (most.into_iter().fold(0, i32::max) & 0xff) as usize
    }

    /// The jumps that are nearest to a hole: more than `count`, if there are so many, and any that tie.
    #[inline(always)]
    fn nearest(&self, pegs: Bits<N>, hole: usize, count: usize, near: &mut Vec<(u16, BitJump)>) {
        let walks = &self.walks[hole];
        near.clear();
        self.layout.each_jump(
            pegs,
            #[inline(always)]
            |slot| {
                near.extend(
                    self.jumps[slot].map(|jump| {
                        (u16::from(walks[jump.over]) + u16::from(walks[jump.to]), jump)
                    }),
                )
            },
        );
        if near.len() > count {
            let furthest = near.select_nth_unstable_by_key(count, |&(steps, _)| steps).1.0;
            near.retain(|&(steps, _)| steps <= furthest);
        }
    }
}

#[inline(always)]
fn lanes_of<const N: usize>(bits: Bits<N>, group: usize) -> u32 {
    (bits.0[group * LANES / 64 % N] >> (group * LANES % 64)) as u32 & ((1 << LANES) - 1)
}

fn field(groups: &[usize], of_bit: impl Fn(usize) -> f32) -> Vec<Lanes> {
    groups.iter().map(|group| std::array::from_fn(|lane| of_bit(group * LANES + lane))).collect()
}

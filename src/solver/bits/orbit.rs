//! Lets one position stand for all its mirror images.
//!
//! A symmetry that keeps both the start and the goal sends solutions to solutions. So a search
//! need only keep the least image of each position.

use std::{array, hint::black_box};

use super::{Bits, Layout, nibble_table};
use crate::game::Symmetry;

/// A position under each symmetry. Spare places repeat the position itself.
pub type Images<const N: usize> = [Bits<N>; Symmetry::MOST];

pub struct Orbits<const N: usize> {
    symmetries: usize,
    nibbles: Vec<Images<N>>,
    /// The three holes of the jump in each slot.
    triples: Vec<Images<N>>,
}

impl<const N: usize> Orbits<N> {
    /// The tables, unless the identity is the only symmetry.
    pub fn new(layout: &Layout<N>, symmetries: &[Symmetry]) -> Option<Self> {
        if symmetries.len() < 2 {
            return None;
        }
        let mut of_bit = vec![[Bits::NONE; Symmetry::MOST]; Bits::<N>::WIDTH];
        for hole in layout.board.holes.iter() {
            let image =
                |index| symmetries.get(index).and_then(|symmetry: &Symmetry| symmetry.hole(hole));
            of_bit[layout.bit(hole)] =
                array::from_fn(|index| Bits::one(layout.bit(image(index).unwrap_or(hole))));
        }
        let join = |images, bit: usize| flip(&images, &of_bit[bit]);
        let none = [Bits::NONE; Symmetry::MOST];
        Some(Self {
            symmetries: symmetries.len(),
            nibbles: nibble_table(Bits::<N>::WIDTH, none, join),
            triples: layout.triples.iter().map(|triple| triple.iter().fold(none, join)).collect(),
        })
    }

    /// How many different images a position has, itself included.
    pub fn size(&self, pegs: Bits<N>) -> usize {
        let images = self.images(pegs);
        // Each image comes as often as any other, but for the spare places.
        let same = images.iter().filter(|&&image| image == pegs).count();
        self.symmetries / (same - (Symmetry::MOST - self.symmetries))
    }

    #[inline(always)]
    pub fn images(&self, pegs: Bits<N>) -> Images<N> {
        let (mut images, nibbles) = ([Bits::NONE; Symmetry::MOST], &self.nibbles[..256 * N]);
        pegs.each_nibble(
            #[inline(always)]
            |entry| images = flip(&images, &nibbles[entry]),
        );
        // Unless they have to be stored side by side, the compiler works out each image by itself.
        black_box(images)
    }

    /// The least image of a position after a jump, from its images before.
    #[inline(always)]
    pub fn least_after(&self, images: &Images<N>, slot: usize) -> Bits<N> {
        /// The symmetries of a square. Only a triangular lattice can have more.
        const USUAL: usize = 8;
        let triples = &self.triples[slot];
        if self.symmetries <= USUAL {
            least(&array::from_fn::<_, USUAL, _>(|index| images[index] ^ triples[index]))
        } else {
            least(&flip(black_box(images), triples))
        }
    }
}

#[inline(always)]
pub fn least<const N: usize, const M: usize>(images: &[Bits<N>; M]) -> Bits<N> {
    if N == 1 {
        // Comparing plain integers is what lets the compiler use vector instructions.
        return Bits([images.iter().fold(u64::MAX, |least, image| least.min(image.0[0])); N]);
    }
    images.iter().fold(images[0], |least, &image| least.min(image))
}

#[inline(always)]
fn flip<const N: usize>(a: &Images<N>, b: &Images<N>) -> Images<N> {
    let mut flipped = *a;
    for (image, &other) in flipped.iter_mut().zip(b) {
        *image = *image ^ other;
    }
    flipped
}

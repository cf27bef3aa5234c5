//! A set of holes, one bit each.

use std::{array, fmt, iter, ops};

use super::Hole;

/// A set of holes: those of a board, those with a peg, those of a goal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Holes([u64; 4]);

impl Holes {
    /// No hole at all.
    pub const NONE: Self = Self([0; 4]);

    /// Whether the hole is in the set.
    pub fn contains(self, hole: Hole) -> bool {
        self.0[hole.index() / 64] >> (hole.index() % 64) & 1 == 1
    }

    /// How many holes there are.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no hole.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The first hole in reading order.
    pub fn first(self) -> Option<Hole> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Hole(word as u8 * 64 + self.0[word].trailing_zeros() as u8))
    }

    /// The hole, if there is exactly one.
    pub fn only(self) -> Option<Hole> {
        self.first().filter(|_| self.len() == 1)
    }

    /// The holes in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Hole> + Clone {
        iter::from_fn(move || self.first().inspect(|&hole| self = self ^ hole))
    }

    /// The holes that pass a test.
    pub fn filter(self, mut test: impl FnMut(Hole) -> bool) -> Self {
        self.iter().filter(|&hole| test(hole)).collect()
    }

    fn merge(self, other: Self, with: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| with(self.0[word], other.0[word])))
    }
}

impl From<Hole> for Holes {
    fn from(hole: Hole) -> Self {
        let mut words = [0; 4];
        words[hole.index() / 64] = 1 << (hole.index() % 64);
        Self(words)
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::NONE, |set, hole| set | hole)
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, $merge:expr) => {
        impl<T: Into<Holes>> ops::$trait<T> for Holes {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.merge(other.into(), $merge)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);

/// The names of the holes, with a space between them.
impl fmt::Display for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(|hole| hole.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

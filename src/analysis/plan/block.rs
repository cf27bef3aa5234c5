//! Blocks: a few jumps that take some pegs away, and leave every other hole as it was.

use rustc_hash::FxHashSet;

use crate::game::{Board, Hole, Holes, Jump, SIDE};

/// The most jumps in a block.
const LONGEST: usize = 6;
/// The most pegs that may stand, on the way, where none stood before. More are hard to keep in mind.
const OUT_OF_PLACE: usize = 2;
/// The most jumps that may prepare a block.
pub const PREPARATION: usize = 2;

/// What the lessons call a block. Those that are easier to learn come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// Three in a line.
    Three,
    /// A block of six that sticks out of the board.
    Arm,
    /// Two lines of three, side by side.
    Six,
    /// A line of three that leads to the end of another.
    Ell,
    /// Any other.
    Other,
}

/// The pegs that some jumps clear.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Block {
    /// As many as there are jumps.
    pub holes: Holes,
    /// The holes that the jumps use and leave filled, as they were.
    pub helpers: Holes,
    /// What it is called.
    pub shape: Shape,
}

impl Block {
    /// The block that the first of some jumps make, if they make one: one with a name if there is
    /// any, and else the shortest.
    pub(super) fn opening(board: Board, pegs: Holes, jumps: &[Jump]) -> Option<Self> {
        let blocks = (2..=LONGEST.min(jumps.len()))
            .filter_map(|length| Self::of(board, pegs, &jumps[..length]));
        blocks.min_by_key(|block| block.shape == Shape::Other)
    }

    /// The block that just these jumps make.
    fn of(board: Board, pegs: Holes, jumps: &[Jump]) -> Option<Self> {
        let used = jumps.iter().fold(Holes::NONE, |used, jump| used | jump.holes());
        let (holes, end) = (pegs - pegs.after(jumps), pegs.after(jumps));
        (end - pegs).is_empty().then(|| Self {
            holes,
            helpers: used & end,
            shape: shape(board, holes),
        })
    }
}

fn shape(board: Board, holes: Holes) -> Shape {
    let is_inside = |line: &Jump| (line.holes() - holes).is_empty();
    let lines: Vec<_> = board.possible_jumps(holes).filter(is_inside).collect();
    let pairs = || lines.iter().flat_map(|one| lines.iter().map(move |other| (one, other)));
    let halves =
        || pairs().filter(|(one, other)| holes.len() == 6 && one.holes() | other.holes() == holes);
    let are_side_by_side = |(one, other): (&Jump, &Jump)| {
        let is_end_to_end = one.to.step(one.step()) == Some(other.from);
        one.step() == other.step()
            && board.neighbours(one.from.into()).contains(other.from)
            && !is_end_to_end
    };
    let turns = |(one, other): (&Jump, &Jump)| {
        one.step() != other.step() && one.to.step(one.step()) == Some(other.from)
    };
    match holes.len() {
        3 if !lines.is_empty() => Shape::Three,
        _ if halves().any(are_side_by_side) => match (board.neighbours(holes) - holes).len() {
            ..=3 => Shape::Arm,
            _ => Shape::Six,
        },
        _ if halves().any(turns) => Shape::Ell,
        _ => Shape::Other,
    }
}

/// Finds the blocks of any position on one board.
pub struct Finder {
    /// The jumps that the board has room for, each with its holes, by the hole that they pass over.
    over: Vec<Vec<(Jump, Holes)>>,
    /// For each hole, those over which a jump that touches it can pass.
    near: Vec<Holes>,
}

impl Finder {
    pub fn new(board: Board) -> Self {
        let mut finder =
            Self { over: vec![Vec::new(); SIDE * SIDE], near: vec![Holes::NONE; SIDE * SIDE] };
        for jump in board.possible_jumps(board.holes) {
            finder.over[jump.over.index()].push((jump, jump.holes()));
            jump.holes()
                .iter()
                .for_each(|hole| finder.near[hole.index()] = finder.near[hole.index()] | jump.over);
        }
        finder
    }

    /// One way to clear each block that begins with a jump and takes at most `longest`. Every later
    /// jump touches a hole that an earlier one has used.
    pub fn after(&self, pegs: Holes, first: Jump, longest: usize) -> Vec<Vec<Jump>> {
        let mut search = Search {
            finder: self,
            start: pegs,
            longest,
            seen: FxHashSet::default(),
            found: Vec::new(),
        };
        search.play(&mut Vec::new(), first, pegs, Holes::NONE, Holes::NONE);
        search.found
    }
}

struct Search<'f> {
    finder: &'f Finder,
    start: Holes,
    longest: usize,
    seen: FxHashSet<Holes>,
    found: Vec<Vec<Jump>>,
}

impl Search<'_> {
    fn play(&mut self, jumps: &mut Vec<Jump>, jump: Jump, before: Holes, used: Holes, near: Holes) {
        let (finder, pegs) = (self.finder, jump.apply(before));
        let (out_of_place, left) =
            ((pegs - self.start).len(), self.longest.min(LONGEST) - jumps.len() - 1);
        // A jump can take away two pegs that are out of place.
        if out_of_place > OUT_OF_PLACE.min(2 * left) || !self.seen.insert(pegs) {
            return;
        }
        jumps.push(jump);
        if out_of_place == 0 {
            self.found.push(jumps.clone());
        }
        // An arm passes through a smaller block on its way.
        if out_of_place > 0 || jumps.len() == 4 && left > 0 {
            let used = used | jump.holes();
            let around = |near, hole: Hole| near | finder.near[hole.index()];
            let near = [jump.from, jump.over, jump.to].into_iter().fold(near, around);
            for &(next, holes) in (near & pegs).iter().flat_map(|over| &finder.over[over.index()]) {
                if next.is_open(pegs) && !(holes & used).is_empty() {
                    self.play(jumps, next, pegs, used, near);
                }
            }
        }
        jumps.pop();
    }
}

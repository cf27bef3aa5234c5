//! A smallest set of pegs that cannot all be cleared.
//!
//! A peg keeps its identity when it jumps. Each line of play has *survivors*: the pegs that it
//! leaves off the goal. A set is doomed if it shares a peg with the survivors of every line, or two
//! where the goal is anywhere.
//!
//! A few lines are known, and a smallest set that is doomed as far as they show is put to a full
//! search. Either no line clears it, and then no smaller set can be doomed, or one more is known.

use rustc_hash::FxHashSet;

use super::Reach;
use crate::game::{Goal, Holes};
use crate::solver::bits::{BitJump, Bits, Layout};
use crate::solver::budget::{Budget, Spent};

/// Steps of search between looks at the budget.
const BATCH: usize = 256;

/// The doomed sets to look among.
#[derive(Debug, Clone, Copy)]
pub struct DoomKind {
    /// The most pegs that one may have.
    pub most: usize,
    /// Lines that take the last peg from these holes are left out, so a set may be doomed only
    /// for as long as one is kept there.
    pub keeping: Holes,
}

/// A smallest doomed set, if there is one of that kind.
pub fn smallest<const N: usize>(
    layout: &Layout<N>,
    goal: Goal,
    pegs: Holes,
    kind: DoomKind,
    budget: &Budget,
) -> Result<Option<Holes>, Spent> {
    let mut search = Search {
        layout,
        jumps: layout.jumps_by_slot(),
        start: layout.bits(pegs),
        goal: layout.bits(goal.holes()),
        keeping: layout.bits(kind.keeping),
        staying: if goal == Goal::Anywhere { 2 } else { 1 },
        survivors: Vec::new(),
        failed: FxHashSet::default(),
        steps: 0,
        budget,
    };
    search.learn(Vec::new());
    for size in 1..=kind.most.min(pegs.len()) {
        while let Some(marked) = search.candidate(Bits::NONE, Bits::NONE, size as u32)? {
            let mut line = Vec::new();
            if !search.clears(search.start, marked, &mut line)? {
                return Ok(Some(layout.holes_of(marked)));
            }
            search.learn(line);
        }
    }
    Ok(None)
}

struct Search<'a, const N: usize> {
    layout: &'a Layout<N>,
    /// The jump in each slot.
    jumps: Vec<Option<BitJump>>,
    start: Bits<N>,
    goal: Bits<N>,
    /// See [`DoomKind::keeping`].
    keeping: Bits<N>,
    /// How many pegs of a doomed set are always off the goal.
    staying: u32,
    /// For each known line, where its survivors started.
    survivors: Vec<Bits<N>>,
    /// Positions, each with marked pegs that no line clears from it.
    failed: FxHashSet<(Bits<N>, Bits<N>)>,
    steps: usize,
    budget: &'a Budget,
}

impl<const N: usize> Search<'_, N> {
    /// `chosen` and at most `room` more pegs, none of them `barred`, that no known line clears.
    fn candidate(
        &mut self,
        chosen: Bits<N>,
        mut barred: Bits<N>,
        room: u32,
    ) -> Result<Option<Bits<N>>, Spent> {
        self.step()?;
        let missed = self.survivors.iter().filter(|&&left| (left & chosen).count() < self.staying);
        let options = missed.map(|&left| left - chosen - barred).min_by_key(|left| left.count());
        let Some(options) = options else { return Ok(Some(chosen)) };
        for peg in options.iter().filter(|_| room > 0).map(Bits::one) {
            if let Some(found) = self.candidate(chosen | peg, barred, room - 1)? {
                return Ok(Some(found));
            }
            barred = barred | peg;
        }
        Ok(None)
    }

    /// Whether some jumps clear the marked pegs. If so, they are added to the line.
    fn clears(
        &mut self,
        pegs: Bits<N>,
        marked: Bits<N>,
        line: &mut Vec<BitJump>,
    ) -> Result<bool, Spent> {
        let astray = marked - self.goal;
        if astray.count() < self.staying {
            return Ok(true);
        }
        if self.failed.contains(&(pegs, marked)) {
            return Ok(false);
        }
        self.step()?;
        if (astray - Reach::new(self.layout, pegs).emptied).count() < self.staying {
            let mut jumps = self.open(pegs);
            jumps.sort_by_key(|jump| (!marked.has(jump.over), !marked.has(jump.from)));
            for jump in jumps {
                line.push(jump);
                if self.clears(pegs ^ self.layout.triples[jump.slot], carry(marked, jump), line)? {
                    return Ok(true);
                }
                line.pop();
            }
        }
        self.failed.insert((pegs, marked));
        Ok(false)
    }

    /// Notes the survivors of a line, and of a way to play on from it, since fewer tell more.
    fn learn(&mut self, mut line: Vec<BitJump>) {
        let triples = &self.layout.triples;
        let mut pegs = line.iter().fold(self.start, |pegs, jump| pegs ^ triples[jump.slot]);
        let mut found = vec![self.survivors_of(&line)];
        let choices_after = |pegs, jump: &BitJump| self.open(pegs ^ triples[jump.slot]).len();
        while let Some(jump) = self.open(pegs).into_iter().max_by_key(|j| choices_after(pegs, j)) {
            pegs = pegs ^ triples[jump.slot];
            line.push(jump);
        }
        found.push(self.survivors_of(&line));
        for left in found {
            if !self.survivors.iter().any(|&known| (known - left).is_empty()) {
                self.survivors.retain(|&known| !(left - known).is_empty());
                self.survivors.push(left);
            }
        }
    }

    fn survivors_of(&self, line: &[BitJump]) -> Bits<N> {
        let survives = |&peg: &Bits<N>| {
            !(line.iter().fold(peg, |peg, &jump| carry(peg, jump)) - self.goal).is_empty()
        };
        self.start.iter().map(Bits::one).filter(survives).fold(Bits::NONE, |all, peg| all | peg)
    }

    fn open(&self, pegs: Bits<N>) -> Vec<BitJump> {
        let mut open = Vec::with_capacity(16);
        self.layout.each_jump(pegs, |slot| {
            let kept = (pegs ^ self.layout.triples[slot]) & self.keeping;
            open.extend(self.jumps[slot].filter(|_| self.keeping.is_empty() || !kept.is_empty()));
        });
        open
    }

    fn step(&mut self) -> Result<(), Spent> {
        self.steps += 1;
        if !self.steps.is_multiple_of(BATCH) {
            return Ok(());
        }
        // A table that grows holds its old and its new storage at once.
        if 4 * self.failed.len() * size_of::<[Bits<N>; 2]>() > self.budget.storage_bytes() {
            return Err(Spent);
        }
        self.budget.spend(BATCH)
    }
}

/// Where the marked pegs are after a jump.
fn carry<const N: usize>(marked: Bits<N>, jump: BitJump) -> Bits<N> {
    let landed = if marked.has(jump.from) { Bits::one(jump.to) } else { Bits::NONE };
    (marked - Bits::one(jump.from) - Bits::one(jump.over)) | landed
}

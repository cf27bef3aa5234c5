//! Reuses a long solution after a jump that strays from it.
//!
//! Jumps that share no hole can be played in either order. So most of the solution can stand, and
//! only a stretch near the stray jump has to be found again. That is a small puzzle of its own,
//! whose goal is to rejoin the solution. This finds wins, and proves no loss.

use super::{Budget, Solver, Verdict};
use crate::game::{Board, Goal, Holes, Jump, Puzzle};

/// A shorter solution is as quick to find afresh.
pub const SHORTEST_PLAN: usize = 44;

/// How much of the solution one try gives up.
struct Leeway {
    /// How many jumps away from the stray one its zone reaches.
    radius: usize,
    /// How many jumps of the solution may be replaced, once the stray one's pegs have had theirs.
    stretch: usize,
    /// The positions to examine.
    work: u64,
}

const TRIES: [Leeway; 2] = [
    Leeway { radius: 1, stretch: 30, work: 1 << 11 },
    Leeway { radius: 2, stretch: 60, work: 1 << 14 },
];

/// A solution from the position after `stray`, given a `plan` that wins from `pegs` before it.
pub fn around(
    board: Board,
    pegs: Holes,
    plan: &[Jump],
    stray: Jump,
    budget: &Budget,
) -> Option<Vec<Jump>> {
    let widen = |zone: Holes, _| board.lines(zone).fold(zone, |zone, line| zone | line.holes());
    TRIES.iter().find_map(|leeway| {
        let zone = (0..leeway.radius).fold(stray.holes(), widen);
        // What does not wait on the zone is played first.
        let (_, near, first) = chained(zone, plan.iter());
        let touched = |hole| near.iter().position(|jump| jump.holes().contains(hole));
        let least = [stray.from, stray.over].into_iter().filter_map(touched).max().unwrap_or(0);
        let (stretch, last) = near.split_at((least + leeway.stretch).min(near.len()));
        // What the zone does not wait on is played afterwards.
        let (holes, replaced, mut later) = chained(zone, stretch.iter().rev());
        later.reverse();

        let fork = pegs.after(&first);
        let (start, end) = (stray.apply(fork) & holes, fork.after(&replaced) & holes);
        let small = Puzzle::new(Board { holes, ..board }, start, Goal::Pattern(end)).ok()?;
        match Solver::new(&small).verdict(start, &budget.at_most(leeway.work)) {
            Verdict::Winnable(jumps) => Some([&first[..], &jumps, &later, last].concat()),
            _ => None,
        }
    })
}

/// Grows a zone by each jump in turn that touches it. Gives the zone, those jumps, and the others.
fn chained<'a>(
    mut zone: Holes,
    jumps: impl Iterator<Item = &'a Jump>,
) -> (Holes, Vec<Jump>, Vec<Jump>) {
    let (linked, free) = jumps.partition(|jump| {
        let touches = !(jump.holes() & zone).is_empty();
        if touches {
            zone = zone | jump.holes();
        }
        touches
    });
    (zone, linked, free)
}

//! Whether a position can be won, in how few moves, and in how many ways.
//!
//! One search serves every board. `docs/solver.md` explains it, and each file opens with the
//! reason why its idea is sound.
//!
//! ```
//! use hiq::solver::{Budget, Solver, Verdict};
//!
//! let puzzle = hiq::catalogue::find("english").unwrap().puzzle();
//! let verdict = Solver::new(&puzzle).verdict(puzzle.pegs(), &Budget::of_work(1_000_000));
//! assert!(matches!(verdict, Verdict::Winnable(jumps) if jumps.len() == 31));
//! ```

mod beam;
mod bits;
mod brisk;
mod budget;
mod census;
mod class;
mod decide;
mod detour;
mod engine;
mod flow;
mod layer;
mod layout;
mod memory;
mod orbit;
mod pagoda;
mod pincer;
mod programme;
mod reach;
mod regions;
mod score;
mod set;
mod side;
mod style;
mod task;
mod verdict;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

pub use budget::{Budget, Cancel};
pub use engine::learn_pagodas;
pub use verdict::{Count, Proof, Shortest, Verdict};
pub(crate) use {bits::Bits, layout::Layout};

use crate::game::{Board, Goal, Holes, Jump, Puzzle};
use engine::Search;
use memory::Memory;

/// Answers questions about the positions of one board and goal, and remembers what it has learnt.
///
/// Calls block, and use every core.
pub struct Solver {
    board: Board,
    goal: Goal,
    search: OnceLock<Box<dyn Search>>,
    memory: Mutex<Memory>,
}

impl Solver {
    /// A solver for the puzzle's board and goal. It does no work until it is asked.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle.board(),
            goal: puzzle.goal(),
            search: OnceLock::new(),
            memory: Mutex::default(),
        }
    }

    /// Whether the pegs can still win. Along a solution, each later call returns the rest of it.
    pub fn verdict(&self, pegs: Holes, budget: &Budget) -> Verdict {
        let known = self.at_a_glance(pegs).or_else(|| self.memory().recall(self.board, pegs));
        let verdict = known
            .or_else(|| self.rejoin(pegs, budget))
            .unwrap_or_else(|| self.search().verdict(pegs, budget).unwrap_or(Verdict::Unknown));
        self.memory().note(pegs, verdict)
    }

    /// Makes later verdicts follow a solution from these pegs. One that does not win is ignored.
    pub fn adopt(&self, pegs: Holes, solution: &[Jump]) {
        if self.wins(pegs, solution) {
            self.memory().note(pegs, Verdict::Winnable(solution.to_vec()));
        }
    }

    /// The verdict after each of the jumps. They share the budget, and hard ones get what is left.
    pub fn grade(&self, pegs: Holes, jumps: &[Jump], budget: &Budget) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict::Unknown; jumps.len()];
        let before = self.verdict(pegs, &budget.share(4));
        for caution in [4, 1] {
            let open: Vec<_> =
                (0..jumps.len()).filter(|&index| verdicts[index] == Verdict::Unknown).collect();
            for (done, &index) in open.iter().enumerate() {
                // The memory may have started afresh.
                self.memory().note(pegs, before.clone());
                let share = budget.share(caution * (open.len() - done));
                verdicts[index] = self.verdict(jumps[index].apply(pegs), &share);
            }
        }
        verdicts
    }

    /// The solution with the fewest moves that the budget finds.
    pub fn shortest(&self, pegs: Holes, budget: &Budget) -> Shortest {
        let mut jumps = match self.verdict(pegs, budget) {
            Verdict::Winnable(jumps) if !jumps.is_empty() => jumps,
            verdict => {
                return Shortest { proven: matches!(verdict, Verdict::Winnable(_)), verdict };
            }
        };
        if let Ok(verdict @ Verdict::Winnable(_)) = self.search().shortest(pegs, &budget.share(2)) {
            return Shortest { verdict, proven: true };
        }
        // Running out of budget is how this normally ends.
        _ = self.search().shorten(pegs, &mut jumps, budget);
        Shortest { verdict: Verdict::Winnable(jumps), proven: false }
    }

    /// The number of ways to win, or nothing if the budget does not reach.
    pub fn count(&self, pegs: Holes, budget: &Budget) -> Option<Count> {
        match self.verdict(pegs, &budget.share(8)) {
            Verdict::Lost(_) => Some(Count::default()),
            Verdict::Winnable(jumps) if jumps.is_empty() => {
                Some(Count { solutions: 1_u8.into(), positions: 1 })
            }
            _ => self.search().count(pegs, budget).ok(),
        }
    }

    /// A win by way of a known solution from one jump earlier.
    fn rejoin(&self, pegs: Holes, budget: &Budget) -> Option<Verdict> {
        if pegs.len() < self.goal.pegs() + detour::SHORTEST_PLAN {
            return None;
        }
        let plans = self.memory().plans_before(self.board, pegs);
        let around = |(stray, plan): &(Jump, Vec<Jump>)| {
            detour::around(self.board, stray.apply(pegs), plan, *stray, budget)
        };
        plans
            .iter()
            .take(2)
            .find_map(around)
            .filter(|jumps| self.wins(pegs, jumps))
            .map(Verdict::Winnable)
    }

    fn wins(&self, pegs: Holes, jumps: &[Jump]) -> bool {
        let play =
            |pegs, jump: &Jump| Some(self.board.jump(pegs, jump.from, jump.to).ok()?.apply(pegs));
        jumps.iter().try_fold(pegs, play).is_some_and(|end| self.goal.is_met(end))
    }

    fn at_a_glance(&self, pegs: Holes) -> Option<Verdict> {
        if self.goal.is_met(pegs) {
            Some(Verdict::Winnable(Vec::new()))
        } else if self.board.jumps(pegs).next().is_none() {
            Some(Verdict::Lost(Proof::NoJump))
        } else {
            (pegs.len() <= self.goal.pegs()).then_some(Verdict::Lost(Proof::TooFewPegs))
        }
    }

    fn search(&self) -> &dyn Search {
        &**self.search.get_or_init(|| engine::for_puzzle(self.board, self.goal))
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

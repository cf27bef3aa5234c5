//! A solution in stages that a person can follow.
//!
//! A stage is a `block` where `search` finds one that keeps the game winnable, at once or after a
//! jump or two. Otherwise it is one move, with its `aim` if that is simple. `words` says each.

mod aim;
mod block;
mod search;
mod words;

use std::{cmp::Reverse, time::Duration};

use crate::catalogue;
use crate::game::{Board, Game, Holes, Jump, Puzzle, Symmetry, moves};
use crate::solver::{Budget, Solver};
pub use aim::Aim;
pub use block::{Block, Shape};

/// A part of a solution.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stage {
    /// The pegs before it.
    pub start: Holes,
    /// At least one.
    pub jumps: Vec<Jump>,
    /// What they are for.
    pub aim: Aim,
}

impl Stage {
    /// The pegs after it.
    pub fn end(&self) -> Holes {
        self.start.after(&self.jumps)
    }

    /// The holes that it empties, if it leaves every other hole as it was.
    pub fn block(&self) -> Option<Holes> {
        (self.end() - self.start).is_empty().then(|| self.start - self.end())
    }

    /// The jumps that finish it from some pegs. They may have got there by another order.
    pub fn rest(&self, board: Board, pegs: Holes) -> Option<Vec<Jump>> {
        let played =
            self.start.len().checked_sub(pegs.len()).filter(|&it| it < self.jumps.len())?;
        if self.start.after(&self.jumps[..played]) == pegs {
            return Some(self.jumps[played..].to_vec());
        }
        self.block().and_then(|_| board.way_within(&self.jumps, pegs, self.end()))
    }
}

/// A solution, of which the first stages have been worked out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    /// In order.
    pub stages: Vec<Stage>,
    /// The jumps that win from the end of the stages.
    rest: Vec<Jump>,
    /// The pegs before those.
    pegs: Holes,
}

impl Plan {
    /// How long the search for one stage may take, if its idea is to come at once.
    pub const IDEA_TIME: Duration = Duration::from_millis(60);

    /// A plan with no stage yet.
    pub fn new(pegs: Holes, solution: Vec<Jump>) -> Self {
        Self { stages: Vec::new(), rest: solution, pegs }
    }

    /// The plan of a lesson if one passes through the pegs, and else one that starts from a solution.
    pub fn taught_or_new(solver: &Solver, pegs: Holes, solution: Vec<Jump>) -> Self {
        Self::taught(solver, pegs).unwrap_or_else(|| Self::new(pegs, solution))
    }

    /// The stages of a solution as it stands, such as a lesson's. Nothing is searched for.
    fn of(board: Board, pegs: Holes, solution: Vec<Jump>) -> Self {
        let mut plan = Self::new(pegs, solution);
        while !plan.rest.is_empty() {
            if !plan.take_block(board) {
                plan.take_move(board, || false);
            }
        }
        plan
    }

    /// The plan of a lesson on this board that passes through the pegs, or a mirror image of it.
    pub fn taught(solver: &Solver, pegs: Holes) -> Option<Self> {
        let (board, goal) = (solver.board(), solver.goal());
        let lessons =
            catalogue::lessons().map(|it| (it, it.puzzle())).filter(|(_, it)| it.board() == board);
        // The longest lesson has the whole of any block that a shorter one begins in the middle of.
        let mut lessons: Vec<_> = lessons.collect();
        lessons.sort_by_key(|(_, puzzle)| Reverse(puzzle.pegs().len()));
        lessons.dedup_by_key(|(_, puzzle)| puzzle.pegs());
        lessons.into_iter().find_map(|(entry, puzzle)| {
            let taught = entry.lesson()?.plan;
            Symmetry::of(board).into_iter().find_map(|symmetry| {
                let mut game =
                    Game::new(Puzzle::new(board, symmetry.holes(puzzle.pegs()), goal).ok()?);
                for jump in &taught {
                    game.play(symmetry.hole(jump.from)?, symmetry.hole(jump.to)?).ok()?;
                }
                let plan = Self::of(board, game.puzzle().pegs(), game.line().to_vec());
                Some(plan.from(board, pegs).filter(|_| game.line_wins())?.0)
            })
        })
    }

    /// The same, but silent about any block that has no name and is not one of these.
    pub fn keeping_to(mut self, blocks: &[Holes]) -> Self {
        for stage in &mut self.stages {
            if let Aim::Clear(block) | Aim::Prepare(block) = stage.aim
                && block.shape == Shape::Other
                && !blocks.contains(&block.holes)
            {
                stage.aim = Aim::Jump;
            }
        }
        self
    }

    /// The same with at least one stage, unless the game is won.
    pub fn with_a_stage(mut self, solver: &Solver, budget: &Budget) -> Option<Self> {
        if self.stages.is_empty() {
            self.extend(solver, budget);
        }
        Some(self).filter(|plan| !plan.stages.is_empty())
    }

    /// The same with every jump in a stage. Once the budget is spent, the rest stays as it is.
    pub fn completed(mut self, solver: &Solver, budget: &Budget) -> Self {
        while !self.rest.is_empty() {
            self.extend(solver, &budget.share(3));
        }
        self
    }

    /// The same plan from some pegs on, if they are at the start of a stage or on the way through
    /// one, and the jumps that finish that stage.
    pub fn from(&self, board: Board, pegs: Holes) -> Option<(Self, Vec<Jump>)> {
        let (at, rest) = self
            .stages
            .iter()
            .enumerate()
            .find_map(|(at, it)| Some((at, it.rest(board, pegs)?)))?;
        Some((Self { stages: self.stages[at..].to_vec(), ..self.clone() }, rest))
    }

    /// The jumps that win from such pegs.
    pub fn jumps_from(&self, board: Board, pegs: Holes) -> Vec<Jump> {
        let Some((plan, first)) = self.from(board, pegs) else { return Vec::new() };
        let later = plan.stages[1..].iter().flat_map(|stage| &stage.jumps).chain(&plan.rest);
        first.iter().chain(later).copied().collect()
    }

    /// Adds a block with what prepares it, or else one move. The rest of the solution may change.
    fn extend(&mut self, solver: &Solver, budget: &Budget) {
        let (board, pegs) = (solver.board(), self.pegs);
        if self.rest.is_empty() {
            return;
        } else if moves(&self.rest).count() == 1 {
            // No block is simpler than the move that wins.
            return self.take_move(board, || false);
        } else if let Some(solution) = search::opening_with_a_block(solver, pegs, budget) {
            self.rest = solution;
        }
        if !self.take_block(board) {
            let first = self.rest[0];
            self.take_move(board, || search::is_only_way(solver, pegs, first, budget));
        }
    }

    /// Takes the block with which the rest opens, after as few jumps as may prepare one.
    fn take_block(&mut self, board: Board) -> bool {
        let block_after = |prepared: usize| {
            let (first, rest) = self.rest.split_at_checked(prepared)?;
            Some((prepared, Block::opening(board, self.pegs.after(first), rest)?))
        };
        let Some((prepared, block)) = (0..=block::PREPARATION).find_map(block_after) else {
            return false;
        };
        if prepared > 0 {
            self.take(prepared, Aim::Prepare(block));
        }
        self.take(block.holes.len(), Aim::Clear(block));
        true
    }

    fn take_move(&mut self, board: Board, is_only_way: impl FnOnce() -> bool) {
        let run = moves(&self.rest).next().unwrap_or_default();
        self.take(run.len(), Aim::of_move(board, self.pegs, run, self.rest.len(), is_only_way));
    }

    fn take(&mut self, count: usize, aim: Aim) {
        let stage = Stage { start: self.pegs, jumps: self.rest.drain(..count).collect(), aim };
        self.pegs = stage.end();
        self.stages.push(stage);
    }
}

//! The search for one board and goal, at one word size.

use std::sync::RwLock;

use super::budget::{Budget, Spent};
use super::pagoda::{Library, stored};
use super::{Count, Proof, Verdict, brisk, decide};
use super::{
    census::Census, class::Classes, layout::Layout, orbit::Orbits, reach::Reach, task::Task,
};
use crate::game::{Board, Goal, Holes, Jump, Puzzle, Symmetry, moves};

/// Hides the word size. Each position passed in has a jump to play, and does not meet the goal.
pub trait Search: Send + Sync {
    fn verdict(&self, pegs: Holes, budget: &Budget) -> Result<Verdict, Spent>;
    fn count(&self, pegs: Holes, budget: &Budget) -> Result<Count, Spent>;
    /// The solution with the fewest moves, proven.
    fn shortest(&self, pegs: Holes, budget: &Budget) -> Result<Verdict, Spent>;
    /// Replaces a solution with shorter ones for as long as the budget lasts.
    fn shorten(&self, pegs: Holes, best: &mut Vec<Jump>, budget: &Budget) -> Result<(), Spent>;
}

/// The search on the smallest word that the board fits.
pub fn for_puzzle(board: Board, goal: Goal) -> Box<dyn Search> {
    fn boxed<const N: usize>(board: Board, goal: Goal) -> Option<Box<dyn Search>> {
        let layout = Layout::<N>::new(board)?;
        Some(Box::new(Engine::new(stored::library(&layout), layout, goal)))
    }
    let engine = boxed::<1>(board, goal).or_else(|| boxed::<2>(board, goal));
    engine.or_else(|| boxed::<4>(board, goal)).expect("rows of 16 fit 256 bits")
}

/// Learns pagodas from nothing by solving puzzles on one square board of up to 64 holes, and returns
/// them in the form of the files in `data/pagodas`.
pub fn learn_pagodas(board: Board, drill: &[Puzzle]) -> Option<String> {
    let mut library = Library::new(&Layout::<1>::new(board)?);
    library.keen = true;
    for puzzle in drill
        .iter()
        .filter(|puzzle| puzzle.board() == board && puzzle.pegs().len() > puzzle.goal().pegs())
    {
        let engine = Engine::new(library, Layout::<1>::new(board)?, puzzle.goal());
        _ = engine.verdict(puzzle.pegs(), &Budget::of_work(1 << 17));
        library = engine.library.into_inner().ok()?;
    }
    Some(stored::write(&Layout::<1>::new(board)?, &library))
}

struct Engine<const N: usize> {
    layout: Layout<N>,
    goal: Goal,
    classes: Classes,
    symmetries: Vec<Symmetry>,
    library: RwLock<Library>,
}

impl<const N: usize> Engine<N> {
    fn new(library: Library, layout: Layout<N>, goal: Goal) -> Self {
        let board = layout.board;
        let mut symmetries = Symmetry::of(board);
        symmetries.retain(|symmetry| symmetry.keeps(goal.holes()));
        Self { layout, goal, classes: Classes::new(board), symmetries, library: library.into() }
    }

    /// The task of winning from a position, unless a quick proof rules out every end.
    fn task<'a>(&'a self, pegs: Holes, budget: &'a Budget) -> Result<Task<'a, N>, Proof> {
        let layout = &self.layout;
        let mut ends = match self.goal {
            Goal::Anywhere => layout.board.holes.iter().map(Holes::from).collect(),
            Goal::Pattern(holes) => vec![holes],
        };
        ends.retain(|&end| self.classes.are_same(pegs, end));
        if ends.is_empty() {
            return Err(Proof::Class);
        }
        let start = layout.bits(pegs);
        let stuck = layout.holes_of(start - Reach::new(layout, start).emptied);
        ends.retain(|&end| (stuck - end).is_empty());
        if let (true, Some(hole)) = (ends.is_empty(), (stuck - self.goal.holes()).first()) {
            return Err(Proof::Stranded(hole));
        }
        let ends = ends.into_iter().map(|end| layout.bits(end)).collect();
        Ok(Task { layout, library: &self.library, orbits: None, start, ends, budget })
    }

    /// The same task, with mirror images counted once.
    fn folded<'a>(&'a self, task: &Task<'a, N>) -> Task<'a, N> {
        let pegs = self.layout.holes_of(task.start);
        let symmetries: Vec<_> =
            self.symmetries.iter().copied().filter(|symmetry| symmetry.keeps(pegs)).collect();
        Task { orbits: Orbits::new(&self.layout, &symmetries), ends: task.ends.clone(), ..*task }
    }
}

impl<const N: usize> Search for Engine<N> {
    fn verdict(&self, pegs: Holes, budget: &Budget) -> Result<Verdict, Spent> {
        self.task(pegs, budget).map_or_else(
            |proof| Ok(Verdict::Lost(proof)),
            |task| decide::decide(&self.folded(&task)),
        )
    }

    fn count(&self, pegs: Holes, budget: &Budget) -> Result<Count, Spent> {
        self.task(pegs, budget)
            .map_or(Ok(Count::default()), |task| Census::take(&self.folded(&task))?.count())
    }

    fn shortest(&self, pegs: Holes, budget: &Budget) -> Result<Verdict, Spent> {
        let task = match self.task(pegs, budget) {
            Ok(task) => self.folded(&task),
            Err(proof) => return Ok(Verdict::Lost(proof)),
        };
        let path = Census::take(&task)?.shortest()?;
        Ok(path.map_or(Verdict::Lost(Proof::Exhausted), |path| task.won_along(Some(path))))
    }

    fn shorten(&self, pegs: Holes, best: &mut Vec<Jump>, budget: &Budget) -> Result<(), Spent> {
        let Ok(task) = self.task(pegs, budget) else { return Ok(()) };
        brisk::improve(&task, |path| {
            if let Verdict::Winnable(jumps) = task.won_along(Some(path))
                && moves(&jumps).count() < moves(best).count()
            {
                *best = jumps;
            }
        })
    }
}

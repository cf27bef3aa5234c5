//! Plain recursion over the rules, sharing nothing with the solver.

use std::collections::{HashMap, HashSet};

use hiq::game::{Hole, Holes, Puzzle, Symmetry};

#[derive(Clone, Default)]
struct Entry {
    solutions: u128,
    /// For each winning jump, its peg and the fewest moves if a move begins with it.
    openings: Vec<(Hole, usize)>,
}

pub struct Brute<'a> {
    puzzle: &'a Puzzle,
    table: HashMap<Holes, Entry>,
}

impl<'a> Brute<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut brute = Self { puzzle, table: HashMap::new() };
        brute.visit(puzzle.pegs());
        brute
    }

    pub fn solutions(&self, pegs: Holes) -> u128 {
        self.table[&pegs].solutions
    }

    pub fn fewest_moves(&self) -> usize {
        self.moves_after(self.puzzle.pegs(), None)
    }

    /// The positions on some solution, up to the symmetries of the puzzle.
    pub fn positions(&self) -> u64 {
        let mut symmetries = Symmetry::of(self.puzzle.board());
        symmetries.retain(|symmetry| {
            symmetry.keeps(self.puzzle.pegs()) && symmetry.keeps(self.puzzle.goal().holes())
        });
        let winning = self.table.iter().filter(|(_, entry)| entry.solutions > 0);
        let least =
            winning.map(|(&pegs, _)| symmetries.iter().map(|symmetry| symmetry.holes(pegs)).min());
        least.collect::<HashSet<_>>().len() as u64
    }

    fn moves_after(&self, pegs: Holes, landed: Option<Hole>) -> usize {
        let openings = self.table[&pegs].openings.iter();
        openings.map(|&(from, moves)| moves - usize::from(Some(from) == landed)).min().unwrap_or(0)
    }

    fn visit(&mut self, pegs: Holes) -> u128 {
        if let Some(entry) = self.table.get(&pegs) {
            return entry.solutions;
        }
        let mut entry =
            Entry { solutions: self.puzzle.goal().is_met(pegs).into(), ..Entry::default() };
        for jump in self.puzzle.board().jumps(pegs) {
            let solutions = self.visit(jump.apply(pegs));
            if solutions > 0 {
                entry.solutions += solutions;
                entry
                    .openings
                    .push((jump.from, 1 + self.moves_after(jump.apply(pegs), Some(jump.to))));
            }
        }
        self.table.entry(pegs).or_insert(entry).solutions
    }
}

//! Finds the jumps between successive diagrams.

use crate::game::{Board, Holes, Jump, Way};

/// More jumps than this between two diagrams must be one run. Otherwise the second is more likely
/// a goal, and finding the way there would spoil the puzzle.
const SEPARATE_JUMPS: usize = 3;

/// The jumps that lead through all the positions in turn. `patience` counts down the tries.
pub fn link(board: Board, positions: &[Holes], patience: &mut usize) -> Option<Vec<Jump>> {
    let mut jumps = Vec::new();
    for &[pegs, end] in positions.array_windows() {
        let is_short = pegs.len().checked_sub(end.len())? <= SEPARATE_JUMPS;
        let mut search = |one_run| Way { board, end, one_run, patience }.starting_at(pegs);
        jumps.extend(search(true).or_else(|| is_short.then(|| search(false))?)?);
    }
    Some(jumps).filter(|jumps| !jumps.is_empty())
}

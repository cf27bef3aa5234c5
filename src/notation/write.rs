//! Writes the clean form of puzzle text.

use crate::game::{Board, Game, Goal, Hole, Holes, Jump, Puzzle, moves};

/// The puzzle and the jumps played so far.
pub fn write(game: &Game) -> String {
    match game.played() {
        [] => write_puzzle(game.puzzle()),
        jumps => format!("{}moves: {}\n", write_puzzle(game.puzzle()), write_jumps(jumps)),
    }
}

/// The puzzle alone.
pub fn write_puzzle(puzzle: &Puzzle) -> String {
    let name = match puzzle.name() {
        "" => String::new(),
        name => format!("name: {name}\n"),
    };
    let goal = match puzzle.goal() {
        Goal::Anywhere => "anywhere".to_owned(),
        Goal::Pattern(holes) => holes.to_string(),
    };
    let lattice = puzzle.board().lattice.keyword();
    let rows = rows(puzzle.board(), puzzle.pegs()).join("\n");
    format!("{name}lattice: {lattice}\ngoal: {goal}\nboard:\n{rows}\n")
}

/// Jumps as moves: `d2-d4, f3-d3-d5`.
pub fn write_jumps(jumps: &[Jump]) -> String {
    let write_move = |run: &[Jump]| {
        run.iter().fold(run[0].from.to_string(), |text, jump| format!("{text}-{}", jump.to))
    };
    moves(jumps).map(write_move).collect::<Vec<_>>().join(", ")
}

/// The rows of the diagram of a position.
pub fn rows(board: Board, pegs: Holes) -> Vec<String> {
    let span = |along: fn(Hole) -> i32| 0..=board.holes.iter().map(along).max().unwrap_or(-1);
    let symbol = |column, row| match Hole::new(column, row) {
        Some(hole) if pegs.contains(hole) => 'x',
        Some(hole) if board.holes.contains(hole) => 'o',
        _ => '-',
    };
    let columns = span(Hole::column);
    span(Hole::row).map(|row| columns.clone().map(|column| symbol(column, row)).collect()).collect()
}

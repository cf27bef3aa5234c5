//! Every feature, through the window and the command line, on a small input and on a large one.
//!
//! `cargo bench --bench features`. Give `window` or `commands` for only that half.

mod commands;
#[path = "../../tests/desktop/mod.rs"]
mod desktop;
#[path = "../figures/mod.rs"]
mod figures;
#[path = "../home/mod.rs"]
mod home;
#[path = "../process/mod.rs"]
mod process;
#[path = "../samples/mod.rs"]
mod samples;
mod tour;

use std::env;

use hiq::game::{Board, Game, Goal, Hole, Holes, Lattice, Puzzle, SIDE};
use rand::prelude::*;

const HIQ: &str = env!("CARGO_BIN_EXE_hiq");

fn main() {
    let words: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |half: &str| words.is_empty() || words.iter().any(|word| word == half);
    if wanted("commands") {
        commands::run();
    }
    if wanted("window") {
        tour::run();
    }
}

fn row(title: &str, [small, large]: [String; 2]) {
    println!("{title:<30}{small:>10}{large:>10}");
}

/// A long game on the largest board, made by playing backwards, with all but 20 of its jumps played.
fn largest_game(seed: u64) -> Game {
    let holes: Holes =
        (0..SIDE * SIDE).filter_map(|cell| Hole::new(cell % SIDE, cell / SIDE)).collect();
    let (board, random) = (Board { holes, lattice: Lattice::Square }, &mut samples::random(seed));
    let end: Holes = board.most_central(holes).into_iter().collect();
    let (mut pegs, mut jumps) = (end, Vec::new());
    while let Some(jump) = board.jumps(holes - pegs).choose(random) {
        pegs = jump.apply(pegs);
        jumps.insert(0, jump);
    }
    let puzzle = Puzzle::new(board, pegs, Goal::Pattern(end)).expect("a puzzle");
    Game::after(puzzle, &jumps[..jumps.len().saturating_sub(20)])
}

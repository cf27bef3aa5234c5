//! `hiq show`: a puzzle in its clean form.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Job, names, print, print_json};
use crate::game::Goal;
use crate::notation;

#[derive(Serialize)]
struct Shown<'a> {
    puzzle: &'a str,
    name: &'a str,
    lattice: &'a str,
    goal: Value,
    board: Vec<String>,
    jumps: Vec<String>,
}

pub fn run(job: &Job) -> io::Result<()> {
    if !job.json {
        return print(&notation::write(&job.game));
    }
    let puzzle = job.game.puzzle();
    print_json(&Shown {
        puzzle: &job.argument,
        name: puzzle.name(),
        lattice: puzzle.board().lattice.keyword(),
        goal: match puzzle.goal() {
            Goal::Anywhere => json!("anywhere"),
            Goal::Pattern(holes) => holes.iter().map(|hole| hole.to_string()).collect(),
        },
        board: notation::rows(puzzle.board(), puzzle.pegs()),
        jumps: names(job.game.played().iter().copied()),
    })
}

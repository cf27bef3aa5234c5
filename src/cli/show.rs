//! `hiq show`: a puzzle in its clean form.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};
use tr::tr;

use super::{Request, names, print, print_json};
use crate::game::{Game, Goal};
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

pub fn run(request: &Request) -> io::Result<()> {
    print_game(&request.argument, &request.game, request.json)
}

/// Each reading of one text. For a person, comments above it say what it takes the text to mean.
pub fn readings(all: &[Request]) -> io::Result<()> {
    for (number, request) in (1..).zip(all) {
        if !request.json {
            let gap = if number > 1 { "\n" } else { "" };
            print(&format!("{gap}# {}\n", tr!("Reading {number}", number)))?;
            request.taken_as.iter().try_for_each(|phrase| print(&format!("# {phrase}\n")))?;
        }
        run(request)?;
    }
    Ok(())
}

pub fn print_game(argument: &str, game: &Game, json: bool) -> io::Result<()> {
    if !json {
        return print(&notation::write(game));
    }
    let puzzle = game.puzzle();
    print_json(&Shown {
        puzzle: argument,
        name: puzzle.name(),
        lattice: puzzle.board().lattice.keyword(),
        goal: match puzzle.goal() {
            Goal::Anywhere => json!("anywhere"),
            Goal::Pattern(holes) => json!(names(holes.iter())),
        },
        board: notation::rows(puzzle.board(), puzzle.pegs()),
        jumps: names(game.played().iter().copied()),
    })
}

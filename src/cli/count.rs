//! `hiq count`: how many ways there are to win.

use std::{io, time::Duration};

use serde::Serialize;
use tr::tr;

use super::{Request, diagram, out_of_budget, print, print_json, spinner::Spinner};
use crate::solver::Solver;

#[derive(Serialize)]
struct Counted<'a> {
    puzzle: &'a str,
    solutions: Option<String>,
    positions: Option<u64>,
    reason: Option<String>,
}

pub fn run(request: &Request, timeout: Duration) -> io::Result<()> {
    let (puzzle, pegs) = (request.game.puzzle(), request.game.pegs());
    let count = Solver::new(puzzle).count(pegs, &Spinner::new(&request.title).budget(timeout));
    if request.json {
        return print_json(&Counted {
            puzzle: &request.argument,
            solutions: count.as_ref().map(|count| count.solutions.to_string()),
            positions: count.as_ref().map(|count| count.positions),
            reason: count.is_none().then(out_of_budget),
        });
    }
    let figures = match count {
        Some(count) => [
            tr!("Solutions: {count}", count = grouped(&count.solutions)),
            tr!("Positions on them, up to symmetry: {count}", count = grouped(&count.positions)),
        ]
        .join("\n"),
        None => tr!("Not counted: {reason}", reason = out_of_budget()),
    };
    print(&format!("{}\n\n{}\n{figures}\n", request.title, diagram::draw(puzzle, pegs)))
}

/// A whole number of any size, with its digits in threes.
pub fn grouped(number: &impl ToString) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    // Translators: this goes between the thousands of a long number.
    groups.join(&tr!("thousands separator" => ","))
}

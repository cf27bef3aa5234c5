//! Reads a whole puzzle.

use super::{Cause, Error, Line, diagram, moves};
use crate::game::{BadPuzzle, Board, Game, Goal, Lattice, Puzzle};
use crate::text::excerpt;

/// The most bytes that puzzle text may have.
pub const TEXT_LIMIT: usize = 1 << 20;

/// Reads a puzzle and plays its moves.
pub fn read(text: &str) -> Result<Game, Error> {
    if text.len() > TEXT_LIMIT {
        return Err(Error { line: 1, cause: Cause::TooLong });
    }
    let fields = Fields::split(text)?;
    let first_row = *fields.rows.first().ok_or(Error { line: 1, cause: Cause::NoDiagram })?;
    let (holes, pegs) = diagram::read(&fields.rows)?;
    let lattice = fields.lattice.map(lattice).transpose()?.unwrap_or_default();
    let goal = fields.goal.map(goal).transpose()?.unwrap_or_default();

    let mut puzzle = Puzzle::new(Board { holes, lattice }, pegs, goal).map_err(|fault| {
        fields.goal.filter(|_| fault != BadPuzzle::NoPegs).unwrap_or(first_row).error(fault)
    })?;
    if let Some(name) = fields.name {
        if name.text.chars().count() > Puzzle::NAME_LIMIT {
            return Err(name.error(Cause::LongName));
        }
        puzzle = puzzle.named(name.text);
    }
    moves::play_lines(Game::new(puzzle), &fields.moves)
}

/// The lines of the text, sorted by what they say.
#[derive(Default)]
struct Fields<'a> {
    name: Option<Line<'a>>,
    lattice: Option<Line<'a>>,
    goal: Option<Line<'a>>,
    rows: Vec<Line<'a>>,
    moves: Vec<Line<'a>>,
}

impl<'a> Fields<'a> {
    fn split(text: &'a str) -> Result<Self, Error> {
        let mut fields = Self::default();
        let mut keys = Vec::new();
        for line in Line::all(text) {
            let Some((key, value)) = line.text.split_once(':') else {
                let moves = keys.last() == Some(&"moves");
                if moves { &mut fields.moves } else { &mut fields.rows }.push(line);
                continue;
            };
            if keys.contains(&key) {
                return Err(line.error(Cause::RepeatedKey(excerpt(key))));
            }
            keys.push(key);
            let value = Line { text: value.trim(), ..line };
            match key {
                "name" => fields.name = Some(value),
                "lattice" => fields.lattice = Some(value),
                "goal" => fields.goal = Some(value),
                "board" => fields.rows.extend(Some(value).filter(|row| !row.text.is_empty())),
                "moves" => fields.moves.push(value),
                _ => return Err(line.error(Cause::UnknownKey(excerpt(key)))),
            }
        }
        Ok(fields)
    }
}

fn lattice(line: Line) -> Result<Lattice, Error> {
    let known = Lattice::ALL.into_iter().find(|lattice| lattice.keyword() == line.text);
    known.ok_or_else(|| line.error(Cause::UnknownLattice(excerpt(line.text))))
}

fn goal(line: Line) -> Result<Goal, Error> {
    if line.text == "anywhere" {
        return Ok(Goal::Anywhere);
    }
    let holes = line.text.split_whitespace().map(|name| line.hole(name));
    holes.collect::<Result<_, _>>().map(Goal::Pattern)
}

//! The one reader, for the window and the command line alike.

use std::borrow::Cow;

use super::line::{Line, TEXT_LIMIT, is_blank};
use super::{Cause, Error, diagram::Diagram, fields::Fields, moves};
use crate::game::{BadPuzzle, Board, Game, Goal, Lattice, Puzzle};
use crate::text::excerpt;

/// What pasted text turns out to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pasted {
    /// A puzzle, with any moves played.
    Puzzle {
        /// The game so far.
        game: Game,
        /// Whether the text said what the goal is.
        has_goal: bool,
    },
    /// Only moves: the current game with them played.
    Moves(Game),
}

/// Bytes as text: UTF-8, or UTF-16 with a byte-order mark. Read one byte past [`TEXT_LIMIT`], so
/// that text which is too long is refused and not cut short.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > TEXT_LIMIT {
        return Err(Error { line: 1, cause: Cause::TooLong });
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// Reads a puzzle and plays its moves.
pub fn read(text: &str) -> Result<Game, Error> {
    game(&Fields::split(text)?)
}

/// The game after the moves in the text.
pub fn play(game: &Game, text: &str) -> Result<Game, Error> {
    moves::play(game, &Line::all(text)?.collect::<Vec<_>>())
}

/// Reads a puzzle, or else moves for the current one. Moves go on from the present position if they
/// can, and otherwise from the start.
pub fn paste(text: &str, current: &Game) -> Result<Pasted, Error> {
    let fields = Fields::split(text)?;
    if fields.has_diagram() || fields.moves.iter().all(|line| line.text.is_empty()) {
        return Ok(Pasted::Puzzle { game: game(&fields)?, has_goal: fields.goal.is_some() });
    }
    let mut start = current.clone();
    start.restart();
    let played = moves::play(current, &fields.moves);
    played.or_else(|error| moves::play(&start, &fields.moves).map_err(|_| error)).map(Pasted::Moves)
}

fn game(fields: &Fields) -> Result<Game, Error> {
    let (diagram, top) = match (fields.game_id, fields.rows.first()) {
        (Some((size, cells)), _) => (Diagram::of_game_id(size, cells)?, cells),
        (None, Some(&top)) => (Diagram::of_rows(&fields.rows, fields.peg)?, top),
        (None, None) => return Err(Error { line: 1, cause: Cause::NoDiagram }),
    };
    let board =
        Board { holes: diagram.holes, lattice: lattice(fields.lattice, diagram.staggered)? };
    let goal = fields.goal.map(goal).transpose()?.unwrap_or_default();

    let mut puzzle = Puzzle::new(board, diagram.pegs, goal).map_err(|fault| {
        fields.goal.filter(|_| fault != BadPuzzle::NoPegs).unwrap_or(top).error(fault)
    })?;
    if let Some(name) = fields.name {
        if name.text.chars().count() > Puzzle::NAME_LIMIT {
            return Err(name.error(Cause::LongName));
        }
        puzzle = puzzle.named(name.text);
    }
    moves::play(&Game::new(puzzle), &fields.moves)
}

fn lattice(line: Option<Line>, staggered: bool) -> Result<Lattice, Error> {
    let Some(line) = line else {
        return Ok(if staggered { Lattice::Triangular } else { Lattice::Square });
    };
    match Lattice::named(line.text) {
        Some(lattice) if staggered && lattice != Lattice::Triangular => {
            Err(line.error(Cause::Staggered))
        }
        Some(lattice) => Ok(lattice),
        None => Err(line.error(Cause::UnknownLattice(excerpt(line.text)))),
    }
}

fn goal(line: Line) -> Result<Goal, Error> {
    if line.text.eq_ignore_ascii_case("anywhere") {
        return Ok(Goal::Anywhere);
    }
    let names = line.text.split(|symbol| is_blank(symbol) || matches!(symbol, ',' | ';'));
    names
        .filter(|name| !name.is_empty())
        .map(|name| line.hole(name))
        .collect::<Result<_, _>>()
        .map(Goal::Pattern)
}

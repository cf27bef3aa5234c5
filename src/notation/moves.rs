//! Reads moves and plays them.

use std::iter;

use super::line::{Line, is_blank};
use super::{Cause, Error};
use crate::game::{Game, Hole, SIDE};
use crate::text::excerpt;

/// What may stand between the holes of a jump. Longer ones come first.
const JOINERS: [&str; 9] = ["-->", "->", "–>", "-", "–", "—", "−", "→", "*"];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Token<'a> {
    /// A name or number of a hole, if all is well.
    Word(&'a str),
    Joiner,
    /// The number of a move, or a mark that separates moves.
    Break,
    Stray(char),
}

/// A jump as it is written.
struct Written<'a> {
    line: Line<'a>,
    ends: [&'a str; 2],
}

/// A way to number the holes.
#[derive(Clone, Copy)]
enum Numbering {
    AlongRowsFrom(usize),
    ColumnThenRow,
}

const NUMBERINGS: [Numbering; 3] =
    [Numbering::AlongRowsFrom(0), Numbering::AlongRowsFrom(1), Numbering::ColumnThenRow];

/// Whether the text begins with what looks like a jump.
pub fn begin(text: &str) -> bool {
    let is_hole =
        |word: &str| word.len() <= 3 && word.ends_with(|last: char| last.is_ascii_digit());
    let mut tokens = tokens(text).skip_while(|&token| token == Token::Break);
    matches!([(); 3].map(|()| tokens.next()), [Some(Token::Word(from)), Some(Token::Joiner), Some(Token::Word(to))] if is_hole(from) && is_hole(to))
}

/// The game after the moves, under the one numbering of holes that makes them all legal.
pub fn play(game: &Game, lines: &[Line]) -> Result<Game, Error> {
    let written = written(lines)?;
    let Some(numbered) =
        written.iter().find(|jump| jump.ends.iter().any(|word| word.parse::<usize>().is_ok()))
    else {
        return replay(game, &written, NUMBERINGS[0]).map_err(|(_, error)| error);
    };
    let (mut found, mut furthest) = (None, 0);
    for numbering in NUMBERINGS {
        match replay(game, &written, numbering) {
            Ok(played) if found.as_ref().is_some_and(|other| *other != played) => {
                return Err(numbered.line.error(Cause::AmbiguousNumbers));
            }
            Ok(played) => found = Some(played),
            Err((index, _)) => furthest = furthest.max(index),
        }
    }
    let Written { line, ends: [from, to] } = written[furthest];
    found.ok_or_else(|| line.error(Cause::NoNumbering(excerpt(&format!("{from}-{to}")))))
}

/// On failure, also says how many jumps went well.
fn replay(game: &Game, written: &[Written], numbering: Numbering) -> Result<Game, (usize, Error)> {
    let (mut game, board) = (game.clone(), game.puzzle().board());
    for (index, &Written { line, ends }) in written.iter().enumerate() {
        let hole = |word: &str| {
            let numbered = word.parse().ok().and_then(|number: usize| match numbering {
                Numbering::AlongRowsFrom(first) => {
                    board.holes.iter().nth(number.checked_sub(first)?)
                }
                Numbering::ColumnThenRow if word.len() == 2 => {
                    Hole::new((number / 10).checked_sub(1)?, (number % 10).checked_sub(1)?)
                }
                Numbering::ColumnThenRow => None,
            });
            numbered.map_or_else(|| line.hole(word), Ok).map_err(|error| (index, error))
        };
        let (from, to) = (hole(ends[0])?, hole(ends[1])?);
        game.play(from, to)
            .map_err(|reason| (index, line.error(Cause::Illegal(from, to, reason))))?;
    }
    Ok(game)
}

/// The jumps in the lines. It stops at more than any game can have, one of which must be illegal.
fn written<'a>(lines: &[Line<'a>]) -> Result<Vec<Written<'a>>, Error> {
    let mut tokens =
        lines.iter().flat_map(|&line| tokens(line.text).map(move |token| (line, token))).peekable();
    let mut jumps = Vec::new();
    while let Some((line, token)) = tokens.next().filter(|_| jumps.len() <= SIDE * SIDE) {
        let not_a_jump = |word: &str| line.error(Cause::NotAJump(excerpt(word)));
        let mut from = match token {
            Token::Break => continue,
            Token::Word(word) => word,
            Token::Joiner => return Err(not_a_jump("-")),
            Token::Stray(symbol) => return Err(not_a_jump(&symbol.to_string())),
        };
        let before = jumps.len();
        while jumps.len() <= SIDE * SIDE
            && tokens.next_if(|&(_, token)| token == Token::Joiner).is_some()
        {
            let Some((line, Token::Word(to))) = tokens.next() else {
                return Err(not_a_jump(&format!("{from}-")));
            };
            jumps.push(Written { line, ends: [from, to] });
            from = to;
        }
        if jumps.len() == before {
            return Err(not_a_jump(from));
        }
    }
    Ok(jumps)
}

fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut last = Token::Break;
    iter::from_fn(move || {
        text = text.trim_start_matches(is_blank);
        let first = text.chars().next()?;
        let (word, rest) = text
            .split_at(text.find(|symbol: char| !symbol.is_alphanumeric()).unwrap_or(text.len()));
        let counts =
            last != Token::Joiner && word.parse::<usize>().is_ok() && rest.starts_with(['.', ')']);
        (last, text) = match JOINERS.iter().find_map(|joiner| text.strip_prefix(joiner)) {
            Some(rest) => (Token::Joiner, rest),
            None if word.eq_ignore_ascii_case("to") => (Token::Joiner, rest),
            None if counts => (Token::Break, rest),
            None if !word.is_empty() => (Token::Word(word), rest),
            None if ",;.()".contains(first) => (Token::Break, &text[1..]),
            None => (Token::Stray(first), &text[first.len_utf8()..]),
        };
        Some(last)
    })
}

//! The one reader, for the window and the command line alike.

use std::borrow::Cow;

use super::diagram::{self, Diagram, Grids};
use super::fields::Fields;
use super::line::{Line, TEXT_LIMIT, is_blank};
use super::moves::{Failure, Labels, Moves};
use super::reading::{Choice, IMPLAUSIBLE};
use super::{Cause, Error, Reading, Readings};
use crate::game::{BadPuzzle, Game, Goal, Puzzle};

/// Bytes as text: UTF-8, or UTF-16 with a byte-order mark. Read one byte past [`TEXT_LIMIT`], so
/// that text which is too long is refused and not cut short.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > TEXT_LIMIT {
        return Err(Error::new(1, Cause::TooLong));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// Reads a puzzle and plays its moves. Text that can be read in several ways is an error.
pub fn read(text: &str) -> Result<Game, Error> {
    Ok(readings(text, None)?.only()?.game)
}

/// The game after the moves in the text, likewise.
pub fn play(game: &Game, text: &str) -> Result<Game, Error> {
    Ok(Readings::of(game.clone()).then(text)?.only()?.game)
}

/// Every way to read a text. Moves alone are played on the `current` game: from its present position
/// if they can be, or else from its start. A whole solution may also bring its own classic board.
pub fn readings(text: &str, current: Option<&Game>) -> Result<Readings, Error> {
    let fields = Fields::split(text)?;
    let grids = Grids::find(&fields)?;
    let all = match grids.first_line() {
        Some(_) => of_diagrams(&fields, &grids)?,
        None => of_moves(&Moves::find(&grids.prose, fields.moves, None)?, current)?,
    };
    let line = fields.reading.map(|line| line.number).or(grids.first_line()).unwrap_or(1);
    Ok(Readings { all, wanted: wanted(&fields), line })
}

impl Readings {
    /// The one reading of a game that needs no text.
    pub fn of(game: Game) -> Self {
        Self { all: vec![Reading::of(game)], wanted: Vec::new(), line: 1 }
    }

    /// The same, after the moves in another text.
    pub fn then(mut self, text: &str) -> Result<Self, Error> {
        let fields = Fields::split(text)?;
        let lines: Vec<_> = fields.body.iter().copied().filter(|line| !line.has_hash()).collect();
        let moves = Moves::find(&lines, fields.moves, None)?;
        if let Some(line) = lines.first().filter(|_| moves.is_empty()) {
            return Err(line.error(Cause::NotAJump(crate::text::excerpt(line.trimmed()))));
        }
        self.wanted.extend(wanted(&fields));
        self.wanted.extend(fields.peg.map(|peg| Choice::Peg(vec![peg.text.into()]).keyword()));
        if self.all.len() == 1 {
            self.line = fields
                .reading
                .or(fields.moves)
                .or(lines.first().copied())
                .map_or(1, |it| it.number);
        }
        self.all = best(self.all.iter().map(|start| moves.play(start, Labels::default())))?;
        Ok(self)
    }
}

fn wanted(fields: &Fields) -> Vec<String> {
    fields.reading.iter().flat_map(|line| line.text.split_whitespace()).map(Into::into).collect()
}

fn of_diagrams(fields: &Fields, grids: &Grids) -> Result<Vec<Reading>, Error> {
    let diagrams = diagram::weigh(grids, fields)?;
    if let Some(error) = fields.unknown_key.clone().filter(|_| !diagrams[0].inferred) {
        return Err(error);
    }
    let moves = Moves::find(&grids.prose, fields.moves, grids.first_line())?;
    let later: Vec<_> =
        grids.prose.iter().copied().filter(|it| it.number > grids.last_line()).collect();
    let moves_after = match diagrams.iter().any(|diagram| !diagram.jumps.is_empty()) {
        true => Some(Moves::find(&later, fields.moves, grids.first_line())?),
        false => None,
    };
    best(diagrams.iter().map(|diagram| {
        let mut start =
            start(fields, diagram).map_err(|error| Failure::of(error, diagram.doubt))?;
        let (Some(moves_after), [_, ..]) = (&moves_after, &diagram.jumps[..]) else {
            return moves.play(&start, grids.labels);
        };
        // The diagrams are a game. Moves that pass through them all may say more exactly how.
        let passes = |reading: &Reading| {
            let is_reached =
                |pegs| (0..=reading.game.line().len()).any(|n| reading.game.pegs_after(n) == pegs);
            diagram.stages.iter().copied().all(is_reached)
        };
        for labels in [
            grids.labels,
            Labels { upward: true, ..grids.labels },
            Labels { lettered_rows: true, ..grids.labels },
        ] {
            let agreeing: Vec<_> =
                moves.play(&start, labels).into_iter().flatten().filter(passes).collect();
            if !agreeing.is_empty() {
                return Ok(agreeing);
            }
        }
        if let Some(line) = moves.first_named().filter(|&line| line < grids.last_line()) {
            return Err(Failure::of(Error::new(line, Cause::Contradiction), diagram.doubt));
        }
        start.game.follow(&diagram.jumps);
        moves_after.play(&start, grids.labels)
    }))
}

fn of_moves(moves: &Moves, current: Option<&Game>) -> Result<Vec<Reading>, Error> {
    let no_diagram = || Error::new(1, Cause::NoDiagram);
    if moves.is_empty() {
        return Err(no_diagram());
    }
    let on_current = current.map(|current| {
        let starts = [false, true].map(|from_start| {
            let mut reading = Reading { moves_only: true, ..Reading::of(current.clone()) };
            if from_start {
                reading.game.restart();
                reading.doubt = IMPLAUSIBLE;
            }
            reading.choices.push(Choice::FromStart(from_start));
            moves.play(&reading, Labels::default())
        });
        // No reading is held back by a failure from the other start.
        let (played, failed): (Vec<_>, Vec<_>) = starts.into_iter().partition(Result::is_ok);
        best(if played.is_empty() { failed } else { played })
    });
    match on_current {
        Some(Ok(readings)) => Ok(readings),
        failed => {
            let whole = moves.whole_solutions();
            if whole.is_empty() { failed.unwrap_or_else(|| Err(no_diagram())) } else { Ok(whole) }
        }
    }
}

/// The readings whose moves were legal. A slip in the moves must not hand the text to a far-fetched
/// reading of its board, so the likeliest failure is reported if it is much likelier than they are.
fn best(
    tries: impl IntoIterator<Item = Result<Vec<Reading>, Failure>>,
) -> Result<Vec<Reading>, Error> {
    let (mut readings, mut failures) = (Vec::new(), Vec::new());
    for result in tries {
        match result {
            Ok(found) => readings.extend(found),
            Err(failure) => failures.push(failure),
        }
    }
    let least_failed = failures.iter().map(|failure| failure.doubt).min().unwrap_or(u32::MAX / 2);
    readings.retain(|reading| reading.doubt < least_failed + 2 * IMPLAUSIBLE);
    match failures.into_iter().min_by_key(Failure::rank) {
        Some(failure) if readings.is_empty() => Err(failure.error),
        _ => Ok(readings),
    }
}

/// The puzzle that a diagram and the keys make.
fn start(fields: &Fields, diagram: &Diagram) -> Result<Reading, Error> {
    let goal = fields.goal.map(goal).transpose()?.unwrap_or_default();
    let mut puzzle = Puzzle::new(diagram.board, diagram.pegs, goal).map_err(|fault| {
        let line = fields.goal.filter(|_| fault != BadPuzzle::NoPegs);
        Error::new(line.map_or(diagram.line, |line| line.number), fault.into())
    })?;
    if let Some(name) = fields.name {
        if name.text.chars().count() > Puzzle::NAME_LIMIT {
            return Err(name.error(Cause::LongName));
        }
        puzzle = puzzle.named(name.text);
    }
    Ok(Reading {
        has_goal: fields.goal.is_some(),
        inferred: diagram.inferred,
        doubt: diagram.doubt,
        choices: diagram.choices.clone(),
        ..Reading::of(Game::new(puzzle))
    })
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

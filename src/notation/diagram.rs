//! Reads the picture of the board.

use super::line::{Line, is_invisible};
use super::{Cause, Error, alphabet::Alphabet};
use crate::game::{Hole, Holes, SIDE};
use crate::text::excerpt;

/// What a picture shows.
#[derive(Default)]
pub struct Diagram {
    pub holes: Holes,
    pub pegs: Holes,
    /// Whether its rows are set off by half a cell, as a triangular board's are.
    pub staggered: bool,
}

/// A symbol, and where it stands in the text.
struct Mark<'a> {
    symbol: char,
    x: usize,
    row: usize,
    line: Line<'a>,
}

impl Diagram {
    pub fn of_rows(rows: &[Line], declared_peg: Option<Line>) -> Result<Self, Error> {
        let mut marks = Vec::new();
        for (row, &line) in rows.iter().enumerate() {
            let found =
                symbols(line.text).enumerate().filter(|(_, symbol)| !symbol.is_whitespace());
            for (count, (x, symbol)) in found.enumerate() {
                if count == SIDE {
                    return Err(line.error(Cause::TooBig));
                }
                marks.push(Mark { symbol: symbol.to_ascii_lowercase(), x, row, line });
            }
        }
        if has_lost_first_indent(rows) {
            return Err(rows[0].error(Cause::LostIndent));
        }
        let staggered = unspace(&mut marks)?;
        let indent = marks.iter().map(|mark| mark.x).min().unwrap_or(0);
        let symbols: Vec<_> = marks.iter().map(|mark| (mark.symbol, mark.line)).collect();
        let Alphabet { peg, empty } = Alphabet::of(&symbols, declared_peg)?;

        let mut diagram = Self { staggered, ..Self::default() };
        for mark in marks {
            let hole = Hole::new(mark.x - indent, mark.row)
                .ok_or_else(|| mark.line.error(Cause::TooBig))?;
            if mark.symbol == peg || mark.symbol == empty {
                diagram.add(hole, mark.symbol == peg);
            }
        }
        Ok(diagram)
    }

    /// A game ID of Simon Tatham's Pegs: `P` is a peg, `H` an empty hole and `O` no hole.
    pub fn of_game_id((width, height): (usize, usize), cells: Line) -> Result<Self, Error> {
        if width > SIDE || height > SIDE {
            return Err(cells.error(Cause::TooBig));
        } else if cells.text.chars().count() != width * height {
            return Err(cells.error(Cause::GameIdLength(width * height)));
        }
        let mut diagram = Self::default();
        let holes =
            (0..height).flat_map(|row| (0..width).filter_map(move |column| Hole::new(column, row)));
        for (hole, symbol) in holes.zip(cells.text.chars()) {
            match symbol.to_ascii_uppercase() {
                'O' => {}
                cell @ ('P' | 'H') => diagram.add(hole, cell == 'P'),
                _ => return Err(cells.error(Cause::UnknownSymbol(excerpt(&symbol.to_string())))),
            }
        }
        Ok(diagram)
    }

    fn add(&mut self, hole: Hole, filled: bool) {
        self.holes = self.holes | hole;
        if filled {
            self.pegs = self.pegs | hole;
        }
    }
}

/// Selecting text often misses the spaces that it begins with. The sign of that is a diagram whose
/// rows are all centred, but for a short one that opens the text hard against the margin.
fn has_lost_first_indent(rows: &[Line]) -> bool {
    let ends = |row: &Line| {
        (
            row.text.chars().take_while(|&symbol| symbol.is_whitespace()).count(),
            row.text.chars().count(),
        )
    };
    let middles: Vec<_> = rows.iter().map(ends).map(|(start, end)| start + end).collect();
    let [first, rest @ ..] = &middles[..] else { return false };
    let centred = rest.len() >= 4
        && rest.iter().all(|middle| *middle == rest[0])
        && rows.iter().any(|row| ends(row).0 > 0);
    centred && rows[0].number == 1 && ends(&rows[0]).0 == 0 && *first < rest[0]
}

/// The characters of a row, one for each place. Cells between tabs become spaced cells, and an
/// ellipsis becomes the dots that were typed.
fn symbols(row: &str) -> impl Iterator<Item = char> {
    let cells = row.split('\t').map(|cell| if cell.is_empty() { " " } else { cell });
    let spaced =
        cells.flat_map(|cell| cell.chars().chain([' '])).filter(|&symbol| !is_invisible(symbol));
    spaced.flat_map(|symbol| {
        if symbol == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(symbol, 1) }
    })
}

/// If there is a space between cells, turns places into columns. Says whether the rows are staggered.
fn unspace(marks: &mut [Mark]) -> Result<bool, Error> {
    let gaps = marks
        .windows(2)
        .filter(|pair| pair[0].row == pair[1].row)
        .map(|pair| pair[1].x - pair[0].x);
    let Some(pitch) = gaps.min().filter(|&gap| gap > 1) else { return Ok(false) };
    // In half characters, so that half a cell is a whole number.
    let place = |mark: &Mark, stagger: usize| 2 * mark.x + stagger * pitch * mark.row;
    let parity = |mark: &Mark, stagger| place(mark, stagger) % (2 * pitch);
    let fits = |stagger| {
        marks.iter().take_while(|mark| parity(mark, stagger) == parity(&marks[0], stagger)).count()
    };
    let stagger = usize::from(fits(1) > fits(0));
    if let Some(misfit) = marks.get(fits(stagger)) {
        return Err(misfit.line.error(Cause::Misaligned));
    }
    marks.iter_mut().for_each(|mark| mark.x = place(mark, stagger) / (2 * pitch));
    Ok(stagger == 1)
}

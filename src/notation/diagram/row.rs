//! Reads one line as cells, from inside any frame and beside any remark.

use unicode_width::UnicodeWidthChar;

use super::code;
use super::symbols::MOST_SYMBOLS;
use crate::notation::line::{Line, is_blank, is_invisible};

/// A row has at most this many: sixteen cells with rules between them, or a whole board.
pub const MOST_CELLS: usize = 81;
/// A word of this many cells is a board even in the middle of prose.
const WHOLE_BOARD: usize = 15;
/// What may stand between diagrams that are side by side.
const ARROWS: [&str; 4] = ["->", "-->", "=>", "==>"];

#[derive(Debug, Clone, Copy)]
pub struct Cell<'a> {
    pub symbol: &'a str,
    /// Its column in the text, or its place in a list.
    pub x: usize,
}

#[derive(Debug, Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Cell<'a>>,
    /// Whether it is written as the manual's diagrams are, with no frame or code round it.
    pub plain: bool,
}

impl Row<'_> {
    pub fn has(&self, symbol: &str) -> bool {
        self.cells.iter().any(|cell| cell.symbol == symbol)
    }
}

/// What a line, or a part of one, looks like.
pub enum Part<'a> {
    Row(Row<'a>),
    Prose(Line<'a>),
    /// A frame, a rule, or code round an array.
    Decoration,
}

/// The parts of a line. One line may hold several rows.
pub fn split(line: Line<'_>) -> Vec<Part<'_>> {
    let rows = |rows: Vec<Vec<_>>, plain| {
        rows.into_iter().map(move |cells| Part::Row(Row { line, cells, plain }))
    };
    if is_rule(line.trimmed()) || code::is_declaration(line.trimmed()) {
        return vec![Part::Decoration];
    } else if let Some(parts) = code::quoted(line) {
        return parts;
    } else if let Some(found) = code::listed(line.text) {
        return rows(found, false).collect();
    }
    let (text, remark) = without_remark(line.text);
    let remark = remark.map(|text| Part::Prose(Line { text, ..line }));
    match run_together(text).or_else(|| Some(vec![cells(text)?])).or_else(|| in_prose(text)) {
        Some(found) if found[0].is_empty() => vec![remark.unwrap_or(Part::Decoration)],
        Some(found) => rows(found, !text.contains(is_frame)).chain(remark).collect(),
        None => vec![Part::Prose(line)],
    }
}

/// The cells of plain text, unless it has words or too many symbols.
pub fn cells(text: &str) -> Option<Vec<Cell<'_>>> {
    let is_apart = |symbol: char| is_blank(symbol) || is_frame(symbol);
    let (mut cells, mut x, mut last) = (Vec::new(), 0, '\t');
    for (at, symbol) in text.char_indices().filter(|&(_, symbol)| !is_invisible(symbol)) {
        let end = at + symbol.len_utf8();
        let ends_word = |word: &str| {
            text[..end].strip_suffix(word).is_some_and(|before| {
                before.chars().next_back().is_none_or(is_apart)
                    && text[end..].chars().next().is_none_or(is_apart)
            })
        };
        match symbol {
            '1' if ends_word("-1") && text.trim() != "-1" => {
                *cells.last_mut()? = Cell { symbol: "-1", x };
            }
            '>' if ARROWS.into_iter().any(ends_word) => {
                let shaft = text[..at].chars().rev().take_while(|it| !is_apart(*it)).count();
                cells.truncate(cells.len() - shaft);
            }
            // Tabs part cells, so two together have a blank cell between them.
            '\t' => x += usize::from(last == '\t'),
            // An editor has made that of three dots.
            '…' => {
                cells.extend((x..x + 3).map(|x| Cell { symbol: ".", x }));
                x += 2;
            }
            _ if is_apart(symbol) => {}
            _ => cells.push(Cell { symbol: &text[at..end], x }),
        }
        (x, last) = (x + symbol.width().unwrap_or(1).max(1), symbol);
        if cells.len() > MOST_CELLS {
            return None;
        }
    }
    let may_be_ruler = || cells.iter().all(|cell| cell.symbol.chars().all(char::is_alphanumeric));
    (!has_word(text) && (has_few_symbols(&cells) || may_be_ruler())).then_some(cells)
}

/// Whether a run of letters is a word, and not cells such as `xxo` or `OOPPHOO`, or a ruler.
pub fn has_word(text: &str) -> bool {
    text.split(|symbol: char| !symbol.is_alphabetic()).filter(|run| run.len() > 1).any(|run| {
        let mut letters: Vec<_> = run.chars().take(40).flat_map(char::to_lowercase).collect();
        let is_ruler = letters.len() > 2 && letters.is_sorted_by(|a, b| *a as u32 + 1 == *b as u32);
        letters.sort_unstable();
        letters.dedup();
        let is_short_word = run.starts_with(char::is_uppercase)
            && run.chars().skip(1).all(char::is_lowercase)
            && letters.len() > 1
            && letters.iter().any(|letter| "aeiou".contains(*letter) || !letter.is_ascii())
            && letters.iter().any(|letter| !"xo".contains(*letter));
        !is_ruler && (letters.len() > 3 || is_short_word)
    })
}

/// The different symbols among some cells.
pub fn symbols<'c, 'a: 'c>(cells: impl IntoIterator<Item = &'c Cell<'a>>) -> Vec<&'a str> {
    let mut symbols: Vec<_> = cells.into_iter().map(|cell| cell.symbol).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

/// Whether cells have no more symbols than a diagram does, with a label at each end.
pub fn has_few_symbols(cells: &[Cell]) -> bool {
    cells.len() <= MOST_SYMBOLS + 2 || symbols(cells).len() <= MOST_SYMBOLS + 2
}

/// The least distance from a cell to the next.
pub fn pitch(rows: &[Row]) -> usize {
    let pairs = rows.iter().flat_map(|row| row.cells.array_windows());
    pairs.map(|[left, right]| right.x - left.x).min().unwrap_or(1)
}

fn is_frame(symbol: char) -> bool {
    matches!(symbol, '|' | '/' | '\\' | '[' | ']' | '(' | ')' | '{' | '}' | '<' | '>')
        || matches!(symbol, '\u{2500}'..='\u{257f}' | '→' | '⇒' | '➡' | '➔')
}

/// Such as `+---+---+` or `=====`. A line of dashes alone may be a row of gaps.
fn is_rule(text: &str) -> bool {
    let has_corners = text.starts_with('+') && text.ends_with('+') && !text.contains("++");
    let has = |marks: [&str; 2]| marks.iter().any(|mark| text.contains(mark));
    text.chars().all(|symbol| "+-=~ ".contains(symbol) || is_frame(symbol))
        && (has(["==", "~~"]) || has_corners && has(["--", "-+-"]))
}

/// Several rows on one line, as in `-xx-/xxox/-xx-`.
fn run_together(text: &str) -> Option<Vec<Vec<Cell<'_>>>> {
    let text = text.trim().trim_start_matches("# ");
    let separator = ['/', ',', ';'].into_iter().find(|&mark| text.contains(mark))?;
    let row = |text| cells(text).filter(|_| !text.is_empty() && !text.contains(['\\', ' ']));
    let rows = text.split(separator).take(MOST_CELLS).map(str::trim).map(row);
    rows.collect::<Option<Vec<_>>>().filter(|rows| rows.iter().any(|row| row.len() > 2))
}

/// A whole board as one word among others, as in `Board[111011111111111]`.
fn in_prose(text: &str) -> Option<Vec<Vec<Cell<'_>>>> {
    let words = text.split([' ', '[', ']', '(', ')', '=']).filter(|it| it.len() >= WHOLE_BOARD);
    let is_board = |rows: &Vec<Vec<Cell>>| {
        let symbols = symbols(rows.iter().flatten());
        let count = rows.iter().map(Vec::len).sum::<usize>();
        count >= WHOLE_BOARD
            && (2..=3).contains(&symbols.len())
            && symbols.iter().any(|symbol| super::meaning::is_distinct_hole(symbol))
    };
    let rows = |word| run_together(word).or_else(|| Some(vec![cells(word)?]));
    words.take(2).filter_map(rows).find(is_board)
}

/// Parts a row from words beside it, and from the word in a label such as `Row 3:`.
fn without_remark(text: &str) -> (&str, Option<&str>) {
    let start = text.trim_start();
    let text = ["row ", "Row "].iter().find_map(|word| start.strip_prefix(word)).unwrap_or(text);
    let indent = text.len() - text.trim_start().len();
    let blanks = text[indent..].match_indices([' ', '\t']).map(|(at, _)| indent + at);
    let opens_remark = |&at: &usize| {
        let rest = &text[at + 1..];
        let is_set_off =
            text[..at].ends_with([' ', '|', '│']) || rest.starts_with(['[', '(', '/', '<', '←']);
        let is_cell = [" ", "* ", "- ", "# "].iter().any(|cell| rest.starts_with(cell));
        let is_word = || {
            let words = rest.trim_start_matches(['[', '(', '/', '*', '#', '<', '-', '←', ' ']);
            // A legend in brackets may open with a symbol.
            let first = if rest.starts_with('(') { 3 } else { 1 };
            words.split(' ').take(first).any(|word| has_word(word) || word == "peg")
        };
        at > indent + 2 && is_set_off && !is_cell && is_word()
    };
    match blanks.take_while(|&at| at < indent + 4 * MOST_CELLS).find(opens_remark) {
        Some(at) if cells(&text[..at]).is_some_and(|cells| cells.len() > 2) => {
            (&text[..at], Some(&text[at..]))
        }
        _ => (text, None),
    }
}

//! Sorts the lines of a text by what they are: keys, rows, moves or a title.

use super::line::{Line, is_blank};
use super::{Cause, Error, alphabet, labels, moves};
use crate::game::SIDE;
use crate::text::excerpt;

/// A title may have a subtitle and an underline.
const TITLE_LINES: usize = 3;

#[derive(Default)]
pub struct Fields<'a> {
    pub name: Option<Line<'a>>,
    pub lattice: Option<Line<'a>>,
    pub goal: Option<Line<'a>>,
    pub peg: Option<Line<'a>>,
    /// The size and the cells of a game ID from Simon Tatham's Pegs.
    pub game_id: Option<((usize, usize), Line<'a>)>,
    pub rows: Vec<Line<'a>>,
    pub moves: Vec<Line<'a>>,
    keys: Vec<String>,
    titles: usize,
    /// Whether the line before was one of moves.
    in_moves: bool,
}

impl<'a> Fields<'a> {
    pub fn split(text: &'a str) -> Result<Self, Error> {
        let mut fields = Self::default();
        for line in labels::strip(Line::all(text)?) {
            // A key is one word. "Problem 3: the cross" is a title.
            let keyed = line
                .trimmed()
                .split_once(':')
                .map(|(key, value)| (key.trim_matches(is_blank), value));
            match keyed.filter(|(key, _)| !key.contains(is_blank)) {
                Some((key, value)) => {
                    fields.add_key(key, Line { text: value.trim_matches(is_blank), ..line })?
                }
                None => fields.add_bare(line)?,
            }
        }
        Ok(fields)
    }

    pub fn has_diagram(&self) -> bool {
        self.game_id.is_some() || !self.rows.is_empty()
    }

    fn add_key(&mut self, key: &str, value: Line<'a>) -> Result<(), Error> {
        let lowered = key.to_lowercase();
        if self.keys.contains(&lowered) {
            return Err(value.error(Cause::RepeatedKey(excerpt(key))));
        }
        self.keys.push(lowered.clone());
        self.in_moves = lowered == "moves";
        match (lowered.as_str(), size(&lowered)) {
            ("name", _) => self.name = Some(value),
            ("lattice", _) => self.lattice = Some(value),
            ("goal", _) => self.goal = Some(value),
            ("peg", _) => self.peg = Some(value),
            ("moves", _) => self.moves.push(value),
            ("board", _) if value.text.is_empty() => {}
            ("board", _) => {
                return match value.text.split_once(':').filter(|(key, _)| size(key).is_some()) {
                    Some((key, cells)) => self.add_key(key, Line { text: cells, ..value }),
                    None => self.add_row(value),
                };
            }
            (_, Some(_)) if self.has_diagram() => return Err(value.error(Cause::TwoDiagrams)),
            (_, Some(size)) => self.game_id = Some((size, value)),
            _ => return Err(value.error(Cause::UnknownKey(excerpt(key)))),
        }
        Ok(())
    }

    fn add_bare(&mut self, line: Line<'a>) -> Result<(), Error> {
        let text = line.trimmed();
        let strange = text.contains(is_strange);
        let above = !self.has_diagram() && !self.keys.iter().any(|key| key == "board");
        let underline = above && self.titles > 0 && text.bytes().all(|byte| byte == b'-');

        // Ones and zeros could be either. They are moves only among moves.
        let jumps = moves::begin(text) && (strange || self.in_moves);
        if jumps || (self.in_moves && (strange || self.has_diagram())) {
            self.in_moves = true;
            self.moves.push(line);
        } else if !self.has_diagram() && self.titles < TITLE_LINES && (underline || is_title(text))
        {
            self.titles += 1;
        } else {
            self.in_moves = false;
            self.add_row(line)?;
        }
        Ok(())
    }

    fn add_row(&mut self, line: Line<'a>) -> Result<(), Error> {
        if self.game_id.is_some() {
            return Err(line.error(Cause::TwoDiagrams));
        }
        // Checking here lets prose be called what it is, and not too large a board.
        if let Some(symbol) = line.text.chars().find(|&symbol| is_strange(symbol)) {
            return Err(line.error(Cause::UnknownSymbol(excerpt(&symbol.to_string()))));
        } else if self.rows.len() == SIDE {
            return Err(line.error(Cause::TooBig));
        }
        self.rows.push(line);
        Ok(())
    }
}

fn is_strange(symbol: char) -> bool {
    !is_blank(symbol) && !alphabet::is_known(symbol)
}

/// Whether a line is words, and not a row with a slip in it, which must not be dropped in silence.
fn is_title(text: &str) -> bool {
    let has_vowel = |word: &str| {
        !word.is_ascii()
            || word.contains(|letter: char| "aeiou".contains(letter.to_ascii_lowercase()))
    };
    let is_word =
        |word: &str| word.chars().nth(1).is_some() && word.contains(is_strange) && has_vowel(word);
    let opens_strangely = text.starts_with(is_strange);
    let mut words = text.split(|symbol: char| !symbol.is_alphabetic());
    let (strange, marks) =
        (text.matches(is_strange), text.matches(|symbol| !is_blank(symbol)).count());
    let count = strange.clone().count();
    // Cells with one unknown filler among them, such as `2 2 1 1 1 2 2`, are a row.
    let varied =
        count == marks || strange.clone().any(|symbol| Some(symbol) != strange.clone().next());
    (words.any(is_word) && (opens_strangely || 2 * count > marks))
        || (varied && marks > 1 && 2 * count > marks)
}

/// The width and height in a game ID such as `7x7` or `7x7cross`.
fn size(key: &str) -> Option<(usize, usize)> {
    let (width, height) = key.split_once(['x', 'X'])?;
    Some((width.parse().ok()?, height.trim_end_matches(char::is_alphabetic).parse().ok()?))
}

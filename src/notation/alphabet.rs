//! Which symbols of a diagram are pegs, which are empty holes, and which are no hole at all.

use super::{Cause, Error, line::Line};
use crate::text::excerpt;

/// Symbols that are only ever pegs.
const PEGS: [char; 6] = ['x', '·', '●', '•', '1', '*'];
/// Symbols that are empty holes, unless a lone `.` or a `peg:` line says otherwise.
const EMPTIES: [char; 3] = ['o', '○', '0'];

pub fn is_known(symbol: char) -> bool {
    let symbol = symbol.to_ascii_lowercase();
    PEGS.contains(&symbol) || EMPTIES.contains(&symbol) || matches!(symbol, '-' | '.' | '…')
}

/// The two symbols that are holes. A `-` or `.` that is neither is a gap.
pub struct Alphabet {
    pub peg: char,
    pub empty: char,
}

impl Alphabet {
    /// Works out the alphabet of some lower-case symbols, given each one's line.
    pub fn of(symbols: &[(char, Line)], declared: Option<Line>) -> Result<Self, Error> {
        let count = |wanted| symbols.iter().filter(|(symbol, _)| *symbol == wanted).count();
        let first = |among: &[char]| {
            symbols.iter().map(|&(symbol, _)| symbol).find(|symbol| among.contains(symbol))
        };
        let peg = match (declared, first(&PEGS), symbols.first()) {
            (Some(line), ..) => declared_peg(line)?,
            (None, Some(peg), _) => peg,
            (None, None, Some((_, line))) if count('.') > 0 && count('o') > 0 => {
                match (count('.'), count('o')) {
                    (1, 2..) => 'o',
                    (2.., 1) => '.',
                    _ => return Err(line.error(Cause::AmbiguousPegs)),
                }
            }
            _ => 'x',
        };
        let unringed = match peg {
            '*' if count('.') == 0 => '-',
            'x' | '*' | 'o' => '.',
            _ => 'o',
        };
        let empty = first(&EMPTIES).filter(|&empty| empty != peg).unwrap_or(unringed);
        match symbols.iter().find(|(symbol, _)| ![peg, empty, '-', '.'].contains(symbol)) {
            Some((symbol, line)) => Err(line.error(Cause::MixedSymbol(*symbol))),
            None => Ok(Self { peg, empty }),
        }
    }
}

fn declared_peg(line: Line) -> Result<char, Error> {
    let symbol = line.text.parse().ok().map(|symbol: char| symbol.to_ascii_lowercase());
    let allowed = symbol.filter(|symbol| PEGS.contains(symbol) || matches!(symbol, '.' | 'o'));
    allowed.ok_or_else(|| line.error(Cause::UnknownPeg(excerpt(line.text))))
}

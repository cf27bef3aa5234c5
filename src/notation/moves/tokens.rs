//! Cuts a line of moves or prose into the things that matter to a jump.

use std::iter;

use crate::game::Step;
use crate::notation::line::is_blank;

/// What may stand between the holes of a jump. Longer ones come first.
const JOINERS: [&str; 17] = [
    "--->", "-->", "==>", "->", "–>", "=>", "--", "-", "–", "—", "−", "→", "⇒", "➔", "➡", ">", "*",
];

/// Words that join the holes of a jump.
const JUMP_WORDS: &str = "to over into onto across via nach über vers sobre para à x";

/// A direction in several languages, by its initial, and by the compass.
const DIRECTIONS: [(&str, Step); 4] = [
    ("up u north n oben hoch arriba haut cima su ↑", (0, -1)),
    ("down d south s unten runter abajo bas baixo giù ↓", (0, 1)),
    ("left l west w links izquierda gauche esquerda sinistra ←", (-1, 0)),
    ("right r east e rechts derecha droite direita destra", (1, 0)),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Such as `d4`.
    Name,
    Number,
    /// A word of one letter.
    Letter,
    Word,
    /// A dash or an arrow.
    Joiner,
    /// A comma, a full stop or the like.
    Stop,
    Colon,
    Open,
    Close,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Whether no blank stands before it.
    pub tight: bool,
}

impl Token<'_> {
    /// Whether it is one of some words, which have blanks between them.
    pub fn is_any(&self, words: &str) -> bool {
        let mut words = words.as_bytes().split(|&byte| byte == b' ');
        words.any(|word| word.eq_ignore_ascii_case(self.text.as_bytes()))
    }

    pub fn is_jump_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Letter) && self.is_any(JUMP_WORDS)
    }

    pub fn direction(&self) -> Option<Step> {
        let is_word = matches!(self.kind, Kind::Word | Kind::Letter) && self.text.len() < 10;
        DIRECTIONS.iter().find(|(words, _)| is_word && self.is_any(words)).map(|(_, step)| *step)
    }
}

/// Marks such as `!`, `$` and quotes are passed over.
pub fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut queued = Vec::new();
    iter::from_fn(move || {
        if let Some(token) = queued.pop() {
            return Some(token);
        }
        loop {
            let rest = text.trim_start_matches(is_blank);
            let (first, tight) = (rest.chars().next()?, rest.len() == text.len());
            let word = rest.find(|symbol: char| !symbol.is_alphanumeric()).unwrap_or(rest.len());
            let joiner = || JOINERS.iter().find(|joiner| rest.starts_with(**joiner));
            let (kind, length) = match first {
                _ if word > 0 => (Some(kind_of(&rest[..word])), word),
                ',' | ';' | '.' | '/' | '|' => (Some(Kind::Stop), 1),
                '>' if rest.starts_with(">>") => (Some(Kind::Stop), 2),
                ':' => (Some(Kind::Colon), 1),
                '(' | '[' | '{' => (Some(Kind::Open), 1),
                ')' | ']' | '}' => (Some(Kind::Close), 1),
                '↑' | '↓' | '←' => (Some(Kind::Word), first.len_utf8()),
                _ => joiner().map_or((None, first.len_utf8()), |it| (Some(Kind::Joiner), it.len())),
            };
            let token = &rest[..length];
            text = &rest[length..];
            if let Some(mut parts) = taken_apart(token) {
                parts.reverse();
                queued = parts;
                return queued.pop().map(|first| Token { tight, ..first });
            } else if let Some(kind) = kind {
                return Some(Token { kind, text: token, tight });
            }
        }
    })
}

fn kind_of(word: &str) -> Kind {
    match word.as_bytes() {
        [b'0'..=b'9', ..] if word.bytes().all(|byte| byte.is_ascii_digit()) => Kind::Number,
        [letter] if letter.is_ascii_alphabetic() => Kind::Letter,
        [letter, b'0'..=b'9'] | [letter, b'0'..=b'9', b'0'..=b'9']
            if letter.is_ascii_alphabetic() =>
        {
            Kind::Name
        }
        _ => Kind::Word,
    }
}

/// The holes of a jump that is written as one word: `d2d4` or `d2xd4`.
fn taken_apart(word: &str) -> Option<Vec<Token<'_>>> {
    if !(4..=7).contains(&word.len()) || !word.is_ascii() {
        return None;
    }
    let (from, rest) = word.split_at(1 + word[1..].find(char::is_alphabetic)?);
    let to = rest.trim_prefix(['x', 'X']);
    let parts = [(Kind::Name, from), (Kind::Joiner, "-"), (Kind::Name, to)];
    let are_names =
        kind_of(from) == Kind::Name && kind_of(to) == Kind::Name && !word.starts_with(['x', 'X']);
    are_names.then(|| parts.map(|(kind, text)| Token { kind, text, tight: true }).into())
}

/// A line of two-letter jumps, such as `ex, lj, ck`, with a dash put into each.
pub fn spelt_out<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
    let jumps = || words().filter(|word| word.text.len() == 2 && word.text.is_ascii());
    let spell = |word: &Token<'a>| {
        let (from, to) = word.text.split_at(1);
        [(Kind::Letter, from), (Kind::Joiner, "-"), (Kind::Letter, to), (Kind::Stop, ",")]
            .map(|(kind, text)| Token { kind, text, tight: true })
    };
    let count = jumps().count();
    (count >= super::CONVINCING && count + 2 >= words().count())
        .then(|| jumps().flat_map(spell).collect())
}

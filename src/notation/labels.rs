//! Takes the letters and numbers off a diagram that is printed with its coordinates.

use super::line::{Line, is_blank};

/// Drops a line of column letters, and the numbers of the rows under it.
///
/// Rows must count down from 1, as holes are named. Any other numbering is left for the reader to
/// refuse, since the moves that go with it would be misread.
pub fn strip<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Line<'a>> {
    let mut lines = lines.peekable();
    // The number that the next row should have, and the place at which its cells begin.
    let mut expected = None;
    std::iter::from_fn(move || {
        let mut line = lines.next()?;
        if let Some(margin) = margin_of_letters(line.text)
            && let Some(first) = lines.next_if(|first| cells(first.text, 1, margin).is_some())
        {
            (line, expected) = (first, Some((1, margin)));
        }
        let text = expected.and_then(|(row, margin)| cells(line.text, row, margin));
        expected = expected.filter(|_| text.is_some()).map(|(row, margin)| (row + 1, margin));
        Some(Line { text: text.unwrap_or(line.text), ..line })
    })
}

/// How many blanks stand before `a b c …`, if that is all that the line holds.
fn margin_of_letters(text: &str) -> Option<usize> {
    let mut letters =
        text.chars().filter(|&symbol| !is_blank(symbol)).map(|it| it.to_ascii_lowercase());
    let count = letters.clone().take(17).count();
    let in_order = (3..=16).contains(&count) && ('a'..).take(count).eq(&mut letters);
    in_order.then(|| text.chars().take_while(|&symbol| is_blank(symbol)).count())
}

/// What follows the margin, if the margin holds just the row's number.
fn cells(text: &str, row: usize, margin: usize) -> Option<&str> {
    let (label, cells) = text.split_at(text.char_indices().nth(margin)?.0);
    (label.trim_matches(is_blank).parse() == Ok(row)).then_some(cells)
}

//! Text from outside, made safe to show.

/// Replaces what a terminal or a label would act on, instead of showing, with `�`.
pub fn printable(text: &str) -> String {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(acts, "\u{fffd}")
}

/// The start of some text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

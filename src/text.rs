//! Text from outside, made safe to show, and the joining of sentences.

use tr::tr;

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

/// Phrases one after another, each closed by a full stop unless it has its own, but for the last.
pub fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    let join = |first: String, second: String| {
        if first.ends_with(['.', '!', '?', '…', '。', '！', '？', '؟']) {
            // Translators: two whole sentences. Leave out the space if your language has none there.
            tr!("{first} {second}", first, second)
        } else {
            // Translators: the same, where the first still needs its full stop.
            tr!("{first}. {second}", first, second)
        }
    };
    phrases.into_iter().filter(|phrase| !phrase.is_empty()).reduce(join).unwrap_or_default()
}

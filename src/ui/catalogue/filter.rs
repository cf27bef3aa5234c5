//! Which puzzles the page shows.

use gtk::glib;

use super::{item::Item, own};
use crate::catalogue;
use crate::store::Progress;

/// A word this long is also looked for inside others. A shorter one must begin a word.
const COMPOUND_PART: usize = 5;

/// Empty or zero fields let everything through.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub search: String,
    /// The id of a collection.
    pub collection: String,
    pub difficulty: u8,
    /// `unsolved`, `started` or `solved`.
    pub progress: String,
}

impl Filter {
    pub fn admits(&self, item: &Item, progress: &Progress) -> bool {
        let entry = item.entry();
        let far_enough = match self.progress.as_str() {
            "unsolved" => !progress.solved,
            "started" => progress.started && !progress.solved,
            "solved" => progress.solved,
            _ => true,
        };
        far_enough
            && ["", entry.map_or(own::ID, |entry| entry.collection.id())]
                .contains(&self.collection.as_str())
            && [0, entry.map_or(0, |entry| entry.difficulty)].contains(&self.difficulty)
            && self.finds(item)
    }

    /// Whether each word of the search is in the words about the puzzle, in any case or accent.
    fn finds(&self, item: &Item) -> bool {
        let about = || {
            let Some(entry) = item.entry() else { return [item.title(), own::title()].join(" ") };
            let difficulty = catalogue::difficulty_name(entry.difficulty);
            [entry.title(), entry.id.into(), entry.collection.title(), difficulty].join(" ")
        };
        self.search.trim().is_empty() || matches(&self.search, &about())
    }
}

fn matches(search: &str, text: &str) -> bool {
    let plain = |text: &str| {
        let letters = glib::normalize(text.to_lowercase(), glib::NormalizeMode::All);
        letters.replace(|letter| ('\u{300}'..='\u{36f}').contains(&letter), "")
    };
    let (search, text) = (plain(search), plain(text));
    let is_gap = |letter: char| !letter.is_alphanumeric();
    search.split(is_gap).all(|word| match word.chars().count() {
        ..COMPOUND_PART => text.split(is_gap).any(|known| known.starts_with(word)),
        _ => text.contains(word),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_matches_parts_of_words_in_any_order_case_or_accent() {
        assert!(matches("CHEMINEE gra", "Grande cheminée"));
        assert!(!matches("ring", "Clearing an Arm"));
        assert!(matches("dreieck", "Riesendreieck"));
        assert!(!matches("grande croix", "Grande cheminée"));
    }
}

//! Which puzzles the catalogue page shows.

use unicode_normalization::UnicodeNormalization;

use super::{Badge, Listing, Origin};

/// A word this long is also looked for inside others. A shorter one must begin a word.
const COMPOUND_PART: usize = 5;

/// What a puzzle must be to be shown. The default lets every puzzle through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that it must have.
    pub search: Search,
    /// Where it must come from.
    pub origin: Option<Origin>,
    /// From 1 to 5.
    pub difficulty: Option<u8>,
    /// How far the player must have come with it.
    pub status: Option<Completion>,
}

impl Filter {
    /// Whether the puzzle meets every condition.
    pub fn admits(&self, listing: &Listing) -> bool {
        self.origin.is_none_or(|origin| origin == listing.origin())
            && self.difficulty.is_none_or(|difficulty| Some(difficulty) == listing.difficulty())
            && self.status.is_none_or(|status| status.describes(listing))
            && self.search.finds(listing.keywords())
    }
}

/// A kind of progress to filter by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Completion {
    /// Never won, whether or not it has been started.
    Unsolved,
    /// Started, and never won.
    InProgress,
    /// Won at least once.
    Solved,
    /// Has this badge, and no better.
    Earned(Badge),
}

impl Completion {
    fn describes(self, listing: &Listing) -> bool {
        let progress = listing.progress();
        match self {
            Self::Unsolved => !progress.solved,
            Self::InProgress => progress.started && !progress.solved,
            Self::Solved => progress.solved,
            Self::Earned(badge) => listing.badge() == Some(badge),
        }
    }
}

/// What the player typed, as the pieces of text to look for in a puzzle's keywords.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Search(Vec<String>);

impl Search {
    /// A search for each word of the text, in any order, case or accent.
    pub fn new(text: &str) -> Self {
        let piece = |word: &str| match word.chars().count() {
            ..COMPOUND_PART => format!(" {word}"),
            _ => word.to_owned(),
        };
        Self(words(&fold(text)).map(piece).collect())
    }

    /// Whether it is the whole of the puzzle's name.
    pub fn names(&self, listing: &Listing) -> bool {
        *self == Self::new(listing.title())
    }

    fn finds(&self, keywords: &Keywords) -> bool {
        self.0.iter().all(|piece| keywords.0.contains(piece))
    }
}

/// The words that a puzzle is found by, folded. Each follows a space, which marks where it begins.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Keywords(String);

impl Keywords {
    pub fn new(phrases: &[&str]) -> Self {
        Self(words(&fold(&phrases.join(" "))).flat_map(|word| [" ", word]).collect())
    }
}

/// The text in lower case, without accents.
fn fold(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    text.nfkd().filter(|letter| !is_accent(letter)).collect::<String>().to_lowercase()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::{self, Collection};
    use crate::store::{Key, Progress};

    fn own(name: &str, progress: Progress) -> Listing {
        let puzzle = catalogue::first().puzzle().named(name);
        Listing::own(Key::of_content(&puzzle), puzzle, progress)
    }

    fn finds(search: &str, name: &str) -> bool {
        let filter = Filter { search: Search::new(search), ..Filter::default() };
        filter.admits(&own(name, Progress::default()))
    }

    #[test]
    fn a_search_matches_parts_of_words_in_any_order_case_or_accent() {
        assert!(finds("CHEMINEE gra", "Grande cheminée"));
        assert!(!finds("ring", "Clearing an Arm"));
        assert!(finds("dreieck", "Riesendreieck"));
        assert!(!finds("grande croix", "Grande cheminée"));
        assert!(finds(" jerry,  tom ", "<b>Tom&Jerry</b>"));
        assert!(finds("my puzzles", "Anything"));
    }

    #[test]
    fn every_condition_must_hold() {
        let filter = Filter {
            search: Search::new("gentle"),
            origin: Some(Origin::BuiltIn(Collection::Lessons)),
            ..Filter::default()
        };
        let hard = Filter { difficulty: Some(4), ..Filter::default() };
        for entry in catalogue::entries() {
            let listing = Listing::built_in(entry, Progress::default());
            let gentle_lesson = entry.collection == Collection::Lessons && entry.difficulty == 1;
            assert_eq!(filter.admits(&listing), gentle_lesson, "{}", entry.id);
            assert_eq!(hard.admits(&listing), entry.difficulty == 4, "{}", entry.id);
        }
        assert!(!hard.admits(&own("Hard", Progress::default())));
    }

    #[test]
    fn a_puzzle_is_in_progress_from_its_first_jump_until_it_is_solved() {
        let started = Progress { started: true, ..Progress::default() };
        let stages = [Progress::default(), started, Progress { solved: true, ..started }];
        let admitted = |status| {
            let filter = Filter { status: Some(status), ..Filter::default() };
            stages.map(|progress| filter.admits(&own("", progress)))
        };
        assert_eq!(admitted(Completion::Unsolved), [true, true, false]);
        assert_eq!(admitted(Completion::InProgress), [false, true, false]);
        assert_eq!(admitted(Completion::Solved), [false, false, true]);
    }
}

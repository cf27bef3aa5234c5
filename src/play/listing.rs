//! One puzzle as the catalogue page lists it: its shelf, its badge and its words.

use std::hash::{Hash, Hasher};

use tr::tr;

use super::{Badge, BadgeView, Pack, filter::Keywords, wording};
use crate::catalogue::{self, Collection, Entry};
use crate::game::{Holes, Puzzle};
use crate::store::{Key, Progress};

/// Where a puzzle comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    /// A collection of the catalogue.
    BuiltIn(Collection),
    /// The player arranged, pasted or opened it.
    Own,
}

impl Origin {
    /// Every origin, in the order in which the page offers them.
    pub fn all() -> impl Iterator<Item = Self> {
        Collection::ALL.into_iter().map(Self::BuiltIn).chain([Self::Own])
    }

    /// Never translated.
    pub fn id(self) -> &'static str {
        match self {
            Self::BuiltIn(collection) => collection.id(),
            Self::Own => "own",
        }
    }

    /// What to call it in front of a player.
    pub fn title(self) -> String {
        match self {
            Self::BuiltIn(collection) => collection.title(),
            Self::Own => tr!("My Puzzles"),
        }
    }
}

/// The puzzles under one heading. The page starts a new heading wherever the shelf changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shelf {
    /// Every puzzle of one origin.
    Whole(Origin),
    /// One pack of the graded puzzles.
    Pack(Pack),
}

impl Shelf {
    /// The shelf of a built-in puzzle.
    pub fn of(entry: &Entry) -> Self {
        Pack::of(entry).map_or(Self::Whole(Origin::BuiltIn(entry.collection)), Self::Pack)
    }

    /// Its heading.
    pub fn title(self) -> String {
        match self {
            Self::Whole(origin) => origin.title(),
            Self::Pack(pack) => pack.title(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Content {
    BuiltIn(&'static Entry),
    Own(Puzzle),
}

/// A puzzle and the player's progress with it.
///
/// What a search needs is worked out once, on construction. The other words are made when they are
/// asked for, since only the few puzzles in view need them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    key: Key,
    title: String,
    content: Content,
    progress: Progress,
    keywords: Keywords,
}

impl Hash for Listing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl Listing {
    /// Lists a puzzle of the catalogue.
    pub fn built_in(entry: &'static Entry, progress: Progress) -> Self {
        let (title, difficulty) = (entry.title(), catalogue::difficulty_name(entry.difficulty));
        let (collection, pack) = (entry.collection.title(), Pack::of(entry).map(Pack::name));
        let keywords =
            Keywords::new(&[&title, entry.id, &collection, &difficulty, &pack.unwrap_or_default()]);
        let content = Content::BuiltIn(entry);
        Self { key: Key::of_entry(entry), title, content, progress, keywords }
    }

    /// Lists one of the player's puzzles.
    pub fn own(key: Key, puzzle: Puzzle, progress: Progress) -> Self {
        let title = wording::name(&puzzle);
        let keywords = Keywords::new(&[&title, &Origin::Own.title()]);
        Self { key, title, content: Content::Own(puzzle), progress, keywords }
    }

    /// The key of its game and its record.
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// Its name in the player's language.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The puzzle itself. A built-in one is read from its text each time.
    pub fn puzzle(&self) -> Puzzle {
        match &self.content {
            Content::BuiltIn(entry) => entry.puzzle(),
            Content::Own(puzzle) => puzzle.clone(),
        }
    }

    /// Its entry in the catalogue, if it is built in.
    pub fn entry(&self) -> Option<&'static Entry> {
        match self.content {
            Content::BuiltIn(entry) => Some(entry),
            Content::Own(_) => None,
        }
    }

    /// How far the player has come with it.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Where it comes from.
    pub fn origin(&self) -> Origin {
        self.entry().map_or(Origin::Own, |entry| Origin::BuiltIn(entry.collection))
    }

    /// The heading that it is listed under.
    pub fn shelf(&self) -> Shelf {
        self.entry().map_or(Shelf::Whole(Origin::Own), Shelf::of)
    }

    /// From 1 to 5. The player's own puzzles have none.
    pub fn difficulty(&self) -> Option<u8> {
        self.entry().map(|entry| entry.difficulty)
    }

    /// The holes that its picture outlines: the first block to clear, if it is a lesson.
    pub fn outlined_holes(&self) -> Holes {
        self.entry().and_then(Entry::lesson).map_or(Holes::NONE, |lesson| lesson.step(0).block)
    }

    /// Its mark, if it has been won.
    pub fn badge(&self) -> Option<Badge> {
        Badge::earned(self.progress, self.entry())
    }

    /// The short line under its title: the player's best result, or else the task.
    pub fn caption(&self) -> String {
        self.best_result().unwrap_or_else(|| self.task())
    }

    /// All that there is to say about it, in phrases, for a tooltip or a screen reader.
    pub fn summary(&self) -> Vec<String> {
        let difficulty = self.difficulty().map(catalogue::difficulty_name);
        let task = match self.entry().filter(|entry| !entry.par_proven && !entry.is_lesson()) {
            Some(entry) => tr!("Par {par} (best known)", par = entry.par),
            None => self.task(),
        };
        let solved =
            self.progress.solved.then(|| BadgeView::new(self.progress, self.entry()).title);
        let phrases =
            [Some(self.title.clone()), difficulty, Some(task), solved, self.best_result()];
        phrases.into_iter().flatten().collect()
    }

    pub(super) fn keywords(&self) -> &Keywords {
        &self.keywords
    }

    /// The par to aim at, or else the number of pegs.
    fn task(&self) -> String {
        match self.entry().and_then(Entry::par_to_make) {
            Some(par) => tr!("Par {par}", par),
            None => wording::pegs(self.puzzle().pegs().len()),
        }
    }

    fn best_result(&self) -> Option<String> {
        match (self.progress.fewest_moves, self.progress.fewest_pegs) {
            (Some(moves), _) => Some(wording::moves(moves)),
            (None, Some(pegs)) => Some(wording::pegs_left(pegs)),
            (None, None) => self.progress.started.then(|| tr!("In progress")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn won_in(moves: usize) -> Progress {
        Progress { solved: true, started: true, fewest_moves: Some(moves), ..Progress::default() }
    }

    fn english(progress: Progress) -> Listing {
        Listing::built_in(catalogue::first(), progress)
    }

    #[test]
    fn the_caption_is_the_best_result_or_else_the_par() {
        let started = Progress { started: true, ..Progress::default() };
        assert_eq!(english(Progress::default()).caption(), "Par 18");
        assert_eq!(english(started).caption(), "In progress");
        assert_eq!(english(Progress { fewest_pegs: Some(3), ..started }).caption(), "3 pegs left");
        assert_eq!(english(won_in(20)).caption(), "20 moves");
    }

    #[test]
    fn an_own_puzzle_has_its_pegs_in_place_of_a_difficulty_and_a_par() {
        let puzzle = catalogue::first().puzzle().named("");
        let own = Listing::own(Key::of_content(&puzzle), puzzle, won_in(18));
        assert_eq!(
            own.summary(),
            ["Untitled Puzzle", "32 pegs", "Solved with the coach", "18 moves"]
        );
        assert_eq!(own.badge(), Some(Badge::Solved));
        assert_eq!(own.shelf().title(), "My Puzzles");
    }

    #[test]
    fn catalogue_order_keeps_each_shelf_together() {
        let shelf = |entry| Listing::built_in(entry, Progress::default()).shelf();
        let mut shelves: Vec<_> = catalogue::entries().iter().map(shelf).collect();
        shelves.dedup();
        assert!(shelves.iter().enumerate().all(|(at, shelf)| !shelves[..at].contains(shelf)));
        assert_eq!(shelves.last().unwrap().title(), "Pack 20: Summit");
    }
}

//! A random puzzle, by board, difficulty and seed.

use std::time::UNIX_EPOCH;

use tr::tr;

use super::ChoosingPage;
use crate::catalogue::{self, Generated, Recipe};
use crate::game::Puzzle;
use crate::play::{Play, Purpose, task::Work, wording};
use crate::store::Key;

/// Seeds that Next Puzzle tries before it settles for a puzzle that is solved.
const TRIES: u8 = 8;

/// The page of a random puzzle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RandomView {
    /// The last one made. It may be a moment behind the recipe.
    pub puzzle: Option<Puzzle>,
    /// Its goal, or what is wrong with the seed.
    pub caption: String,
    /// Whether there is a recipe to play.
    pub playable: bool,
}

#[derive(Default)]
pub struct RandomChoice {
    has_recipe: bool,
    made: Option<Puzzle>,
    /// The recipe that Next Puzzle is trying, and how many more it may.
    pub onward: Option<(Recipe, u8)>,
}

impl RandomChoice {
    pub fn view(&self) -> RandomView {
        let caption = match (self.has_recipe, &self.made) {
            (false, _) => tr!("A seed is a whole number of up to 19 digits"),
            (true, made) => made.as_ref().map_or_default(|made| wording::goal(made.goal(), false)),
        };
        RandomView { puzzle: self.made.clone(), caption, playable: self.has_recipe }
    }
}

impl Play {
    pub(super) fn show_random(&mut self, recipe: Option<Recipe>) {
        self.enter(ChoosingPage::Random);
        self.choices.call_off(&mut self.outbox);
        self.choices.random.has_recipe = recipe.is_some();
        recipe.inspect(|&recipe| self.outbox.start(Purpose::Random, Work::Random(recipe)));
    }

    /// If the task failed, the puzzle of an earlier recipe must not be played in its place.
    pub(in crate::play) fn receive_random(&mut self, puzzle: Option<Puzzle>) {
        if let Some((recipe, tries)) = self.choices.random.onward.take() {
            return match puzzle {
                Some(it) if tries > 0 && self.library.progress(&Key::of_content(&it)).solved => {
                    self.try_onward(Recipe { seed: recipe.seed + 1, ..recipe }, tries - 1);
                }
                Some(puzzle) => self.open_made(puzzle),
                None => self.show_catalogue(),
            };
        }
        self.choices.random.made = puzzle;
        if self.choices.waiting {
            self.play_random();
        }
    }

    /// Has another puzzle made like the one on the board, and says whether that is a random one.
    pub(super) fn open_another_random(&mut self) -> bool {
        let micros = self.now.wall.duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        let Some(Generated::Random(recipe)) = Generated::named(self.open.game().puzzle().name())
        else {
            return false;
        };
        self.try_onward(Recipe { seed: micros as u64 % catalogue::SEEDS, ..recipe }, TRIES);
        true
    }

    fn try_onward(&mut self, recipe: Recipe, tries: u8) {
        self.choices.random.onward = Some((recipe, tries));
        self.outbox.start(Purpose::Random, Work::Random(recipe));
    }

    pub(super) fn play_random(&mut self) {
        let choice = &self.choices.random;
        if self.outbox.awaits(Purpose::Random) {
            self.choices.waiting = true;
        } else if let Some(puzzle) = choice.made.clone().filter(|_| choice.has_recipe) {
            self.open_made(puzzle);
        }
    }
}

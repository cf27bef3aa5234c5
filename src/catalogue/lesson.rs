//! What a lesson says, and when.

use super::entry::translate;
use crate::game::{Game, Holes, Jump, Puzzle};
use crate::notation;

/// A puzzle's teaching.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    /// At least one.
    pub steps: Vec<Step>,
    /// The solution that clears the blocks in turn.
    pub plan: Vec<Jump>,
}

/// A block of pegs to clear, and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// In the player's language.
    pub text: String,
    /// The step lasts for as many jumps as this has pegs.
    pub block: Holes,
}

impl Lesson {
    /// Each step is written `b1 b2 b3 | Text`.
    pub(super) fn new<'a>(
        puzzle: Puzzle,
        steps: impl Iterator<Item = &'a str>,
        plan: &str,
    ) -> Option<Self> {
        let step = |(block, text): (&str, &str)| Step {
            text: translate(text),
            block: block.split(' ').flat_map(str::parse).collect(),
        };
        let steps: Vec<_> = steps.filter_map(|step| step.split_once(" | ")).map(step).collect();
        let plan = notation::play(&Game::new(puzzle), plan).ok()?.played().to_vec();
        (!steps.is_empty()).then_some(Self { steps, plan })
    }

    /// The step that the player is on after that many jumps.
    pub fn step(&self, jumps_played: usize) -> &Step {
        let mut taken = 0;
        let current = self.steps.iter().find(|step| {
            taken += step.block.len();
            jumps_played < taken
        });
        current.unwrap_or(&self.steps[self.steps.len() - 1])
    }
}

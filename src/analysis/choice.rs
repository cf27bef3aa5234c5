//! The jump that lost, beside the others that the player had.

use tr::tr;

use super::{Explanation, Grade, Grades, Mistake, Pointing, grade};
use crate::game::{Game, Holes, Jump};
use crate::solver::{Budget, Solver};

/// Grades every jump that some pegs allow.
pub fn choices(solver: &Solver, pegs: Holes, budget: &Budget) -> Grades {
    grade(solver, pegs, &solver.board().jumps(pegs).collect::<Vec<_>>(), budget)
}

/// "d2 to d4 lost the game".
pub fn losing_jump(played: Jump) -> String {
    tr!("{from} to {to} lost the game", from = played.from, to = played.to)
}

/// A mistake, and what the other jumps would have done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrongChoice {
    /// The jump that lost.
    pub mistake: Mistake,
    /// Every jump in the position before it.
    pub grades: Grades,
}

impl WrongChoice {
    /// Grades the position in which a mistake of a game was made.
    pub fn new(game: &Game, mistake: Mistake, solver: &Solver, budget: &Budget) -> Self {
        Self { mistake, grades: choices(solver, game.pegs_after(mistake.step), budget) }
    }

    /// "3 of the 9 possible jumps still won".
    pub fn summary(&self) -> String {
        let (winning, all) = (self.grades.with(Grade::Winning).count(), self.grades.len());
        match (self.mistake.better, self.grades.with(Grade::Undecided).count()) {
            (None, _) => tr!("The goal was already met"),
            (_, 0) => tr!(
                "{n} of the {all} possible jumps still won"
                    | "{n} of the {all} possible jumps still won" % winning,
                all
            ),
            _ => tr!(
                "At least {n} of the {all} possible jumps still won"
                    | "At least {n} of the {all} possible jumps still won" % winning.max(1),
                all
            ),
        }
    }

    /// For the position before the mistake, with an arrow for each jump that would have won.
    pub fn explain(&self) -> Explanation {
        let played = self.mistake.played;
        let mut arrows: Vec<_> = self.grades.with(Grade::Winning).collect();
        arrows.extend(self.mistake.better.filter(|_| arrows.is_empty()));
        Explanation {
            title: losing_jump(played),
            detail: self.summary(),
            pointing: Pointing { arrows, losing: Some(played), ..Pointing::default() },
        }
    }
}

//! Hints in two steps, from one plan: first the idea of a stage, and then its jumps. In a lost game
//! they can lead to the best that is left.

use super::{Advice, Question, question};
use crate::analysis::Plan;
use crate::game::{Game, Holes, Jump, Outcome, Puzzle};
use crate::play::Play;
use crate::solver::Fewest;

/// What the coach has worked out, and what it has told of it.
#[derive(Default)]
pub(super) struct Hints {
    plan: Option<(Puzzle, Plan)>,
    /// The pegs at the start of the stage whose idea has been given.
    told: Option<Holes>,
    /// The game in which the player asked for the best that is left.
    settled_in: Option<Game>,
    /// The last game that was then proved lost.
    lost: Option<Game>,
    /// The latest line to that best, and the pegs that it starts from.
    best: Option<(Holes, Fewest)>,
}

fn goes_on_from(game: &Game, earlier: Option<&Game>) -> bool {
    earlier.is_some_and(|it| it.puzzle() == game.puzzle() && game.played().starts_with(it.played()))
}

impl Hints {
    /// The plan from the game's position on, and the rest of its first stage.
    fn plan(&self, game: &Game) -> Option<(Plan, Vec<Jump>)> {
        let (_, plan) = self.plan.as_ref().filter(|(puzzle, _)| puzzle == game.puzzle())?;
        plan.from(game.puzzle().board(), game.pegs())
    }

    /// Whether the game goes on from a position in which the player settled for the best that is left.
    pub fn has_settled(&self, game: &Game) -> bool {
        goes_on_from(game, self.settled_in.as_ref())
    }

    /// The rest of the best line, if the game is on it.
    fn best(&self, game: &Game) -> Option<Fewest> {
        let (start, best) = self.best.as_ref().filter(|_| self.has_settled(game))?;
        let (played, rest) =
            best.jumps.split_at_checked(start.len().checked_sub(game.pegs().len())?)?;
        (start.after(played) == game.pegs()).then(|| Fewest { jumps: rest.to_vec(), ..*best })
    }
}

impl Play {
    pub(in crate::play) fn hint(&mut self) {
        let (hints, game) = (&self.coach.hints, self.open.game());
        if let Some(best) = hints.best(game) {
            self.say(Advice::Toward(best))
        } else if hints.has_settled(game) {
            self.ask(Question::BestHint)
        } else if let Some((plan, _)) = hints.plan(game) {
            self.say(Advice::Planned(plan))
        } else if self
            .coach
            .asked
            .is_some_and(|(asked, _)| matches!(asked, Question::Hint | Question::Jump))
        {
            // Whoever asks twice is not kept waiting for the idea.
            self.ask(Question::Jump)
        } else {
            self.ask(Question::Hint)
        }
    }

    pub(in crate::play) fn show_solution(&mut self) {
        let (hints, game) = (&self.coach.hints, self.open.game());
        match hints.best(game) {
            Some(best) => self.say(Advice::BestLine(best)),
            None if hints.has_settled(game) => self.ask(Question::BestLine),
            None => self.ask(Question::Solution),
        }
    }

    pub(in crate::play) fn ask_for_best(&mut self) {
        self.ask_for(Question::Best, question::GLANCE);
    }

    /// Whether the game goes on for the best that is left, and no longer for a win.
    pub(in crate::play) fn plays_for_best(&self) -> bool {
        let game = self.open.game();
        game.outcome() == Outcome::Playing && self.coach.hints.has_settled(game)
    }

    /// Whether the search for that best has proved that it is no win.
    pub(in crate::play) fn is_proved_lost(&self) -> bool {
        goes_on_from(self.open.game(), self.coach.hints.lost.as_ref())
    }

    /// Hints begin again with an idea, and play for a win.
    pub(in crate::play) fn forget_hints(&mut self) {
        self.coach.hints = Hints::default();
    }

    /// The plan that a solution should go on with.
    pub(super) fn plan_so_far(&self) -> Option<Plan> {
        Some(self.coach.hints.plan(self.open.game())?.0)
    }

    /// Keeps what an answer has worked out, and turns a plan into its next idea or jump.
    pub(super) fn keep_plans(&mut self, advice: Advice) -> Advice {
        // In a lesson, the coach outlines nothing that the lesson does not teach.
        let blocks =
            self.open.lesson.as_ref().map(|it| Vec::from_iter(it.steps.iter().map(|it| it.block)));
        let advice = match (advice, blocks) {
            (Advice::Planned(plan), Some(blocks)) => Advice::Planned(plan.keeping_to(&blocks)),
            (Advice::Solution(plan), Some(blocks)) => Advice::Solution(plan.keeping_to(&blocks)),
            (advice, _) => advice,
        };
        let (hints, game) = (&mut self.coach.hints, self.open.game());
        match &advice {
            Advice::Planned(plan) | Advice::Solution(plan) => {
                hints.plan = Some((game.puzzle().clone(), plan.clone()));
            }
            Advice::Best { best, .. } | Advice::Toward(best) | Advice::BestLine(best) => {
                hints.best = Some((game.pegs(), best.clone()));
                if matches!(advice, Advice::Best { lost: true, .. }) {
                    hints.lost = Some(game.clone());
                }
                if !hints.has_settled(game) {
                    hints.settled_in = Some(game.clone());
                }
            }
            Advice::NotLost => hints.settled_in = None,
            _ => {}
        }
        let (Advice::Planned(_), Some((plan, rest))) = (&advice, hints.plan(game)) else {
            return advice;
        };
        let stage = &plan.stages[0];
        let is_new =
            hints.told.replace(stage.start) != Some(stage.start) && stage.start == game.pegs();
        match stage.idea().filter(|_| is_new) {
            Some(idea) => Advice::Idea(idea),
            None => Advice::Try(rest[0], stage.caption(game.pegs())),
        }
    }

    /// Answers at once, as if the solver had.
    pub(super) fn say(&mut self, advice: Advice) {
        self.dismiss_coach();
        self.messages.drop_note();
        self.advise(Some(advice));
    }
}

//! Try Again: the player goes back to their mistake, looks for a jump that wins, and is told at once.

use super::{Advice, Question};
use crate::analysis::{Grade, WrongChoice};
use crate::play::{Event, Play};

impl Play {
    pub(in crate::play) fn try_again(&mut self) {
        match self.known_mistake().filter(|choice| choice.mistake.better.is_some()) {
            Some(choice) => self.say(Advice::Retry(choice)),
            None => self.ask(Question::TryAgain),
        }
        // The review has said its part, and the board needs the room.
        self.show_review(false);
    }

    /// Goes to the position before the jump that lost, and draws it beside those that would have won.
    pub(in crate::play) fn show_mistake(&mut self) {
        self.known_mistake().into_iter().for_each(|choice| self.say(Advice::Instead(choice)));
    }

    /// The mistake that the coach or the open review is speaking of.
    pub(in crate::play) fn known_mistake(&self) -> Option<WrongChoice> {
        match &self.coach.advice {
            Some(Advice::Instead(it) | Advice::Retry(it) | Advice::Missed(it)) => Some(it.clone()),
            _ => self.reviewed_mistake().filter(|_| self.coach.reviewing),
        }
    }

    /// The mistake that the player is trying to mend just now.
    pub(in crate::play) fn retrying(&self) -> Option<WrongChoice> {
        match &self.coach.advice {
            Some(Advice::Retry(choice)) => Some(choice.clone()),
            _ => None,
        }
    }

    /// Says how the jump that the player has just tried turns out.
    pub(super) fn judge_retry(&mut self, choice: WrongChoice, events: &[Event]) {
        let grade = match events {
            [Event::Jumped(first), ..] if choice.grades.of(*first) == Some(Grade::Losing) => {
                Grade::Losing
            }
            [Event::Jumped(only)] => choice.grades.of(*only).unwrap_or(Grade::Undecided),
            _ => Grade::Undecided,
        };
        match grade {
            Grade::Winning => self.say(Advice::Found),
            Grade::Losing => self.say(Advice::Missed(choice)),
            Grade::Undecided => self.ask(Question::Tried),
        }
    }
}

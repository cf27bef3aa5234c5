//! When each [`Action`] is allowed, and what it does.

use super::coach::{Playback, Question};
use super::{Action, Attempts, Dialog, Effect, Mode, Play};
use crate::game::Outcome;

impl Play {
    pub(super) fn allows(&self, action: Action) -> bool {
        let (attempts, watching) = (&self.open.attempts, matches!(self.mode, Mode::Watching(_)));
        let unsolved = self.open.game().outcome() != Outcome::Won;
        let is_offered = || {
            let button = self.messages.shown().and_then(|message| message.button.as_ref());
            button.is_some_and(|(_, offered)| *offered == action)
        };
        match action {
            // A paste that misses the editor's name field must not take the player away from it.
            Action::Edit | Action::Paste | Action::Learn | Action::Practice => {
                !matches!(self.mode, Mode::Editing)
            }
            Action::Copy | Action::SaveAs => !matches!(self.mode, Mode::Choosing(_)),
            Action::Undelete => matches!(self.mode, Mode::Choosing(_)) && !self.deleted.is_empty(),
            _ if !self.shows_board() => self.practice_allows(action),
            Action::DeclineLessons => self.offers_lessons(),
            Action::BackToLesson => self.strayed_after().is_some(),
            Action::EnglishGame => self.open.lesson.is_some(),
            Action::Undo => !self.shown().played().is_empty(),
            Action::Redo if watching => !self.shown().undone().is_empty(),
            Action::Redo => attempts.can_redo(),
            Action::Restart => watching || !attempts.is_fresh(),
            Action::PreviousAttempt => !attempts.earlier().is_empty(),
            Action::Replay => !self.open.record.win.is_empty(),
            Action::CopyResult => self.shows_daily_win(),
            Action::UseUsualGoal => is_offered(),
            Action::Readings => self.has_other_readings(),
            Action::AcceptReading => self.inference().is_some(),
            Action::Hint | Action::WayBack | Action::TryAgain => unsolved,
            Action::Best => self.open.game().outcome() == Outcome::Playing,
            Action::Solution => unsolved || watching,
            Action::StepBack | Action::StepForward | Action::TakeOver => watching,
            Action::Check | Action::StopCheck => self.coach.reviewing,
            Action::ShowMistake => self.known_mistake().is_some(),
            Action::Choose
            | Action::NextPuzzle
            | Action::Records
            | Action::SpeakPosition
            | Action::ThinkLonger
            | Action::Review
            | Action::Dismiss => true,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        if self.act_in_practice(action) {
            return;
        }
        let watching = matches!(self.mode, Mode::Watching(_));
        match action {
            Action::Undo | Action::StepBack if watching => self.control(Playback::step_back),
            Action::Redo | Action::StepForward if watching => self.control(Playback::step_forward),
            Action::Solution if watching => self.control(Playback::toggle),
            Action::Undo | Action::StepBack => self.change(Attempts::undo),
            Action::Redo | Action::StepForward => self.change(Attempts::redo),
            Action::Restart => self.leave_attempt(Attempts::restart),
            Action::PreviousAttempt => self.leave_attempt(Attempts::previous),
            Action::Choose => self.show_catalogue(),
            Action::NextPuzzle => self.open_next(),
            Action::Records => self.outbox.push(Effect::Ask(Dialog::Records(self.records_view()))),
            Action::SpeakPosition => self.speak_position(),
            Action::Replay => self.replay(),
            Action::Learn => self.learn(),
            Action::DeclineLessons => self.answer_offer(),
            Action::BackToLesson => self.return_to_lesson(),
            Action::EnglishGame => self.play_english(),
            Action::Practice => self.practise(),
            Action::Edit => self.show_editor(),
            Action::Copy => self.copy(),
            Action::CopyResult => self.copy_result(),
            Action::Paste => self.outbox.push(Effect::Paste),
            Action::SaveAs => self.save_as(),
            Action::UseUsualGoal => self.use_usual_goal(),
            Action::Readings => self.show_readings(),
            Action::AcceptReading => self.accept_reading(),
            Action::Undelete => self.undelete(),
            Action::Hint => self.hint(),
            Action::Best => self.ask_for_best(),
            Action::TryAgain => self.try_again(),
            Action::WayBack => self.ask(Question::WayBack),
            Action::Solution => self.show_solution(),
            Action::ThinkLonger => self.think_longer(),
            Action::TakeOver => self.take_over(),
            Action::Review => self.show_review(!self.coach.reviewing),
            Action::Check => self.check(),
            Action::StopCheck => self.stop_check(),
            Action::ShowMistake => self.show_mistake(),
            Action::Dismiss if self.coach_status().is_some() => self.dismiss_coach(),
            Action::Dismiss => {
                self.dismiss_coach();
                self.show_review(false);
            }
        }
    }

    /// The coach falls silent even if the attempt stays as it is.
    fn leave_attempt(&mut self, leave: fn(&mut Attempts)) {
        self.dismiss_coach();
        self.forget_hints();
        self.change(leave);
    }
}

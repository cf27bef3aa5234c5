//! The coach, which gives nothing away until it is asked.
//!
//! A `question` goes to the solver and comes back as `advice`, or as a solution whose `playback`
//! the player is `watching`. `hints` follow one plan. The `review` looks for the jump that lost,
//! which the player can then `retry`.

mod advice;
mod finding;
mod hints;
mod playback;
mod question;
mod retry;
mod review;
mod watching;

use std::time::{Duration, Instant};

use super::task::Work;
use super::{Event, Mode, Play, Purpose, Status};
use crate::analysis::{Grades, Pointing, WrongChoice};
use crate::game::{Game, Hole, Outcome};
pub(super) use advice::Advice;
pub(super) use finding::Finding;
pub(super) use playback::Playback;
pub(super) use question::{Inquiry, Question, Thinker};
pub use review::{ReviewRow, ReviewView, Share};

/// An answer that comes sooner than this needs no word about the wait.
const PROMPT: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(super) struct Coach {
    advice: Option<Advice>,
    /// The question that has yet to be answered, and the time that each search gets.
    asked: Option<(Question, Duration)>,
    /// When to say that it is thinking.
    slow_at: Option<Instant>,
    hints: hints::Hints,
    pub grades: Grades,
    /// Whether the review is open.
    pub reviewing: bool,
    review: Option<review::Review>,
}

impl Coach {
    pub fn slow_at(&self) -> Option<Instant> {
        self.slow_at
    }
}

impl Play {
    /// What the coach has to say, if anything.
    pub(super) fn coach_status(&self) -> Option<Status> {
        match &self.mode {
            Mode::Watching(playback) => Some(playback.status()),
            Mode::Practising(drill) => Some(drill.status()),
            _ => self.coach.advice.as_ref().map(|advice| advice.status(self.open.game())),
        }
    }

    pub(super) fn coach_pointing(&self) -> Pointing {
        match &self.mode {
            Mode::Watching(playback) => playback.pointing(),
            Mode::Practising(drill) => drill.pointing(),
            _ => self.coach.advice.as_ref().map_or_default(Advice::pointing),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.ask_for(question, question::FIRST_TRY);
    }

    /// Puts the question that got no answer again, with more time.
    pub(super) fn think_longer(&mut self) {
        if let Some(Advice::Unsure(question, time)) = self.coach.advice {
            self.ask_for(question, question::longer(time));
        }
    }

    /// Does what the preferences, an open review and a mistake being `retried` call for after any command.
    pub(super) fn coach_unasked(&mut self, events: &[Event], retried: Option<WrongChoice>) {
        let jumped = matches!((events.last(), &self.mode), (Some(Event::Jumped(_)), Mode::Playing));
        if let Some(choice) = retried.filter(|_| jumped) {
            self.judge_retry(choice, events);
        } else if jumped && self.wants_warning() {
            self.ask(Question::Warning);
        }
        self.check_if_over();
        self.note_review();
    }

    /// Whoever plays for the best that is left knows that the game is lost.
    fn wants_warning(&self) -> bool {
        let is_playing = self.open.game().outcome() == Outcome::Playing;
        self.preferences.warn && is_playing && !self.plays_for_best()
    }

    /// Stops thinking, advising, marking and showing a solution.
    pub(super) fn dismiss_coach(&mut self) {
        self.forget_question();
        self.coach.advice = None;
        self.drop_marks();
        if matches!(self.mode, Mode::Watching(_)) {
            self.mode = Mode::Playing;
        }
    }

    pub(super) fn pick_up(&mut self, from: Hole) {
        self.sound_pick_up();
        self.control(Playback::pause);
        if self.preferences.mark_safe {
            self.free_solver();
            self.inquire(Purpose::Grades, self.shown().clone(), Inquiry::Grades(from));
        }
    }

    pub(super) fn mark(&mut self, grades: Grades) {
        if grades != Grades::default() {
            self.note_help();
        }
        self.coach.grades = grades;
    }

    pub(super) fn drop_marks(&mut self) {
        self.outbox.cancel(Purpose::Grades);
        self.coach.grades = Grades::default();
    }

    /// Calls off a warning that is on its way, which would count as help.
    pub(super) fn drop_warning(&mut self) {
        if self.coach.asked.is_some_and(|asked| asked == (Question::Warning, question::FIRST_TRY)) {
            self.forget_question();
        }
    }

    /// Gives the answer to a question. With none, the coach has nothing to say.
    pub(super) fn advise(&mut self, advice: Option<Advice>) {
        let asked = self.coach.asked;
        self.forget_question();
        self.told.advice = None;
        if advice.as_ref().is_some_and(Advice::helps) {
            self.note_help();
        }
        let advice = advice.map(|advice| self.keep_plans(advice));
        let (game, now) = (self.open.game(), self.now.instant);
        match &advice {
            Some(Advice::Solution(plan)) => return self.watch(Playback::of_plan(game, plan, now)),
            Some(Advice::BestLine(best)) => {
                return self.watch(Playback::of_best_try(game, &best.jumps, now));
            }
            Some(Advice::Winnable { back, .. }) => self.seek(game.played().len() - back),
            Some(Advice::Instead(choice) | Advice::Retry(choice)) => self.seek(choice.mistake.step),
            // What a glance has found is shown while the search goes on.
            Some(Advice::Best { best, .. })
                if !best.proven && asked == Some((Question::Best, question::GLANCE)) =>
            {
                self.ask(Question::Best)
            }
            _ => {}
        }
        self.coach.advice = advice;
    }

    /// Answers a question whose task failed.
    pub(super) fn advise_unsure(&mut self) {
        self.advise(self.coach.asked.map(|(question, time)| Advice::Unsure(question, time)));
    }

    pub(super) fn wake_coach(&mut self) {
        let now = self.now.instant;
        if self.coach.slow_at.take_if(|slow_at| *slow_at <= now).is_some() {
            self.coach.advice = Some(Advice::Thinking);
        }
        if let Mode::Watching(playback) = &self.mode
            && playback.next_jump_at().is_some_and(|due| due <= now)
        {
            self.control(Playback::advance);
        }
    }

    fn ask_for(&mut self, question: Question, time: Duration) {
        // Questions are about the player's own position, which a solution would hide.
        if matches!(self.mode, Mode::Watching(_)) {
            self.dismiss_coach();
        }
        if !question.is_unasked(time) {
            self.free_solver();
            self.messages.drop_note();
            self.coach.slow_at = Some(self.now.instant + PROMPT);
        }
        self.coach.asked = Some((question, time));
        let inquiry = Inquiry::Advice(question, time, self.plan_so_far());
        self.inquire(Purpose::Advice, self.open.game().clone(), inquiry);
    }

    /// Ends any long search, since the solver does one thing at a time and another is coming.
    fn free_solver(&mut self) {
        if self.coach.advice.take_if(|advice| *advice == Advice::Thinking).is_some() {
            self.forget_question();
        }
        self.stop_check();
    }

    fn forget_question(&mut self) {
        self.outbox.cancel(Purpose::Advice);
        (self.coach.asked, self.coach.slow_at) = (None, None);
    }

    fn inquire(&mut self, purpose: Purpose, game: Game, inquiry: Inquiry) {
        self.outbox.start(purpose, Work::Coach { game, entry: self.open.entry, inquiry });
    }
}

//! The way into the lessons, through them, and on to the English game.

use tr::tr;

use super::{Action, Attempts, ButtonStyle, Event, Mode, Offer, Play, Save, Status, lesson};
use crate::catalogue::{self, Guide, lessons};
use crate::game::{Game, Goal, Outcome, Puzzle};
use crate::store::{Key, Record, alike};

fn offer(label: String, action: Action, style: ButtonStyle) -> Offer {
    Offer { label, action, style }
}

impl Play {
    /// Opens the first lesson that is not solved, or else the first of all.
    pub(super) fn learn(&mut self) {
        let library = self.whole_library();
        let next = lessons().find(|entry| !library.progress(&Key::of_entry(entry)).solved);
        next.or(lessons().next()).into_iter().for_each(|entry| self.open_entry(entry));
    }

    /// The lessons are not offered again.
    pub(super) fn answer_offer(&mut self) {
        if !self.offer_answered {
            self.offer_answered = true;
            self.outbox.save(Save::OfferAnswered);
        }
    }

    /// Opening a lesson in any way takes the offer, and a finished one begins again.
    pub(super) fn begin_lesson(&mut self) {
        if self.open.lesson.is_some() {
            self.answer_offer();
            if self.open.game().outcome() == Outcome::Won {
                self.change(Attempts::restart);
            }
        }
    }

    /// Opens the English game at its start, from where hints follow the lessons.
    pub(super) fn play_english(&mut self) {
        self.open_entry(catalogue::first());
        self.forget_hints();
        self.change(Attempts::restart);
        self.open.reminds = true;
    }

    /// The lessons are offered before the very first jump and at a dead end, but not to a winner.
    pub(super) fn offers_lessons(&self) -> bool {
        let open = &self.open;
        let is_moment = match open.game().outcome() {
            Outcome::Playing => !open.attempts.has_jump() && open.entry == Some(catalogue::first()),
            Outcome::Stuck | Outcome::WrongHole(_) => !open.game().played().is_empty(),
            Outcome::Won => false,
        };
        is_moment && !self.offer_answered && open.lesson.is_none() && !open.progress().solved
    }

    /// How many jumps lead to the last position on the lesson's path, if the player has left it.
    pub(super) fn strayed_after(&self) -> Option<usize> {
        lesson::strayed_after(self.open.lesson.as_ref()?, self.open.game())
    }

    pub(super) fn return_to_lesson(&mut self) {
        self.strayed_after().into_iter().for_each(|jumps| self.seek(jumps));
    }

    /// In the lesson on lost games, the coach says unasked what a stray jump has done.
    pub(super) fn explain_stray(&mut self, events: &[Event]) {
        if let (Some(Event::Jumped(_)), Mode::Playing) = (events.last(), &self.mode)
            && let (Some(lesson), Some(jumps)) = (&self.open.lesson, self.strayed_after())
            && lesson.step(jumps).guide == Guide::Reason
        {
            self.hint();
        }
    }

    /// The record of a lesson from when its goal was any hole, if its win meets today's goal too.
    pub(super) fn earlier_record(&self, key: &Key, puzzle: &Puzzle) -> Option<Record> {
        key.entry().filter(|entry| entry.is_lesson())?;
        let earlier = Puzzle::new(puzzle.board(), puzzle.pegs(), Goal::Anywhere).ok()?;
        let record = self.store.record(key, &earlier).ok()??;
        let holds = Game::after(puzzle.clone(), &record.win).outcome() == Outcome::Won;
        holds.then(|| Record { puzzle: puzzle.clone(), ..record })
    }

    /// Adds the buttons that lead into the lessons, if it is the moment for them.
    pub(super) fn offer_lessons(&self, status: &mut Status) {
        if self.offers_lessons() && self.coach_status().is_none() {
            let learn = |label| offer(label, Action::Learn, ButtonStyle::Plain);
            if self.shown().outcome() == Outcome::Playing {
                let close = ButtonStyle::Icon("window-close-symbolic");
                let decline = offer(tr!("No Lessons, Thanks"), Action::DeclineLessons, close);
                status.offers.splice(..0, [learn(tr!("Learn to Play")), decline]);
            } else {
                // The buttons of a dead end leave room for only a word.
                status.offers.push(learn(tr!("Learn")));
            }
        }
    }

    /// In a lesson, adds the buttons that lead back to its path, and on from it.
    pub(super) fn add_lesson_offers(&self, status: &mut Status) {
        let (game, offers) = (self.shown(), &mut status.offers);
        if self.open.lesson.is_none() {
            return;
        }
        if matches!(self.mode, Mode::Watching(_)) {
            if game.outcome() == Outcome::Won {
                offers.retain(|it| matches!(it.action, Action::StepBack | Action::Solution));
                offers.push(offer(tr!("Try It Yourself"), Action::Dismiss, ButtonStyle::Suggested));
            }
        } else if self.strayed_after().is_some() {
            let back = offer(tr!("Go Back"), Action::BackToLesson, ButtonStyle::Suggested);
            offers.retain(|it| matches!(it.action, Action::Hint | Action::Restart));
            offers.insert(0, back);
        } else if game.outcome() == Outcome::Won {
            if let Some(place) = lessons().position(|entry| self.open.key.entry() == Some(entry)) {
                let (number, count) = (place + 1, lessons().count());
                status.detail = tr!("Lesson {number} of {count}", number, count);
            }
            let next = offers.iter_mut().find(|it| it.action == Action::NextPuzzle);
            next.into_iter().for_each(|next| next.label = tr!("Next Lesson"));
            let english = |style| offer(tr!("English Game"), Action::EnglishGame, style);
            if self.open.entry == lessons().last() {
                offers.retain(|it| it.action != Action::NextPuzzle);
                offers.push(english(ButtonStyle::Suggested));
            } else if alike(game.puzzle(), &catalogue::first().puzzle()) {
                offers.insert(offers.len().saturating_sub(1), english(ButtonStyle::Plain));
            }
        } else if game.played().is_empty() && self.coach_status().is_none() {
            offers.insert(0, offer(tr!("Watch First"), Action::Solution, ButtonStyle::Quiet));
        }
    }
}

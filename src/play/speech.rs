//! Tells the screen reader what is new, and only that.

use tr::tr;

use super::{Effect, Event, MessageId, Mode, Play, wording};
use crate::game::{Holes, Outcome};
use crate::store::Key;
use crate::text::sentences;

/// What the screen reader was last told of.
#[derive(Default)]
pub(super) struct Told {
    /// Forgetting this has the same advice spoken again.
    pub advice: Option<String>,
    game: Option<Key>,
    review: Option<String>,
    lesson: Option<String>,
    cue: Option<String>,
    inference: Option<String>,
    message: Option<MessageId>,
}

impl Play {
    /// Says whether the toolkit speaks each toast itself, so that it is not said twice.
    pub fn with_spoken_toasts(self, spoken_toasts: bool) -> Self {
        Self { spoken_toasts, ..self }
    }

    pub(super) fn speak(&mut self, events: &[Event]) {
        let event = events.last();
        let (lesson, cue) = self.lesson().map(|lesson| (lesson.text, lesson.cue)).unzip();
        let now = Told {
            advice: self.coach_status().map(|status| {
                sentences([vec![status.spoken()], self.coach_pointing().spoken()].concat())
            }),
            game: self.shows_board().then(|| self.open.key.clone()),
            review: self.review_status().map(|status| status.spoken()),
            lesson,
            cue: cue.filter(|cue| !cue.is_empty() && matches!(self.mode, Mode::Playing)),
            inference: self
                .inference()
                .filter(|_| self.shows_board())
                .map(|phrases| sentences([vec![tr!("Read from your text")], phrases].concat())),
            message: self.messages.shown().map(|message| message.id),
        };
        let over = event.is_some() && self.shown().outcome() != Outcome::Playing;
        let advice =
            now.advice.clone().filter(|_| event.is_some() || now.advice != self.told.advice);
        let arrived = now.game.is_some() && now.game != self.told.game;
        let coach_has_gone = event.is_none() && self.told.advice.is_some() && now.advice.is_none();
        let tells_status = over || arrived || coach_has_gone && self.shows_board();
        let ending = (tells_status && advice.is_none()).then(|| {
            let status = self.status(true);
            if self.spoken_toasts && self.tells_of_dead_end() {
                status.detail
            } else {
                status.spoken()
            }
        });
        // The toast at a dead end says nothing that the status does not.
        let message = self.messages.shown().filter(|message| {
            let is_new = now.message != self.told.message && !self.spoken_toasts;
            is_new && !(over && message.button.is_some())
        });
        let parts = [
            arrived.then(|| self.open.title()),
            (arrived || event.is_some())
                .then(|| wording::events(events, self.shown().pegs().len())),
            self.onward(events).map(|holes| tr!("Can go on to {holes}", holes)),
            advice.or(ending),
            now.review.as_ref().filter(|_| self.told.review.is_none()).map(|_| tr!("Review")),
            now.review.clone().filter(|_| now.review != self.told.review),
            message.map(|message| message.text.clone()),
            now.inference.clone().filter(|_| now.inference != self.told.inference),
            now.lesson.clone().filter(|_| now.lesson != self.told.lesson),
            now.cue.clone().filter(|_| now.cue != self.told.cue),
        ];
        self.told = now;
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        if !parts.is_empty() {
            self.outbox.push(Effect::Say(sentences(parts)));
        }
    }

    /// Reads out the goal, and the pegs or else the empty holes, whichever are fewer.
    pub(super) fn speak_position(&mut self) {
        let (puzzle, pegs) = (self.shown().puzzle(), self.shown().pegs());
        let (empty, goal) = (puzzle.board().holes - pegs, puzzle.goal().holes());
        let parts = [
            Some(wording::pegs(pegs.len())),
            Some(match (1..pegs.len()).contains(&empty.len()) {
                true => tr!("Empty: {holes}", holes = empty),
                false => tr!("Pegs: {holes}", holes = pegs),
            }),
            Some(wording::goal(puzzle.goal(), true)),
            (goal.len() > 1).then(|| tr!("Stars: {holes}", holes = goal)),
        ];
        self.outbox.push(Effect::Say(sentences(parts.into_iter().flatten())));
    }

    /// Where the peg that the player has just landed can jump next.
    fn onward(&self, events: &[Event]) -> Option<Holes> {
        let (Some(Event::Jumped(last)), Mode::Playing) = (events.last(), &self.mode) else {
            return None;
        };
        // A lesson may be asking for another peg.
        let asked =
            self.lesson().and_then(|it| it.arrow.map(|jump| jump.from).or(it.marked.only()));
        if asked.is_some_and(|peg| peg != last.to) {
            return None;
        }
        let game = self.shown();
        Some(game.puzzle().board().landings(game.pegs(), last.to)).filter(|holes| !holes.is_empty())
    }
}

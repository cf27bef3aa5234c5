//! Tells the screen reader what is new, and only that.

use tr::tr;

use super::{Effect, Event, MessageId, Mode, Play, wording};
use crate::game::{Holes, Outcome};
use crate::text::sentences;

/// What the screen reader was last told of.
#[derive(Default)]
pub(super) struct Told {
    /// Forgetting this has the same advice spoken again.
    pub advice: Option<String>,
    lesson: Option<String>,
    cue: Option<String>,
    inference: Option<String>,
    message: Option<MessageId>,
}

impl Play {
    pub(super) fn speak(&mut self, events: &[Event]) {
        let event = events.last();
        let (lesson, cue) = self.lesson().map(|lesson| (lesson.text, lesson.cue)).unzip();
        let now = Told {
            advice: self.coach_status().map(|status| {
                sentences([vec![status.spoken()], self.coach_pointing().spoken()].concat())
            }),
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
        let ending = (over && advice.is_none()).then(|| self.status(true).spoken());
        // The toast at a dead end says nothing that the status does not.
        let message = self.messages.shown().filter(|message| {
            now.message != self.told.message && !(over && message.button.is_some())
        });
        let parts = [
            event.map(|_| wording::events(events, self.shown().pegs().len())),
            self.onward(events).map(|holes| tr!("Can go on to {holes}", holes)),
            advice.or(ending),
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

    /// Where the peg that the player has just landed can jump next.
    fn onward(&self, events: &[Event]) -> Option<Holes> {
        let (Some(Event::Jumped(last)), Mode::Playing) = (events.last(), &self.mode) else {
            return None;
        };
        let game = self.shown();
        Some(game.puzzle().board().landings(game.pegs(), last.to)).filter(|holes| !holes.is_empty())
    }
}

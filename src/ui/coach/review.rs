//! The search for the jump that lost. It covers the undone jumps too, so its result holds while
//! the player moves back and forth through the game.

use std::time::Duration;

use gtk::subclass::prelude::*;
use tr::tr;

use super::worker::{News, Tools};
use super::{Coach, Help, advice::Advice, question};
use crate::coach::{Mistake, Turn};
use crate::game::{Game, Outcome};
use crate::ui::status_bar::{Status, Style};
use crate::ui::wording;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The game under review, at the end of its line.
    game: Game,
    /// The time for each verdict.
    time: Duration,
    /// Nothing while the search goes on.
    turn: Option<Turn>,
}

impl Review {
    pub fn mistake(&self) -> Option<Mistake> {
        self.turn?.mistake(&self.game)
    }

    /// Whether it tells the player anything that the end of the game did not.
    pub fn helps(&self) -> bool {
        let proved = |turn: Turn| turn.last_winnable.is_some();
        self.game.outcome() != Outcome::Won && self.turn.is_some_and(proved)
    }

    /// Whether it is as true of that game as of its own.
    fn holds_for(&self, game: &Game) -> bool {
        let same_mistake =
            |mistake: Mistake| game.line().starts_with(&self.game.line()[..=mistake.step]);
        game.puzzle() == self.game.puzzle()
            && self.mistake().map_or(game.line() == self.game.line(), same_mistake)
    }

    /// What was found, or the offer to look.
    pub fn status(review: Option<&Self>) -> Status {
        let Some(review) = review else {
            return Status::new(String::new(), tr!("The coach can look for a losing jump.")).offer(
                tr!("Check My Jumps"),
                "win.check",
                Style::Plain,
            );
        };
        let Some(turn) = review.turn else {
            let thinking = Status::new(tr!("Thinking…"), String::new());
            return thinking.offer(tr!("Stop"), "win.stop-check", Style::Plain);
        };
        let unsure = |detail| {
            Status::new(tr!("The coach is not sure"), detail).offer(
                tr!("Think Longer"),
                "win.check",
                Style::Plain,
            )
        };
        match review.mistake() {
            Some(mistake) => {
                Status::new(wording::losing_jump(mistake.played), wording::better_jump(&mistake))
                    .offer(tr!("Show Me"), "win.show-mistake", Style::Plain)
            }
            None if review.game.outcome() == Outcome::Won => {
                Status::new(tr!("No losing jump"), tr!("The game was won"))
            }
            None if turn.last_winnable == Some(review.game.line().len()) => {
                Status::new(tr!("No losing jump"), tr!("The game can still be won"))
            }
            None if turn.first_lost == Some(0) => {
                Status::new(tr!("No losing jump"), tr!("This puzzle cannot be won"))
            }
            None if turn.first_lost.is_some() => {
                unsure(tr!("The game is lost, but by which jump?"))
            }
            None => unsure(tr!("No win found, and no proof")),
        }
    }
}

impl Coach {
    pub(super) fn review(&self) -> Option<Review> {
        self.imp().review.borrow().clone()
    }

    /// Looks for the jump that lost, and for longer if it has looked before.
    pub fn check(&self) {
        self.make_way();
        self.start_check();
    }

    /// Ends a search that is under way as if its time had run out.
    pub fn give_up_check(&self) {
        if let Some(review) = self.review().filter(|review| review.turn.is_none()) {
            self.imp().reviewing.take();
            self.give(Help::Review(Review { turn: Some(Turn::default()), ..review }));
        }
    }

    fn start_check(&self) {
        let time = self.review().map_or(question::FIRST_TRY, |last| question::longer(last.time));
        let review = Review { game: at_its_end(self.session().game()), time, turn: None };
        self.imp().review.replace(Some(review.clone()));
        let job = move |tools: &Tools| {
            let judge = |pegs| tools.solver.verdict(pegs, &tools.budget(time));
            Review { turn: Some(Turn::find(&review.game, 0, judge)), ..review }
        };
        self.imp().reviewing.replace(self.start(job, |coach, news| match news {
            News::Slow => coach.announce(),
            News::Failed => coach.give_up_check(),
            News::Done(review) => coach.give(Help::Review(review)),
        }));
    }

    /// A game that is over has no secret left, so its review needs no asking for.
    pub(super) fn check_if_over(&self) {
        let over = at_its_end(self.session().game()).outcome() != Outcome::Playing;
        if over && self.review().is_none() {
            self.start_check();
        }
    }

    /// Stops a search that nobody is waiting for any more.
    pub fn stop_checking(&self) {
        self.imp().reviewing.take();
        self.imp().review.borrow_mut().take_if(|review| review.turn.is_none());
    }

    /// Goes to the position before the jump that lost, and draws one that would have won.
    pub fn show_mistake(&self) {
        if let Some(mistake) = self.review().and_then(|review| review.mistake()) {
            self.session().change(|game| game.seek(mistake.step));
            self.forget_position();
            self.give(Help::Advice(Advice::Instead(mistake)));
        }
    }

    pub(super) fn follow_line(&self, game: &Game) {
        if self.imp().review.borrow_mut().take_if(|review| !review.holds_for(game)).is_some() {
            self.imp().reviewing.take();
        }
    }
}

fn at_its_end(mut game: Game) -> Game {
    game.seek(game.line().len());
    game
}

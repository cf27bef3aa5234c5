//! The search for the jump that lost. It covers the undone jumps too, so its result holds while
//! the player moves back and forth through the game.

use std::time::Duration;

use tr::tr;

use super::{Finding, Inquiry, question};
use crate::analysis::{Grade, Grades, Mistake, WrongChoice};
use crate::game::{Game, Jump, Outcome, moves};
use crate::play::{Action, ButtonStyle, Play, Purpose, Status, wording};
use crate::text::sentences;

/// The review panel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewView {
    /// One for each position of the line, from the start.
    pub rows: Vec<ReviewRow>,
    /// The row of the player's present position.
    pub selected: usize,
    /// What the coach makes of the line.
    pub status: Status,
}

/// A position, named by the jump that leads to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewRow {
    /// The number of the move, if this jump begins one.
    pub number: Option<usize>,
    /// The jump. The start has none.
    pub jump: Option<Jump>,
    /// Whether it lost the game.
    pub lost: bool,
    /// How many jumps would have won in its place, once the coach has looked.
    pub share: Option<Share>,
}

/// How narrow the game was at one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    /// The jumps that won.
    pub winning: usize,
    /// The jumps that there were.
    pub all: usize,
}

impl Share {
    /// The share, if every jump has been decided.
    pub(super) fn of(grades: &Grades) -> Option<Self> {
        let share = Self { winning: grades.with(Grade::Winning).count(), all: grades.len() };
        grades.with(Grade::Undecided).next().is_none().then_some(share)
    }

    /// "3 of 9 jumps won".
    pub fn text(self) -> String {
        tr!(
            "{winning} of {n} jump won" | "{winning} of {n} jumps won" % self.all,
            winning = self.winning
        )
    }
}

impl ReviewRow {
    /// What it shows.
    pub fn text(&self) -> String {
        // Translators: the position before any jump.
        self.jump.map_or_else(|| tr!("review" => "Start"), wording::jump)
    }

    /// What a screen reader calls it.
    pub fn spoken(&self) -> String {
        let Some(played) = self.jump else { return self.text() };
        let jump = if self.lost { wording::losing_jump(played) } else { self.text() };
        let name = match self.number {
            Some(number) => tr!("Move {number}: {jump}", number, jump),
            None => tr!("Same move: {jump}", jump),
        };
        sentences([name].into_iter().chain(self.share.map(Share::text)))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The game under review, at the end of its line.
    game: Game,
    /// The time for the search.
    time: Duration,
    /// Nothing while the search goes on.
    finding: Option<Finding>,
}

impl Review {
    pub fn mistake(&self) -> Option<Mistake> {
        Some(self.finding.as_ref()?.choice.as_ref()?.mistake)
    }

    /// Whether it tells the player anything that the end of the game did not.
    pub fn helps(&self) -> bool {
        let proved = |finding: &Finding| finding.turn.last_winnable.is_some();
        self.game.outcome() != Outcome::Won && self.finding.as_ref().is_some_and(proved)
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
                Action::Check,
                ButtonStyle::Plain,
            );
        };
        let Some(Finding { turn, choice, .. }) = &review.finding else {
            let thinking = Status::new(tr!("Thinking…"), String::new());
            return thinking.offer(tr!("Stop"), Action::StopCheck, ButtonStyle::Plain);
        };
        let unsure = |detail| {
            Status::new(tr!("The coach is not sure"), detail).offer(
                tr!("Think Longer"),
                Action::Check,
                ButtonStyle::Plain,
            )
        };
        match choice {
            Some(choice) => {
                let status = Status::of(&choice.explain()).offer(
                    tr!("Show Me"),
                    Action::ShowMistake,
                    ButtonStyle::Plain,
                );
                match choice.mistake.better {
                    Some(_) => {
                        status.offer(tr!("Try Again"), Action::TryAgain, ButtonStyle::Suggested)
                    }
                    None => status,
                }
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
                unsure(match turn.stretch() {
                    Some((first, last)) => {
                        // The list is numbered by move.
                        let [first, last] =
                            [first, last].map(|jumps| moves(&review.game.line()[..jumps]).count());
                        match first == last {
                            true => tr!("The game was lost in move {first}", first),
                            false => {
                                tr!("The game was lost in moves {first} to {last}", first, last)
                            }
                        }
                    }
                    None => tr!("The game is lost, but by which jump?"),
                })
            }
            None => unsure(tr!("No win found, and no proof")),
        }
    }
}

impl Play {
    pub(in crate::play) fn review_view(&self) -> Option<ReviewView> {
        let (game, review) = (self.open.game(), self.coach.review.as_ref());
        let losing_step = review.and_then(Review::mistake).map(|mistake| mistake.step);
        self.coach.reviewing.then(|| {
            let mut rows = vec![ReviewRow { number: None, jump: None, lost: false, share: None }];
            for (run, number) in moves(game.line()).zip(1..) {
                for (place, &jump) in run.iter().enumerate() {
                    let (step, number) = (rows.len() - 1, (place == 0).then_some(number));
                    let share = review.and_then(|it| *it.finding.as_ref()?.shares.get(step)?);
                    rows.push(ReviewRow {
                        number,
                        jump: Some(jump),
                        lost: losing_step == Some(step),
                        share,
                    });
                }
            }
            ReviewView { rows, selected: game.played().len(), status: Review::status(review) }
        })
    }

    /// What the open review makes of the game.
    pub(in crate::play) fn review_status(&self) -> Option<Status> {
        self.coach.reviewing.then(|| Review::status(self.coach.review.as_ref()))
    }

    /// Closing the review stops a search that nobody is waiting for any more.
    pub(in crate::play) fn show_review(&mut self, shown: bool) {
        if shown && !self.coach.reviewing {
            self.messages.drop_note();
        }
        self.coach.reviewing = shown;
        if !shown {
            self.outbox.cancel(Purpose::Review);
            self.coach.review.take_if(|review| review.finding.is_none());
        }
    }

    /// Looks for the jump that lost, and for longer if it has looked before.
    pub(in crate::play) fn check(&mut self) {
        self.free_solver();
        self.start_check();
    }

    /// A game that is over has no secret left, so its review needs no asking for.
    pub(super) fn check_if_over(&mut self) {
        let unchecked = self.coach.reviewing && self.coach.review.is_none();
        if unchecked && self.at_end_of_line().outcome() != Outcome::Playing {
            self.start_check();
        }
    }

    /// Ends a search that is under way as if its time had run out.
    pub(in crate::play) fn stop_check(&mut self) {
        self.outbox.cancel(Purpose::Review);
        if let Some(review) = &mut self.coach.review {
            review.finding.get_or_insert_default();
        }
    }

    /// Shows what was found, and goes on with any shares that it lacks.
    pub(in crate::play) fn finish_check(&mut self, finding: Finding) {
        let Some(review) = &mut self.coach.review else { return };
        let shares = &review.finding.insert(finding).shares;
        if shares.contains(&None) {
            let (game, inquiry) = (review.game.clone(), Inquiry::Shares(shares.clone()));
            self.inquire(Purpose::Review, game, inquiry);
        }
    }

    pub(in crate::play) fn take_shares(&mut self, shares: Vec<Option<Share>>) {
        if let Some(Review { finding: Some(finding), .. }) = &mut self.coach.review {
            finding.shares = shares;
        }
    }

    /// A finding that is on show helps whichever attempt is on the board.
    pub(super) fn note_review(&mut self) {
        if self.coach.reviewing && self.coach.review.as_ref().is_some_and(Review::helps) {
            self.note_help();
        }
    }

    pub(super) fn reviewed_mistake(&self) -> Option<WrongChoice> {
        self.coach.review.as_ref()?.finding.as_ref()?.choice.clone()
    }

    pub(in crate::play) fn drop_stale_review(&mut self) {
        if self.coach.review.take_if(|review| !review.holds_for(self.open.game())).is_some() {
            self.outbox.cancel(Purpose::Review);
        }
    }

    fn start_check(&mut self) {
        let last = self.coach.review.as_ref();
        let time = last.map_or(question::FIRST_TRY, |last| question::longer(last.time));
        let game = self.at_end_of_line();
        self.coach.review = Some(Review { game: game.clone(), time, finding: None });
        self.inquire(Purpose::Review, game, Inquiry::Review(time));
    }

    fn at_end_of_line(&self) -> Game {
        let mut game = self.open.game().clone();
        game.seek(game.line().len());
        game
    }
}

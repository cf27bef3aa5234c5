//! What the coach says in the status bar, and draws on the board.

use std::time::Duration;

use tr::tr;

use super::Question;
use crate::analysis::{self, Explanation, Plan, Pointing, WrongChoice};
use crate::game::{Game, Holes, Jump, Outcome};
use crate::play::{Action, ButtonStyle, Status, wording};
use crate::solver::Fewest;
use crate::text::sentences;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice {
    Thinking,
    /// This question got no answer in this time.
    Unsure(Question, Duration),
    /// A plan, which is given as its next idea or jump.
    Planned(Plan),
    Idea(Explanation),
    /// A jump, and what it is part of.
    Try(Jump, Option<Explanation>),
    /// A plan for the player to watch.
    Solution(Plan),
    /// A winnable position is this many jumps back.
    Winnable {
        back: usize,
        /// Whether the positions after it are proved lost.
        last: bool,
    },

    /// The position is lost, and this is why.
    Lost(Explanation),
    /// The puzzle is lost from its start.
    Hopeless(Option<Explanation>),
    /// The last move left a lost position, and it was by this jump if that is proved.
    Warning(Option<Jump>),

    /// There is no need for the best that is left.
    NotLost,
    /// The line that leaves fewest of these pegs.
    Best {
        pegs: Holes,
        best: Fewest,
        /// Whether they are proved unable to win.
        lost: bool,
    },
    /// The same, to be given as its first jump.
    Toward(Fewest),
    /// The same, for the player to watch.
    BestLine(Fewest),

    /// The position is the one in which the mistake was made.
    Instead(WrongChoice),
    /// Likewise, and the player is to find a better jump.
    Retry(WrongChoice),
    /// They have found one.
    Found,
    /// They have tried one that loses.
    Missed(WrongChoice),
}

impl Advice {
    /// Whether it tells the player anything that they could win by.
    pub fn helps(&self) -> bool {
        !matches!(self, Self::Thinking | Self::Unsure(..) | Self::Hopeless(_))
    }

    pub fn pointing(&self) -> Pointing {
        match self {
            Self::Idea(it) | Self::Lost(it) | Self::Hopeless(Some(it)) => it.pointing.clone(),
            Self::Try(jump, part) => {
                Pointing { arrows: vec![*jump], ..part.clone().unwrap_or_default().pointing }
            }
            Self::Warning(losing) => Pointing { losing: *losing, ..Pointing::default() },
            Self::Best { pegs, best, .. } => analysis::best_try(*pegs, best).pointing,
            Self::Toward(best) => Pointing::at(best.jumps.first().copied()),
            Self::Instead(choice) => choice.explain().pointing,
            _ => Pointing::default(),
        }
    }

    /// What it says of the game on the board.
    pub fn status(&self, game: &Game) -> Status {
        let winnable = || tr!("The game can still be won");
        let best = |status: Status| match game.outcome() {
            Outcome::Playing => {
                status.offer(tr!("Best From Here"), Action::Best, ButtonStyle::Quiet)
            }
            _ => status,
        };
        let again =
            |status: Status| status.offer(tr!("Try Again"), Action::TryAgain, ButtonStyle::Plain);
        let show_me =
            |status: Status| status.offer(tr!("Show Me"), Action::ShowMistake, ButtonStyle::Quiet);
        // The hint button keeps its place, so that a double click gives no more away.
        let go_on = |status: Status| {
            status.offer(tr!("Solution"), Action::Solution, ButtonStyle::Quiet).offer_hint()
        };
        match self {
            Self::Thinking => Status::new(tr!("Thinking…"), tr!("You can play on meanwhile"))
                .offer(tr!("Stop"), Action::Dismiss, ButtonStyle::Quiet),
            Self::Unsure(question, _) => {
                let detail = match question {
                    Question::WayBack | Question::TryAgain => tr!("No winnable position found"),
                    _ => tr!("No win found, and no proof"),
                };
                Status::new(tr!("The coach is not sure"), detail).offer(
                    tr!("Think Longer"),
                    Action::ThinkLonger,
                    ButtonStyle::Plain,
                )
            }
            Self::Idea(idea) => Status::of(idea).offer_hint(),
            Self::Try(jump, part) => go_on(Status::new(
                wording::suggestion(*jump),
                part.as_ref().map_or_else(winnable, |it| it.title.clone()),
            )),
            Self::Planned(_) | Self::Solution(_) | Self::BestLine(_) => Status::default(),
            Self::Winnable { back: 0, .. } => {
                Status::new(winnable(), tr!("There is no need to go back")).offer_hint()
            }
            Self::Winnable { back, last: false } => Status::new(
                tr!("Winnable {n} jump back" | "Winnable {n} jumps back" % *back),
                tr!("The coach is not sure of later ones"),
            )
            .offer_hint(),
            Self::Winnable { back, last: true } => {
                Status::new(winnable(), tr!("Took back {n} jump" | "Took back {n} jumps" % *back))
                    .offer_hint()
            }

            Self::Lost(why) => again(best(Status::of(why))),
            Self::Hopeless(why) => best(Status::new(
                tr!("This puzzle cannot be won"),
                why.as_ref().map_or_else(
                    || tr!("There is no winnable position to go back to"),
                    |why| why.detail.clone(),
                ),
            )),
            Self::Warning(jump) => {
                let detail =
                    jump.map_or_else(|| tr!("It was lost before that move"), wording::losing_jump);
                again(Status::new(tr!("This game cannot be won"), detail).offer(
                    tr!("Why?"),
                    Action::Hint,
                    ButtonStyle::Quiet,
                ))
            }

            Self::NotLost => {
                Status::new(winnable(), tr!("There is no need to settle for less")).offer_hint()
            }
            Self::Best { pegs, best, .. } if best.proven => {
                go_on(Status::of(&analysis::best_try(*pegs, best)))
            }
            Self::Best { pegs, best, .. } => {
                let title = analysis::best_try(*pegs, best).title;
                go_on(Status::new(title, tr!("The coach is not sure that this is the best")))
            }
            Self::Toward(best) => {
                let title = analysis::best_try(game.pegs(), best).title;
                best.jumps
                    .first()
                    .map_or(Status::new(tr!("No more moves"), String::new()), |&jump| {
                        go_on(Status::new(wording::suggestion(jump), title))
                    })
            }

            Self::Instead(choice) => again(Status::of(&choice.explain())),
            Self::Retry(choice) => {
                let detail = sentences([tr!("This is where it went wrong"), choice.summary()]);
                show_me(Status::new(tr!("Find a jump that still wins"), detail))
            }
            Self::Found => {
                Status::new(tr!("Yes, that one wins"), tr!("Play on from here")).offer_hint()
            }
            Self::Missed(_) => {
                again(show_me(Status::new(tr!("No, that one loses"), tr!("Your game is kept"))))
            }
        }
    }
}

//! Two lines on how things stand, and what to do next.

use tr::tr;

use super::records::NewRecord;
use super::{Action, Badge, OpenGame, wording};
use crate::analysis::Explanation;
use crate::catalogue;
use crate::game::{Lattice, Outcome};
use crate::store::Help;
use crate::text::sentences;

/// What the status bar, or the foot of the review, says.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Status {
    /// The first line.
    pub title: String,
    /// The second.
    pub detail: String,
    /// The buttons beside them.
    pub offers: Vec<Offer>,
}

/// Something that the player might do next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    /// What its button is called.
    pub label: String,
    /// What it does.
    pub action: Action,
    /// How it looks.
    pub style: ButtonStyle,
}

/// How much a button stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ButtonStyle {
    /// Its label in a frame.
    Plain,
    /// Its label alone.
    Quiet,
    /// Its label on the accent colour.
    Suggested,
    /// The icon of this name.
    Icon(&'static str),
}

impl Status {
    pub(super) fn new(title: String, detail: String) -> Self {
        Self { title, detail, offers: Vec::new() }
    }

    pub(super) fn of(explanation: &Explanation) -> Self {
        Self::new(explanation.title.clone(), explanation.detail.clone())
    }

    pub(super) fn offer(mut self, label: String, action: Action, style: ButtonStyle) -> Self {
        self.offers.push(Offer { label, action, style });
        self
    }

    pub(super) fn offer_hint(self) -> Self {
        self.offer(tr!("Hint"), Action::Hint, ButtonStyle::Quiet)
    }

    /// The text, for a screen reader.
    pub fn spoken(&self) -> String {
        sentences([self.title.clone(), self.detail.clone()])
    }
}

impl OpenGame {
    /// How the game stands, against par and against the records, while the coach is silent.
    pub fn status(&self, with_names: bool) -> Status {
        const AGAIN: ButtonStyle = ButtonStyle::Icon("view-refresh-symbolic");
        let game = self.game();
        match game.outcome() {
            Outcome::Playing => {
                Status::new(wording::goal(game.puzzle().goal(), with_names), self.remark())
                    .offer_hint()
            }
            Outcome::Stuck | Outcome::WrongHole(_) => {
                Status::new(tr!("No more moves"), self.consolation())
                    .offer(tr!("Undo"), Action::Undo, ButtonStyle::Icon("edit-undo-symbolic"))
                    .offer(tr!("Restart"), Action::Restart, AGAIN)
                    .offer(tr!("Review"), Action::Review, ButtonStyle::Plain)
            }
            Outcome::Won => Status::new(self.praise(), self.challenge())
                .offer(tr!("Play Again"), Action::Restart, AGAIN)
                .offer(tr!("Next Puzzle"), Action::NextPuzzle, ButtonStyle::Suggested),
        }
    }

    /// How a dead end compares with the goal, or else with the player's best.
    pub fn comparison(&self) -> Option<String> {
        let (game, left) = (self.game(), self.game().pegs().len());
        Some(match (self.new_record, self.record.best.pegs.map(|best| best.value)) {
            _ if matches!(game.outcome(), Outcome::WrongHole(_)) => tr!("It is not on the star"),
            _ if self.lesson.is_some() => return None,
            (Some(_), _) => tr!("Your best yet"),
            (None, Some(best)) if best == left => tr!("Equal to your best"),
            (None, Some(best)) if best < left => tr!("Your best is {best}", best),
            (None, _) => return None,
        })
    }

    fn consolation(&self) -> String {
        let left = wording::pegs_left(self.game().pegs().len());
        sentences([left].into_iter().chain(self.comparison()))
    }

    /// The moves of a win, with par as what to try for next.
    fn challenge(&self) -> String {
        let (count, is_helped) = (self.game().moves(), self.attempts.cost().help != Help::None);
        match self.par() {
            Some(par) if count > par && (!is_helped || self.record.best.unaided) => {
                tr!(
                    "{n} move. Next, try for par: {par}"
                        | "{n} moves. Next, try for par: {par}" % count,
                    par
                )
            }
            Some(par) if is_helped && count <= par => tr!("{n} move. Next, try for par unaided"
                | "{n} moves. Next, try for par unaided" % count),
            _ if is_helped => {
                tr!("{n} move. Next, try it unaided" | "{n} moves. Next, try it unaided" % count)
            }
            Some(par) if count == par => {
                tr!("{n} move: you made par" | "{n} moves: you made par" % count)
            }
            Some(_) => tr!("{n} move: you beat par" | "{n} moves: you beat par" % count),
            None => wording::moves(count),
        }
    }

    fn par(&self) -> Option<usize> {
        self.entry?.par_to_make()
    }

    /// The kind of win, unless it has been had before and a personal best is the news.
    fn praise(&self) -> String {
        let in_par = self.par().is_some_and(|par| self.game().moves() <= par);
        match (self.attempts.cost().help, self.new_record) {
            (Help::Given, _) => tr!("Solved, off the record"),
            _ if self.lesson.is_some() => tr!("Solved!"),
            (_, Some(NewRecord::Time)) => {
                tr!(
                    "Solved in {time}, your best time",
                    time = wording::time(self.attempts.cost().millis)
                )
            }
            (Help::None, _) if in_par => Badge::AtPar.title(),
            (_, Some(NewRecord::Moves)) => tr!("Solved! Your fewest moves"),
            (Help::None, _) => Badge::Unaided.title(),
            _ => Badge::Solved.title(),
        }
    }

    /// The count of moves and par, or what is worth more: a rule that may be new.
    fn remark(&self) -> String {
        let (game, moves) = (self.game(), self.game().moves());
        if self.attempts.cost().help == Help::Given {
            tr!("{n} move, off the record" | "{n} moves, off the record" % moves)
        } else if self.reminds {
            tr!("Remember: a jump, an L, an arm, an L, an arm, and the ending")
        } else if !self.attempts.has_jump() && self.entry == Some(catalogue::first()) {
            tr!("Your move: jump a peg over its neighbour")
        } else if game.played().is_empty() && game.puzzle().board().lattice == Lattice::Diagonal {
            tr!("Pegs can jump diagonally too")
        } else if let Some(par) = self.par() {
            tr!("{n} move, par {par}" | "{n} moves, par {par}" % moves, par)
        } else {
            wording::moves(moves)
        }
    }
}

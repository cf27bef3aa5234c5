//! Choosing the start and the finish of a game on a classic board.

use tr::tr;

use super::ChoosingPage;
use crate::analysis::{Finishes, Grade, ThreeColours};
use crate::catalogue::Entry;
use crate::game::{Hole, Holes, Puzzle};
use crate::play::{Play, Purpose, task::Work};
use crate::solver::Verdict;

/// One end of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// The hole that starts empty.
    Start,
    /// The hole of the last peg.
    Finish,
}

/// The page on which they are chosen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EndsView {
    /// The game as it has been chosen so far.
    pub puzzle: Puzzle,
    /// Which end the next hole is for.
    pub picking: End,
    /// The finishes that are proved possible.
    pub possible: Holes,
    /// Those that the solver gave up on.
    pub undecided: Holes,
    /// Why the choice is impossible, if colours show it.
    pub proof: Option<ThreeColours>,
    /// The verdict on the choice.
    pub title: String,
    /// Its reason, or what to do next.
    pub detail: String,
    /// Whether it is not proved impossible.
    pub playable: bool,
}

pub struct EndsChoice {
    board: &'static Entry,
    picking: End,
    start: Hole,
    /// With none, the last peg may end anywhere.
    finish: Option<Hole>,
    finishes: Finishes,
    /// The finish that the solver is working on.
    trying: Option<Hole>,
}

impl EndsChoice {
    fn new(board: &'static Entry, start: Hole) -> Option<Self> {
        let finishes = Finishes::new(board.puzzle().board(), start)?;
        Some(Self { board, picking: End::Start, start, finish: None, finishes, trying: None })
    }

    pub fn view(&self) -> EndsView {
        let proof = self.proof();
        let detail = match (self.grade(), self.picking, self.finish) {
            _ if proof.is_some() => tr!(
                "Every jump touches one hole of each colour, so it turns each count of pegs from odd to even, or from even to odd."
            ),
            (Some(Grade::Losing), ..) => tr!("Every line of play fails"),
            (_, End::Start, _) => tr!("Choose the hole that starts empty"),
            (.., None) => tr!("Choose a hole for the last peg, or play to finish anywhere"),
            (.., Some(_)) => tr!("Choose it again to finish anywhere"),
        };
        EndsView {
            puzzle: self.finishes.puzzle(self.finish),
            picking: self.picking,
            possible: self.finishes.graded(Grade::Winning),
            undecided: self.finishes.graded(Grade::Undecided),
            proof,
            title: self.verdict(),
            detail,
            playable: self.is_playable(),
        }
    }

    fn grade(&self) -> Option<Grade> {
        self.finishes.grade(self.finish)
    }

    fn is_playable(&self) -> bool {
        self.grade() != Some(Grade::Losing)
    }

    /// When colours rule out every finish, a finish on the start stands as the example.
    fn proof(&self) -> Option<ThreeColours> {
        let against = |finish| ThreeColours::against(&self.finishes.puzzle(Some(finish)));
        let holes = self.finishes.puzzle(None).board().holes;
        match self.finish {
            Some(finish) => against(finish),
            None => {
                against(self.start).filter(|_| holes.iter().all(|hole| against(hole).is_some()))
            }
        }
    }

    fn verdict(&self) -> String {
        let start = self.start;
        let Some(finish) = self.finish else {
            let found = self.finishes.graded(Grade::Winning).len();
            return match self.grade() {
                _ if self.finishes.next(None).is_some() => tr!("Looking for finishes…"),
                Some(Grade::Losing) => tr!("No game from {start} ends with one peg", start),
                _ => tr!("{n} finish from {start}" | "{n} finishes from {start}" % found, start),
            };
        };
        match self.grade() {
            None => tr!("Trying {start} to {finish}…", start, finish),
            Some(Grade::Winning) => tr!("{start} to {finish} can be won", start, finish),
            Some(Grade::Losing) => tr!("{start} to {finish} is impossible", start, finish),
            Some(Grade::Undecided) => tr!("Not sure about {start} to {finish}", start, finish),
        }
    }
}

impl Play {
    /// A board that is new to the page starts from the empty hole of its usual game.
    pub(super) fn show_ends(&mut self, board: &'static Entry) {
        self.enter(ChoosingPage::Ends);
        if self.choices.ends.as_ref().is_none_or(|choice| choice.board != board) {
            let usual = board.puzzle();
            let start = usual.board().most_central(usual.board().holes - usual.pegs());
            self.choices.ends = start.and_then(|start| EndsChoice::new(board, start));
        }
        self.pick_end(End::Start);
        self.try_next_finish();
    }

    pub(super) fn pick_end(&mut self, end: End) {
        if let Some(choice) = &mut self.choices.ends {
            choice.picking = end;
        }
    }

    pub(super) fn pick_hole(&mut self, hole: Hole) {
        let on_board =
            |choice: &&mut EndsChoice| choice.board.puzzle().board().holes.contains(hole);
        let Some(choice) = self.choices.ends.as_mut().filter(on_board) else { return };
        if choice.picking == End::Finish {
            choice.finish = (choice.finish != Some(hole)).then_some(hole);
        } else if let Some(fresh) = EndsChoice::new(choice.board, hole) {
            let picking = if fresh.is_playable() { End::Finish } else { End::Start };
            *choice = EndsChoice { picking, ..fresh };
        }
        self.try_next_finish();
    }

    pub(in crate::play) fn judge_finish(&mut self, verdict: &Verdict) {
        if let Some(choice) = &mut self.choices.ends
            && let Some(finish) = choice.trying
        {
            choice.finishes.note(finish, verdict);
            self.try_next_finish();
        }
    }

    pub(super) fn play_ends(&mut self) {
        let Some(choice) = self.choices.ends.as_ref().filter(|it| it.is_playable()) else { return };
        let (board, start) = (choice.board.title(), choice.start);
        self.open_made(choice.finishes.puzzle(choice.finish).named(&match choice.finish {
            Some(finish) => tr!("{board}, {start} to {finish}", board, start, finish),
            None => tr!("{board}, from {start}", board, start),
        }));
    }

    fn try_next_finish(&mut self) {
        self.outbox.cancel(Purpose::Verdict);
        let Some(choice) = &mut self.choices.ends else { return };
        choice.trying = choice.finishes.next(choice.finish).map(|(hole, time)| {
            self.outbox
                .start(Purpose::Verdict, Work::Judge(choice.finishes.puzzle(Some(hole)), time));
            hole
        });
    }
}

//! Solve My Board: the pegs of a real board, and the way on from them a jump at a time. It is no
//! game of the player's, so nothing of it is saved.

use std::time::Duration;

use tr::tr;

use super::ChoosingPage;
use crate::analysis::{Plan, Pointing, Stage};
use crate::catalogue::Entry;
use crate::game::{Board, Game, Goal, Hole, Holes, Puzzle};
use crate::play::{Play, Purpose, task::Work, wording};
use crate::solver::{Budget, Fewest, Solver, Verdict};

/// For a win on the board's usual finish, before any other will do.
const USUAL_FINISH_TIME: Duration = Duration::from_secs(1);
const SEARCH_TIME: Duration = Duration::from_secs(5);
const PLAN_TIME: Duration = Duration::from_millis(500);

/// Something done on the page.
#[derive(Debug, Clone, Copy)]
pub enum MyBoardCommand {
    /// Shows the page, with the board of this classic. Another board starts empty.
    Shape(&'static Entry),
    /// Adds or removes a peg.
    Toggle(Hole),
    /// Puts a peg in every hole.
    Fill,
    /// Removes every peg.
    Clear,
    /// Looks for the way on.
    Solve,
    /// Shows the jump after this one.
    Next,
    /// Shows the jump before it.
    Previous,
    /// Goes back to setting pegs, from those that are shown.
    Change,
}

/// The page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MyBoardView {
    /// The holes.
    pub board: Board,
    /// The pegs.
    pub pegs: Holes,
    /// The jump to make, and the block that it is part of.
    pub pointing: Pointing,
    /// What to do now, for large print.
    pub title: String,
    /// The line under it.
    pub detail: String,
    /// Where the jumps lead, once they are found.
    pub outlook: Option<String>,
    /// Whether there are pegs and an empty hole, and no search is under way.
    pub can_solve: bool,
    /// Whether there is a jump before the one shown.
    pub has_previous: bool,
    /// Whether there is a jump to make.
    pub has_next: bool,
}

/// The jumps that leave the fewest pegs that were found.
#[derive(Debug)]
pub struct Walkthrough {
    game: Game,
    /// Only a win has any.
    stages: Vec<Stage>,
    /// Whether no line leaves fewer pegs.
    proven: bool,
}

impl Walkthrough {
    /// Prefers a win on the puzzle's goal, then one anywhere, and then the fewest pegs.
    pub fn find(puzzle: &Puzzle, budget: &dyn Fn(Duration) -> Budget) -> Option<Self> {
        let (board, pegs) = (puzzle.board(), puzzle.pegs());
        let anywhere = Puzzle::new(board, pegs, Goal::Anywhere).ok()?;
        let mut solver = Solver::new(puzzle);
        let Fewest { mut jumps, proven } = match solver.verdict(pegs, &budget(USUAL_FINISH_TIME)) {
            Verdict::Winnable(jumps) => Fewest { jumps, proven: true },
            _ => {
                solver = Solver::new(&anywhere);
                solver.fewest(pegs, &budget(SEARCH_TIME))
            }
        };
        let mut stages = Vec::new();
        if solver.goal().is_met(pegs.after(&jumps)) {
            let plan =
                Plan::taught_or_new(&solver, pegs, jumps).completed(&solver, &budget(PLAN_TIME));
            (jumps, stages) = (plan.jumps_from(board, pegs), plan.stages);
        }
        let mut game = Game::after(anywhere, &jumps);
        game.restart();
        Some(Self { game, stages, proven })
    }

    fn outlook(&self) -> String {
        let end = self.game.pegs_after(self.game.line().len());
        match (end.only(), self.proven) {
            (Some(hole), _) => tr!("This leaves one peg, on {hole}", hole),
            (None, true) => tr!("This leaves {n} peg, the fewest possible"
                | "This leaves {n} pegs, the fewest possible" % end.len()),
            (None, false) => tr!("This leaves {n} peg, the fewest found"
                | "This leaves {n} pegs, the fewest found" % end.len()),
        }
    }

    fn view(&self) -> MyBoardView {
        let (game, pegs) = (&self.game, self.game.pegs());
        let (next, number, total) =
            (game.undone().first().copied(), game.played().len() + 1, game.line().len());
        let idea = Stage::caption_among(&self.stages, pegs).unwrap_or_default();
        let (title, detail) = match next {
            Some(jump) => (wording::jump(jump), tr!("Jump {number} of {total}", number, total)),
            None if pegs.len() == 1 => (tr!("Solved!"), wording::pegs_left(1)),
            None => (tr!("No more moves"), wording::pegs_left(pegs.len())),
        };
        MyBoardView {
            board: game.puzzle().board(),
            pegs,
            pointing: Pointing { outlined: idea.pointing.outlined, ..Pointing::at(next) },
            title,
            detail,
            outlook: Some(self.outlook()),
            can_solve: false,
            has_previous: number > 1,
            has_next: next.is_some(),
        }
    }
}

pub struct MyBoard {
    /// The usual game on the board.
    usual: Puzzle,
    pegs: Holes,
    walkthrough: Option<Walkthrough>,
}

impl MyBoard {
    pub fn view(&self, searching: bool) -> MyBoardView {
        let setting = || MyBoardView {
            board: self.usual.board(),
            pegs: self.pegs,
            pointing: Pointing::default(),
            title: wording::pegs(self.pegs.len()),
            detail: match searching {
                true => tr!("Looking for the best way…"),
                false if self.pegs == self.usual.board().holes => {
                    tr!("Click each hole that is empty on your board")
                }
                false => tr!("Click each hole that has a peg on your board"),
            },
            outlook: None,
            can_solve: !searching && !self.pegs.is_empty() && self.pegs != self.usual.board().holes,
            has_previous: false,
            has_next: false,
        };
        self.walkthrough.as_ref().map_or_else(setting, Walkthrough::view)
    }
}

impl Play {
    pub(super) fn work_my_board(&mut self, command: MyBoardCommand) {
        use MyBoardCommand::*;
        if let Shape(shape) = command {
            self.enter(ChoosingPage::MyBoard);
            let usual = shape.puzzle();
            if self.choices.my_board.as_ref().is_none_or(|mine| mine.usual != usual) {
                self.choices.my_board =
                    Some(MyBoard { usual, pegs: Holes::NONE, walkthrough: None });
            }
        }
        let Some(mine) = &mut self.choices.my_board else { return };
        let board = mine.usual.board();
        self.outbox.cancel(Purpose::MyBoard);
        match (command, &mut mine.walkthrough) {
            (Toggle(hole), None) => mine.pegs = (mine.pegs ^ Holes::from(hole)) & board.holes,
            (Fill, None) => mine.pegs = board.holes,
            (Clear, None) => mine.pegs = Holes::NONE,
            (Solve, None) => {
                if let Ok(puzzle) = Puzzle::new(board, mine.pegs, mine.usual.goal()) {
                    self.outbox.start(Purpose::MyBoard, Work::Walkthrough(puzzle));
                }
            }
            (Next, Some(walk)) => walk.game.redo(),
            (Previous, Some(walk)) => walk.game.undo(),
            (Change, Some(walk)) => (mine.pegs, mine.walkthrough) = (walk.game.pegs(), None),
            _ => {}
        }
    }

    pub(in crate::play) fn receive_walkthrough(&mut self, walkthrough: Walkthrough) {
        if let Some(mine) = &mut self.choices.my_board {
            mine.walkthrough = Some(walkthrough);
        }
    }
}

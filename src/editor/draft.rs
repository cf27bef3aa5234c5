//! A board, pegs and a goal that need not make a puzzle yet, and the ways to change them.

use super::{Target, TargetKind};
use crate::game::{BadPuzzle, Board, Goal, Hole, Holes, Lattice, Puzzle, Step};

/// What a click or a stroke changes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    /// Which holes are filled.
    #[default]
    Pegs,
    /// The shape of the board.
    Holes,
    /// Where the last pegs must stand.
    Goal,
}

/// A board with the rules off. It has a hole, and its pegs and goal are on its holes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    /// As it was typed.
    pub name: String,
    board: Board,
    pegs: Holes,
    target: Target,
}

impl Draft {
    /// A draft with no name, unless there is no hole or something is off the board.
    pub fn new(board: Board, pegs: Holes, target: Target) -> Option<Self> {
        let sound = !board.holes.is_empty() && ((pegs | target.holes()) - board.holes).is_empty();
        sound.then(|| Self { name: String::new(), board, pegs, target }.trimmed())
    }

    /// A position of a puzzle.
    pub fn of(puzzle: &Puzzle, pegs: Holes) -> Self {
        let (board, goal) = (puzzle.board(), puzzle.goal());
        let target = match goal {
            Goal::Anywhere => Target::Anywhere,
            Goal::Pattern(holes) => holes.only().map_or(Target::Pattern(holes), Target::Hole),
        };
        Self { name: puzzle.name().to_owned(), board, pegs: pegs & board.holes, target }.trimmed()
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The pegs.
    pub fn pegs(&self) -> Holes {
        self.pegs
    }

    /// The goal.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The puzzle that it makes.
    pub fn puzzle(&self) -> Result<Puzzle, BadPuzzle> {
        let goal = match self.target {
            Target::Anywhere => Goal::Anywhere,
            target => Goal::Pattern(target.holes()),
        };
        Ok(Puzzle::new(self.board, self.pegs, goal)?.named(&self.name))
    }

    /// The puzzle that it makes, with a full board for no pegs, and any hole for no goal.
    pub fn nearest_puzzle(mut self) -> Puzzle {
        if self.pegs.is_empty() {
            self.fill();
        }
        if self.target.holes().is_empty() {
            self.target = Target::Anywhere;
        }
        self.puzzle().expect("a draft has a hole, and nothing off its board")
    }

    /// A stroke from `start` over some cells. It takes away if `start` has what the tool makes,
    /// and adds if not. A click is a stroke over one cell.
    pub fn paint(&mut self, tool: Tool, start: Hole, cells: Holes) {
        let painted = |old: Holes| if old.contains(start) { old - cells } else { old | cells };
        let holes = self.board.holes;
        match (tool, self.target) {
            (Tool::Pegs, _) => self.pegs = painted(self.pegs) & holes,
            (Tool::Holes, _) => self.reshape(painted(holes)),
            (Tool::Goal, Target::Pattern(old)) => {
                self.target = Target::Pattern(painted(old) & holes);
            }
            (Tool::Goal, Target::Hole(old)) if old == start => self.target = Target::Anywhere,
            (Tool::Goal, _) if holes.contains(start) => self.target = Target::Hole(start),
            (Tool::Goal, _) => {}
        }
    }

    /// Moves a peg to any empty hole.
    pub fn carry(&mut self, from: Hole, to: Hole) {
        if self.pegs.contains(from) && (self.board.holes - self.pegs).contains(to) {
            self.pegs = self.pegs ^ from ^ to;
        }
    }

    /// Puts a peg in every hole.
    pub fn fill(&mut self) {
        self.pegs = self.board.holes;
    }

    /// Takes every peg away.
    pub fn clear(&mut self) {
        self.pegs = Holes::NONE;
    }

    /// Empties the filled holes, and fills the empty ones.
    pub fn swap(&mut self) {
        self.pegs = self.board.holes - self.pegs;
    }

    /// Changes the directions in which pegs jump.
    pub fn set_lattice(&mut self, lattice: Lattice) {
        self.board.lattice = lattice;
    }

    /// Changes to another kind of goal, keeping what holes it can.
    pub fn set_target_kind(&mut self, kind: TargetKind) {
        let (board, marked) = (self.board, self.target.holes());
        let single = board.most_central(marked).or_else(|| board.most_central(board.holes));
        self.target = match kind {
            TargetKind::Anywhere => Target::Anywhere,
            TargetKind::Hole => single.map_or(self.target, Target::Hole),
            TargetKind::Pattern => Target::Pattern(marked),
        };
    }

    /// The first column and the first row that have a hole.
    pub fn corner(&self) -> Step {
        let least = |along: fn(Hole) -> i32| self.board.holes.iter().map(along).min().unwrap_or(0);
        (least(Hole::column), least(Hole::row))
    }

    /// The same with no empty column or row before the board, as a puzzle is written.
    pub fn trimmed(self) -> Self {
        let (left, top) = self.corner();
        self.shifted((-left, -top))
    }

    /// The caller sees to it that the board stays inside the grid.
    pub(super) fn shifted(self, step: Step) -> Self {
        let shift = |holes: Holes| holes.iter().filter_map(|hole| hole.step(step)).collect();
        let board = Board { holes: shift(self.board.holes), ..self.board };
        Self { board, pegs: shift(self.pegs), target: self.target.map(shift), ..self }
    }

    fn reshape(&mut self, holes: Holes) {
        // One hole stays, for the board to grow from again.
        let last = self.board.most_central(self.board.holes).filter(|_| holes.is_empty());
        let holes = last.map_or(holes, Holes::from);
        self.board.holes = holes;
        self.pegs = self.pegs & holes;
        self.target = self.target.map(|marked| marked & holes);
    }
}
